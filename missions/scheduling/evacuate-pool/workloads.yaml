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
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: meter
  namespace: shop
spec:
  selector:
    matchLabels: {app: meter}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
        - name: meter
          image: nginx:1.27
