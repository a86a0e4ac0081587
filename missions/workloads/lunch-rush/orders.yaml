apiVersion: v1
kind: Namespace
metadata:
  name: canteen
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: canteen
spec:
  selector:
    matchLabels: {app: orders}
  template:
    metadata:
      labels: {app: orders}
    spec:
      containers:
        - name: orders
          image: registry.example.com/food/orders:2.2
          resources:
            requests: {cpu: 200m, memory: 128Mi}
        - name: stats
          image: busybox:1.36
          command: [sleep, 365d]
