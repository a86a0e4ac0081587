apiVersion: v1
kind: Namespace
metadata:
  name: books
---
apiVersion: v1
kind: Service
metadata:
  name: catalog
  namespace: books
spec:
  selector: {app: catalog}
  ports:
    - {port: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  namespace: books
  annotations: {kubernetes.io/change-cause: First release}
spec:
  selector:
    matchLabels: {app: catalog}
  template:
    metadata:
      labels: {app: catalog}
    spec:
      containers:
        - name: catalog
          image: nginx:1.25
          env:
            - {name: PAGE_SIZE, value: "10"}
