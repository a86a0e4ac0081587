apiVersion: v1
kind: Namespace
metadata:
  name: media
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: encoder
  namespace: media
spec:
  replicas: 2
  selector:
    matchLabels: {app: encoder}
  template:
    metadata:
      labels: {app: encoder}
    spec:
      nodeSelector: {codec: avi}
      containers:
        - name: encoder
          image: nginx:1.27
          resources:
            limits: {example.com/codec: 1}
