apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: report-logs, namespace: <<ns>>}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: log-reader}
subjects:
  - {kind: ServiceAccount, name: <<account>>, namespace: default}
