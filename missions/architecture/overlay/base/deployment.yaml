apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>
spec:
  replicas: 1
  selector:
    matchLabels:
      app: <<app>>
  template:
    metadata:
      labels:
        app: <<app>>
    spec:
      containers:
        - name: server
          image: nginx:1.26
          envFrom:
            - configMapRef:
                name: settings
