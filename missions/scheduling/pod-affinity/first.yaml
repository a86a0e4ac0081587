apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<cache>>
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: <<cache>>}
  template:
    metadata:
      labels: {app: <<cache>>}
    spec:
      containers:
        - name: <<cache>>
          image: nginx:1.27
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: primary
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: primary}
  template:
    metadata:
      labels: {app: primary}
    spec:
      containers:
        - name: primary
          image: nginx:1.27
