apiVersion: v1
kind: Namespace
metadata:
  name: monitoring
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: <<agent>>
  namespace: monitoring
  labels: {app: <<agent>>}
spec:
  selector:
    matchLabels: {app: <<agent>>}
  template:
    metadata:
      labels: {app: <<agent>>}
    spec:
      containers:
        - name: <<agent>>
          image: nginx:1.27
