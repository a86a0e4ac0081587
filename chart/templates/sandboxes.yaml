{{- $name := include "kubedrome.name" . }}
{{- $namespace := include "kubedrome.sandboxes" . }}
# An uninstall keeps the namespace, which has the learners' volumes, and so the policy for the Pods that still run there.
apiVersion: v1
kind: Namespace
metadata:
  name: {{ $namespace | quote }}
  labels:
    {{- include "kubedrome.labels" . | nindent 4 }}
    pod-security.kubernetes.io/enforce: restricted
  annotations:
    helm.sh/resource-policy: keep
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: sandboxes
  namespace: {{ $namespace | quote }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  # The outsider is a Pod with no learner, against which the server tries this policy.
  podSelector:
    matchExpressions:
      - {key: kubedrome/role, operator: NotIn, values: [outsider]}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ .Release.Namespace | quote }}
          podSelector:
            matchLabels:
              {{- include "kubedrome.labels" . | nindent 14 }}
      ports:
        - {protocol: TCP, port: 7717}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ $namespace | quote }}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [create, list, watch, delete, deletecollection]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [create, get, list, delete]}
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
  - {apiGroups: [""], resources: [resourcequotas], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ $namespace | quote }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ .Release.Namespace | quote }}}
{{- with .Values.sandboxes.quota }}
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: sandboxes
  namespace: {{ $namespace | quote }}
spec:
  hard: {{ toJson . }}
{{- end }}
