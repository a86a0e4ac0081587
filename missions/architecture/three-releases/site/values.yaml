replicaCount: 1
image:
  repository: nginx
  tag: "1.27"
# Shown at the top of each page.
banner: Welcome
