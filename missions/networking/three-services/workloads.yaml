apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<app>>, namespace: <<ns>>}
spec:
  replicas: 2
  selector:
    matchLabels: {app: <<app>>, tier: web}
  template:
    metadata:
      labels: {app: <<app>>, tier: web}
    spec:
      containers:
        - {name: web, image: "nginx:1.27"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<app>>-cache, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: <<app>>, tier: cache}
  template:
    metadata:
      labels: {app: <<app>>, tier: cache}
    spec:
      containers:
        - {name: cache, image: "nginx:1.27"}
