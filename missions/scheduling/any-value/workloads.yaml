apiVersion: v1
kind: Namespace
metadata:
  name: ops
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backup
  namespace: ops
spec:
  replicas: 2
  selector:
    matchLabels: {app: backup}
  template:
    metadata:
      labels: {app: backup}
    spec:
      containers:
        - name: backup
          image: nginx:1.27
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: watchman
  namespace: ops
spec:
  selector:
    matchLabels: {app: watchman}
  template:
    metadata:
      labels: {app: watchman}
    spec:
      containers:
        - name: watchman
          image: nginx:1.27
