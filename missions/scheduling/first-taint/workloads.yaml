apiVersion: v1
kind: Namespace
metadata:
  name: lab
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: resident
  namespace: lab
spec:
  replicas: 2
  selector:
    matchLabels: {app: resident}
  template:
    metadata:
      labels: {app: resident}
    spec:
      containers:
        - name: resident
          image: nginx:1.27
