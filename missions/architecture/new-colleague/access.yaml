apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: <<group>>, namespace: <<ns>>}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: <<group>>}
