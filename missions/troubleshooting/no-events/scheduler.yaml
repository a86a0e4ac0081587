apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
  namespace: search
spec:
  replicas: 2
  selector:
    matchLabels: {app: indexer}
  template:
    metadata:
      labels: {app: indexer}
    spec:
      schedulerName: bin-packer
      containers:
        - name: indexer
          image: nginx:1.27
