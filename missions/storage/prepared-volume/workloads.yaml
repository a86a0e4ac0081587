apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: spare}
spec:
  capacity: {storage: <<size.claim>>}
  accessModes: [<<mode>>]
  storageClassName: <<class>>
  hostPath: {path: /srv/spare}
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
        - {name: web, image: "nginx:1.27"}
