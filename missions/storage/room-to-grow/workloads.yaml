apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: <<class.right>>}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Retain
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: <<class.eager>>}
provisioner: disk.csi.example.com
volumeBindingMode: Immediate
reclaimPolicy: Retain
allowVolumeExpansion: true
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: <<class.db>>}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Delete
---
apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: <<db>>-data, namespace: <<ns>>}
spec:
  storageClassName: <<class.db>>
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<db>>, namespace: <<ns>>}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: <<db>>}
  template:
    metadata:
      labels: {app: <<db>>}
    spec:
      containers:
        - name: redis
          image: redis:7
          volumeMounts: [{name: data, mountPath: /data}]
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: <<db>>-data}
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
