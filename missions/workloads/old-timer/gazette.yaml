apiVersion: v1
kind: Namespace
metadata:
  name: press
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gazette
  namespace: press
spec:
  replicas: 1
  selector:
    matchLabels: {app: gazette}
  template:
    metadata:
      labels: {app: gazette}
    spec:
      containers:
        - name: gazette
          image: registry.example.com/press/gazette:0.9
          ports:
            - {name: web, containerPort: <<app.port>>}
