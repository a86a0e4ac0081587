# See docs/kubernetes.md.

image:
  # Required: the image that the Dockerfile builds, where your nodes can pull it. The server and the sandboxes all run it.
  name: ""
  pullPolicy: IfNotPresent
  # Names of Secrets, which must be in the sandboxes' namespace too.
  pullSecrets: []

# What browsers type. The default is the Ingress's host; with no Ingress, the server speaks HTTPS itself, with a self-signed certificate.
url: ""
# How many learners have a cluster at once. A ResourceQuota on the sandboxes' namespace lowers it. The server wants a core for each 50.
capacity: 100
# Further flags of "kubedrome serve", such as --pool=10.
args: []
# As a container's env, for a secret such as KUBEDROME_OIDC_CLIENT_SECRET.
env: []

server:
  storageClass: ""
  size: 10Gi
  resources:
    requests: {cpu: 2, memory: 1Gi}
    limits: {memory: 2Gi}
  nodeSelector: {}
  tolerations: []

sandboxes:
  # The chart makes it. The default is the release's full name, and "-sandboxes".
  namespace: ""
  # Its volumes must follow their Pods from node to node, or tie them to one, and must honour fsGroup.
  storageClass: ""
  runtimeClass: ""
  nodeSelector: {}
  tolerations: []
  shellRequests: {cpu: 20m, memory: 64Mi}
  clusterRequests: {cpu: 30m, memory: 160Mi}
  # The "hard" of a ResourceQuota, such as {pods: 400}.
  quota: {}
  # true admits learners on a cluster that enforces no NetworkPolicy. Each can then reach all of its network.
  allowWithoutNetworkPolicy: false

service:
  type: ClusterIP

ingress:
  enabled: false
  host: ""
  className: ""
  annotations: {}
  # The Secret with the host's certificate. With none, the controller's default is used.
  tlsSecret: ""

metrics:
  # Serves /metrics on the Pod's port 9090, with no sign-in.
  enabled: false
