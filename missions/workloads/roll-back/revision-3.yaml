apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  namespace: books
  annotations: {kubernetes.io/change-cause: Longer pages}
spec:
  selector:
    matchLabels: {app: catalog}
  template:
    metadata:
      labels: {app: catalog}
    spec:
      containers:
        - name: catalog
          image: nginx:1.26
          env:
            - {name: PAGE_SIZE, value: "50"}
