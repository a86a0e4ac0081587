{{- define "notes.name" }}{{ .Release.Name }}-notes{{ end }}
