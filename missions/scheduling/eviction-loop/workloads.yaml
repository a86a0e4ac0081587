apiVersion: v1
kind: Namespace
metadata:
  name: books
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: report
  namespace: books
spec:
  replicas: 1
  selector:
    matchLabels: {app: report}
  template:
    metadata:
      labels: {app: report}
    spec:
      tolerations:
        - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 15}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - {key: speed, operator: In, values: [fast]}
      containers:
        - name: report
          image: nginx:1.27
