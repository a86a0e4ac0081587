apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: <<old.name>>
  annotations:
    <<old.mark>>: "true"
provisioner: disk.csi.example.com
parameters: {tier: magnetic}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: by-hand}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
