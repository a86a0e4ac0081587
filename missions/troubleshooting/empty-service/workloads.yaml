apiVersion: v1
kind: Namespace
metadata:
  name: sales
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>
  namespace: sales
spec:
  replicas: 3
  selector:
    matchLabels: {app: <<app>>, track: live}
  template:
    metadata:
      labels: {app: <<app>>, track: live}
    spec:
      containers:
        - name: server
          image: nginxinc/nginx-unprivileged:1.27
          ports:
            - {name: http, containerPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>-preview
  namespace: sales
spec:
  replicas: 1
  selector:
    matchLabels: {app: <<app>>, track: preview}
  template:
    metadata:
      labels: {app: <<app>>, track: preview}
    spec:
      containers:
        - name: server
          image: nginxinc/nginx-unprivileged:1.27
          ports:
            - {name: http, containerPort: 8080}
