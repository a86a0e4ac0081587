apiVersion: v1
kind: ConfigMap
metadata: {name: {{ include "notes.name" . }}}
data: {size: "{{ .Values.size }}", app: "{{ .Chart.AppVersion }}", kubernetes: "{{ .Capabilities.KubeVersion.Minor }}"}
