apiVersion: apps/v1
kind: Deployment
metadata:
  name: rush
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: rush}
  template:
    metadata:
      labels: {app: rush}
    spec:
      containers:
        - name: rush
          image: nginx:1.27
