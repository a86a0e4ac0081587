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
kind: Namespace
metadata:
  name: <<team>>
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cruncher
  namespace: <<team>>
  labels: {app: cruncher}
spec:
  replicas: 3
  selector:
    matchLabels: {app: cruncher}
  template:
    metadata:
      labels: {app: cruncher}
    spec:
      containers:
        - name: cruncher
          image: nginx:1.27
