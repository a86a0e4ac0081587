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
      schedulingGates:
        - name: example.com/budget-approval
      containers:
        - name: indexer
          image: nginx:1.27
