apiVersion: v1
kind: Namespace
metadata:
  name: depot
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: backups
spec:
  capacity: {storage: <<size.a>>}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/backups}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: invoices
spec:
  capacity: {storage: <<size.b>>}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/invoices}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: labels
spec:
  capacity: {storage: <<size.c>>}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/labels}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: photos
spec:
  capacity: {storage: <<size.d>>}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/photos}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: picker
  namespace: depot
spec:
  replicas: 2
  selector:
    matchLabels: {app: picker}
  template:
    metadata:
      labels: {app: picker}
    spec:
      containers:
        - {name: main, image: "nginx:1.27"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bins
  namespace: depot
spec:
  replicas: 1
  selector:
    matchLabels: {app: bins}
  template:
    metadata:
      labels: {app: bins}
    spec:
      containers:
        - {name: main, image: "redis:7.2"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: night-shift
  namespace: depot
spec:
  replicas: 0
  selector:
    matchLabels: {app: night-shift}
  template:
    metadata:
      labels: {app: night-shift}
    spec:
      containers:
        - {name: main, image: "httpd:2.4"}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<stuck.a>>
  namespace: depot
spec:
  nodeSelector: {scanner: attached}
  containers:
    - {name: main, image: "nginx:1.27"}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<stuck.b>>
  namespace: depot
spec:
  nodeSelector: {kubernetes.io/arch: s390x}
  containers:
    - {name: main, image: "nginx:1.27"}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<stuck.gated>>
  namespace: depot
spec:
  schedulingGates: [{name: example.com/doors-closed}]
  containers:
    - {name: main, image: "nginx:1.27"}
---
apiVersion: v1
kind: Pod
metadata:
  name: <<stuck.fine>>
  namespace: depot
spec:
  nodeSelector: {kubernetes.io/os: linux}
  containers:
    - {name: main, image: "nginx:1.27"}
