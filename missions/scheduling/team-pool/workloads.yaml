apiVersion: v1
kind: Namespace
metadata:
  name: <<team>>
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
  namespace: <<team>>
spec:
  replicas: 3
  selector:
    matchLabels: {app: indexer}
  template:
    metadata:
      labels: {app: indexer}
    spec:
      containers:
        - name: indexer
          image: nginx:1.27
