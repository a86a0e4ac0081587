apiVersion: v1
kind: Namespace
metadata:
  name: books
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  namespace: books
spec:
  replicas: 2
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: ledger
          image: nginx:1.27
