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
      containers:
        - name: web
          image: nginx:1.27
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: standby
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: standby}
  template:
    metadata:
      labels: {app: standby}
    spec:
      containers:
        - name: standby
          image: nginx:1.27
