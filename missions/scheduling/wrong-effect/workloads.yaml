apiVersion: v1
kind: Namespace
metadata:
  name: ml
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainer
  namespace: ml
  labels: {app: trainer}
spec:
  replicas: 2
  selector:
    matchLabels: {app: trainer}
  template:
    metadata:
      labels: {app: trainer}
    spec:
      containers:
        - name: trainer
          image: nginx:1.27
      nodeSelector:
        accelerator: <<device>>
      tolerations:
        - key: <<device>>
          operator: Equal
          value: "true"
          effect: NoExecute
