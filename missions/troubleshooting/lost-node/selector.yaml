apiVersion: apps/v1
kind: Deployment
metadata:
  name: portal
  namespace: tickets
spec:
  replicas: 2
  selector:
    matchLabels: {app: portal}
  template:
    metadata:
      labels: {app: portal}
    spec:
      nodeSelector: {kubernetes.io/hostname: <<pick.dead>>}
      containers:
        - name: portal
          image: nginx:1.27
