apiVersion: v1
kind: Namespace
metadata:
  name: tickets
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: queue
  namespace: tickets
spec:
  replicas: 1
  selector:
    matchLabels: {app: queue}
  template:
    metadata:
      labels: {app: queue}
    spec:
      containers:
        - name: queue
          image: redis:7.2
