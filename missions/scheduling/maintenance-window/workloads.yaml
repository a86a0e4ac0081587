apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: {app: web}
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: nginx:1.27
      # A wish, not a rule. It makes the pods start on both workers.
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache
  namespace: shop
  labels: {app: cache}
spec:
  nodeSelector:
    kubernetes.io/hostname: worker-1
  containers:
    - name: cache
      image: nginx:1.27
---
apiVersion: v1
kind: Pod
metadata:
  name: agent
  namespace: shop
  labels: {app: agent}
spec:
  nodeSelector:
    kubernetes.io/hostname: worker-1
  containers:
    - name: agent
      image: nginx:1.27
