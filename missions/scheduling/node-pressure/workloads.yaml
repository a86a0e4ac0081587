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
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      nodeSelector: {kubernetes.io/hostname: <<pick.sick>>}
      containers:
        - name: web
          image: nginx:1.27
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: profiler
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: profiler}
  template:
    metadata:
      labels: {app: profiler}
    spec:
      nodeSelector: {kubernetes.io/hostname: <<pick.sick>>}
      containers:
        - name: profiler
          image: nginx:1.27
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
  namespace: shop
spec:
  selector:
    matchLabels: {app: logs}
  template:
    metadata:
      labels: {app: logs}
    spec:
      containers:
        - name: logs
          image: nginx:1.27
