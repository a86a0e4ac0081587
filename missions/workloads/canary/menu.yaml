apiVersion: v1
kind: Namespace
metadata:
  name: cafe
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: menu
  namespace: cafe
spec:
  replicas: <<split.total>>
  strategy:
    rollingUpdate: {maxUnavailable: 50%, maxSurge: 100%}
  selector:
    matchLabels: {app: menu, track: stable}
  template:
    metadata:
      labels: {app: menu, track: stable}
    spec:
      containers:
        - name: menu
          image: nginx:1.26
---
apiVersion: v1
kind: Service
metadata:
  name: menu
  namespace: cafe
spec:
  selector: {app: menu, track: stable}
  ports:
    - {port: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kitchen
  namespace: cafe
spec:
  replicas: 3
  selector:
    matchLabels: {app: kitchen}
  template:
    metadata:
      labels: {app: kitchen, track: stable}
    spec:
      containers:
        - name: kitchen
          image: httpd:2.4
