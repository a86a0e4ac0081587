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
      tolerations:
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      containers:
        - name: portal
          image: nginx:1.27
