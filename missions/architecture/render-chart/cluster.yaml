apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: archives.archiver.example.com}
spec:
  group: archiver.example.com
  scope: Namespaced
  names: {kind: Archive, plural: archives}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
