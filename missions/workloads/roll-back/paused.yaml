apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  namespace: books
spec:
  paused: true
  selector:
    matchLabels: {app: catalog}
  template:
    metadata:
      labels: {app: catalog}
    spec:
      containers:
        - name: catalog
          image: nginx:1.27-hotfix
          env:
            - {name: PAGE_SIZE, value: "100"}
