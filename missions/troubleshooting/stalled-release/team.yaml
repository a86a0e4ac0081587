apiVersion: v1
kind: Namespace
metadata:
  name: parcels
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: parcels
spec:
  hard: {pods: <<fault.pods>>, requests.cpu: 1, limits.memory: 4Gi}
---
apiVersion: v1
kind: LimitRange
metadata:
  name: ceiling
  namespace: parcels
spec:
  limits:
    - type: Pod
      max: {memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tracker
  namespace: parcels
spec:
  replicas: 3
  selector:
    matchLabels: {app: tracker}
  template:
    metadata:
      labels: {app: tracker}
    spec:
      containers:
        - name: tracker
          image: nginx:1.26
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 256Mi}
