apiVersion: v1
kind: Namespace
metadata:
  name: library
---
apiVersion: v1
kind: Secret
metadata:
  name: licence
  namespace: library
stringData:
  key: branch-library-edition
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: library
spec:
  selector: {app: db}
  ports:
    - {port: 5432}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  namespace: library
spec:
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - name: db
          image: postgres:16
          env:
            - {name: POSTGRES_PASSWORD, value: practice}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: loans
  namespace: library
spec:
  replicas: 1
  selector:
    matchLabels: {app: loans}
  template:
    metadata:
      labels: {app: loans}
    spec:
      initContainers:
        - name: preflight
          image: registry.example.com/library/preflight:1.2
          env:
            - {name: DB_PORT, value: "<<fault.port>>"}
          volumeMounts:
            - {name: licence, mountPath: /etc/<<fault.folder>>}
        - name: migrate
          image: registry.example.com/library/migrate:4.0
          env:
            - {name: TARGET_SCHEMA, value: "<<fault.schema>>"}
      containers:
        - name: loans
          image: registry.example.com/library/loans:4.0
      volumes:
        - name: licence
          secret: {secretName: licence}
