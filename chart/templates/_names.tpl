{{- define "kubedrome.name" -}}
{{ ternary .Release.Name (print .Release.Name "-kubedrome") (contains "kubedrome" .Release.Name) | trunc 53 | trimSuffix "-" }}
{{- end }}

{{- define "kubedrome.sandboxes" -}}
{{- $name := .Values.sandboxes.namespace | default (print (include "kubedrome.name" .) "-sandboxes") }}
{{- if eq $name .Release.Namespace }}
{{- fail "sandboxes.namespace must not be the server's own: its policy cuts every Pod there off the network" }}
{{- end }}
{{- $name }}
{{- end }}

{{- define "kubedrome.labels" -}}
app.kubernetes.io/name: kubedrome
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "kubedrome.url" -}}
{{ .Values.url | default (ternary (print "https://" .Values.ingress.host) "" .Values.ingress.enabled) }}
{{- end }}
