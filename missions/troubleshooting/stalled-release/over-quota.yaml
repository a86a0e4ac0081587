apiVersion: apps/v1
kind: Deployment
metadata:
  name: tracker
  namespace: parcels
spec:
  selector:
    matchLabels: {app: tracker}
  template:
    metadata:
      labels: {app: tracker}
    spec:
      containers:
        - name: tracker
          image: nginx:1.27
          resources:
            requests: {cpu: 800m, memory: 128Mi}
            limits: {memory: 256Mi}
