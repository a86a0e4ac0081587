apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: <<account>>, namespace: <<ns>>}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: dashboard, namespace: <<ns>>}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pod-reader, namespace: <<ns>>}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: dashboard, namespace: <<ns>>}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pod-reader}
subjects:
  - {kind: ServiceAccount, name: dashboard, namespace: <<ns>>}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: deployment-reader, namespace: <<ns>>}
rules:
  - {apiGroups: [<<first.group>>], resources: [<<first.resource>>], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: report-deployments, namespace: <<ns>>}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: <<first.kind>>, name: deployment-reader}
subjects:
  - {kind: ServiceAccount, name: <<account>>, namespace: <<ns>>}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: log-reader, namespace: <<ns>>}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list]}
  - {apiGroups: [""], resources: [<<second.resource>>], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: report-logs, namespace: <<ns>>}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: <<second.role>>}
subjects:
  - {kind: ServiceAccount, name: <<account>>, namespace: <<ns>>}
