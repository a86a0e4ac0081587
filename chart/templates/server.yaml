{{- $name := include "kubedrome.name" . }}
{{- $url := include "kubedrome.url" . }}
{{- $pullSecrets := list }}
{{- range .Values.image.pullSecrets }}{{ $pullSecrets = append $pullSecrets (dict "name" .) }}{{ end }}
{{- $settings := omit .Values.sandboxes "quota" "allowWithoutNetworkPolicy" | merge (dict "namespace" (include "kubedrome.sandboxes" .)
  "image" .Values.image.name "imagePullPolicy" .Values.image.pullPolicy "imagePullSecrets" $pullSecrets) | toYaml }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
data:
  sandboxes.yaml: {{ quote $settings }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.server.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote .Values.server.size }}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels:
    {{- include "kubedrome.labels" . | nindent 4 }}
spec:
  # The database is one process's.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "kubedrome.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "kubedrome.labels" . | nindent 8 }}
      annotations:
        checksum/settings: {{ sha256sum $settings }}
    spec:
      serviceAccountName: {{ $name }}
      # A Service with this name would otherwise set KUBEDROME_ variables.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      imagePullSecrets: {{ toJson $pullSecrets }}
      nodeSelector: {{ toJson .Values.server.nodeSelector }}
      tolerations: {{ toJson .Values.server.tolerations }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: {{ quote .Values.image.name }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - --mode=class
            - --listen=:8080
            - --sandboxes=kubernetes
            - --sandbox-settings=/etc/kubedrome/sandboxes.yaml
            - --capacity={{ int .Values.capacity }}
            {{- with $url }}
            - {{ print "--url=" . | quote }}
            {{- end }}
            {{- if .Values.sandboxes.allowWithoutNetworkPolicy }}
            - --sandboxes-without-network-policy
            {{- end }}
            {{- if .Values.metrics.enabled }}
            - --metrics-listen=:9090
            {{- end }}
            {{- range .Values.args }}
            - {{ quote . }}
            {{- end }}
          env: {{ toJson .Values.env }}
          ports:
            - {name: pages, containerPort: 8080}
            {{- if .Values.metrics.enabled }}
            - {name: metrics, containerPort: 9090}
            {{- end }}
          {{- /* The server speaks HTTPS itself with no URL, or with one that names its own port. */}}
          {{- $own := or (not $url) (regexMatch "^https://.*:8080/?$" $url) }}
          {{- $health := dict "path" "/healthz" "port" "pages" "scheme" (ternary "HTTPS" "HTTP" $own) | toJson }}
          startupProbe: {httpGet: {{ $health }}, periodSeconds: 2, timeoutSeconds: 5, failureThreshold: 300}
          readinessProbe: {httpGet: {{ $health }}, periodSeconds: 10, timeoutSeconds: 10}
          livenessProbe: {httpGet: {{ $health }}, periodSeconds: 20, timeoutSeconds: 20, failureThreshold: 6}
          resources: {{ toJson .Values.server.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: settings, mountPath: /etc/kubedrome, readOnly: true}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: {{ $name }}}
        - name: tmp
          emptyDir: {}
        - name: settings
          configMap: {name: {{ $name }}}
