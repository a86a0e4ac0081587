apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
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
      terminationGracePeriodSeconds: 1
      containers:
        - name: worker
          image: busybox:1.36
          command: [sh, -c, "mkdir -p /<<dir>>; while true; do date >> /<<dir>>/journal; sleep 10; done"]
        - name: shipper
          image: busybox:1.36
          command: [sh, -c, "tail -F /incoming/journal"]
