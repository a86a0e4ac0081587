apiVersion: v1
kind: Namespace
metadata:
  name: probe
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: east
  namespace: probe
spec:
  selector:
    matchLabels: {app: east}
  template:
    metadata:
      labels: {app: east}
    spec:
      nodeSelector: {kubernetes.io/hostname: cp-1}
      tolerations:
        - {key: node-role.kubernetes.io/control-plane}
      containers:
        - name: nginx
          image: nginx:1.27
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: west
  namespace: probe
spec:
  selector:
    matchLabels: {app: west}
  template:
    metadata:
      labels: {app: west}
    spec:
      nodeSelector: {kubernetes.io/hostname: worker-1}
      containers:
        - name: nginx
          image: nginx:1.27
