apiVersion: v1
kind: Namespace
metadata:
  name: arcade
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: bulk
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
