apiVersion: v1
kind: Namespace
metadata:
  name: search
---
apiVersion: v1
kind: Pod
metadata:
  name: meter
  namespace: search
spec:
  schedulerName: by-hand
  terminationGracePeriodSeconds: 1
  containers:
    - name: meter
      image: busybox:1.36
      command: [sleep, 365d]
