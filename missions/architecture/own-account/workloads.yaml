apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: <<app>>-state, namespace: <<ns>>}
data: {cursor: "0"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: front-settings, namespace: <<ns>>}
data: {theme: light}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<app>>, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: <<app>>}
  template:
    metadata:
      labels: {app: <<app>>}
    spec:
      containers:
        - {name: <<app>>, image: "nginx:1.27"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: front, namespace: <<ns>>}
spec:
  replicas: 2
  selector:
    matchLabels: {app: front}
  template:
    metadata:
      labels: {app: front}
    spec:
      containers:
        - {name: front, image: "nginx:1.27"}
