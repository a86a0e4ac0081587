apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: <<other>>, namespace: <<ns>>}
spec:
  volumeName: <<disk.live>>
  accessModes: [ReadWriteOnce]
  storageClassName: <<class>>
  resources:
    requests: {storage: 1Gi}
