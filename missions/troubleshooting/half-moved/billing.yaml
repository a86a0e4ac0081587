apiVersion: v1
kind: Namespace
metadata:
  name: shared
---
apiVersion: v1
kind: Secret
metadata:
  name: db-login
  namespace: shared
stringData:
  password: <<password>>
---
apiVersion: v1
kind: Namespace
metadata:
  name: billing
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: billing
data:
  REGION: north
  CURRENCY: EUR
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: rates
  namespace: billing
data:
  rates.csv: |
    standard,20
    reduced,5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: billing
  namespace: billing
spec:
  replicas: 2
  selector:
    matchLabels: {app: billing}
  template:
    metadata:
      labels: {app: billing}
    spec:
      containers:
        - name: billing
          image: registry.example.com/finance/billing:3.1
          env:
            - name: REGION
              valueFrom:
                configMapKeyRef: {name: settings, key: <<fault.key>>}
            - name: DB_PASSWORD
              valueFrom:
                secretKeyRef: {name: db-login, key: password}
          volumeMounts:
            - {name: rates, mountPath: /etc/billing}
      volumes:
        - name: rates
          configMap:
            name: <<fault.volume>>
            items:
              - {key: <<fault.item>>, path: rates.csv}
