apiVersion: v1
kind: Namespace
metadata:
  name: records
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: archive
provisioner: kubernetes.io/no-provisioner
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: <<disk.ours>>
  labels: {holds: scans}
spec:
  storageClassName: archive
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /mnt/<<disk.ours>>}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: <<disk.other>>
  labels: {holds: nothing}
spec:
  storageClassName: archive
  capacity: {storage: 8Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /mnt/<<disk.other>>}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: scans
  namespace: records
spec:
  storageClassName: <<claim.class>>
  accessModes: [<<claim.mode>>]
  resources:
    requests: {storage: <<claim.size>>}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: archive
  namespace: records
spec:
  replicas: 1
  selector:
    matchLabels: {app: archive}
  template:
    metadata:
      labels: {app: archive}
    spec:
      containers:
        - name: archive
          image: nginx:1.27
          volumeMounts:
            - {name: scans, mountPath: /srv/scans}
      volumes:
        - name: scans
          persistentVolumeClaim: {claimName: scans}
