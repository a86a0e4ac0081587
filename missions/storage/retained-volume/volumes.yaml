apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: <<disk.lost>>}
spec:
  capacity: {storage: <<size>>}
  accessModes: [<<mode>>]
  storageClassName: <<class>>
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /srv/<<disk.lost>>}
  claimRef: {namespace: <<ns>>, name: <<app>>-data, uid: 6f1c2a52-83d1-4c0e-9a57-0b6d2f7e41aa}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: <<disk.test>>}
spec:
  capacity: {storage: <<size>>}
  accessModes: [<<mode>>]
  storageClassName: <<class>>
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: /srv/<<disk.test>>}
  claimRef: {namespace: <<ns>>-test, name: <<app>>-data, uid: c90b7e14-5a26-47f3-8d10-e3a49c5b7702}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: <<disk.live>>}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: <<class>>
  persistentVolumeReclaimPolicy: Delete
  hostPath: {path: /srv/<<disk.live>>}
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
        - name: <<app>>
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /data}]
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: <<app>>-data}
