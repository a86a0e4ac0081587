apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: {name: overflow}
spec:
  cidrs: [<<overflow>>]
---
apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod>>
  namespace: <<ns>>
  labels: {app: <<pod>>}
spec:
  nodeSelector: {kubernetes.io/hostname: <<node.pod>>}
  containers:
    - {name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod>>-test
  namespace: <<ns>>
  labels: {app: <<pod>>-test}
spec:
  nodeSelector: {kubernetes.io/hostname: <<node.test>>}
  containers:
    - {name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}
