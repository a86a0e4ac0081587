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
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: kubernetes.io/hostname, operator: NotIn, values: [<<pick.a>>, <<pick.b>>]}
      containers:
        - name: portal
          image: nginx:1.27
