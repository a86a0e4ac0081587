apiVersion: v1
kind: Namespace
metadata: {name: traefik}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: traefik, namespace: traefik}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: traefik}
rules:
  - {apiGroups: [""], resources: [configmaps, namespaces, nodes, pods, secrets, services], verbs: [get, list, watch]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses, ingressclasses], verbs: [get, list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
  - {apiGroups: [gateway.networking.k8s.io], resources: ["*"], verbs: [get, list, watch]}
  - {apiGroups: [gateway.networking.k8s.io], resources: ["*/status"], verbs: [update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: traefik}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: traefik}
subjects:
  - {kind: ServiceAccount, name: traefik, namespace: traefik}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: traefik}
spec: {controller: traefik.io/ingress-controller}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: traefik}
spec: {controllerName: traefik.io/gateway-controller}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: traefik, namespace: traefik}
spec:
  selector:
    matchLabels: {app: traefik}
  template:
    metadata:
      labels: {app: traefik}
    spec:
      serviceAccountName: traefik
      # No load balancer stands in front, so it has each node's ports 80 and 443.
      hostNetwork: true
      tolerations:
        - operator: Exists
      containers:
        - name: traefik
          image: traefik:v3.7.1
          command: [traefik]
          args:
            - --entrypoints.web.address=:80
            - --entrypoints.websecure.address=:443
            - --entrypoints.websecure.http.tls=true
            - --entrypoints.traefik.address=127.0.0.1:8082
            - --ping
            - --providers.providersThrottleDuration=200ms
            - --providers.kubernetesingress.ingressClass=traefik
            # As the Ingress API defines Prefix: /api does not take /apiary.
            - --providers.kubernetesingress.strictPrefixMatching=true
            - --providers.kubernetesingress.ingressEndpoint.hostname=localhost
            - --providers.kubernetesgateway.statusAddress.hostname=localhost
            - --global.checkNewVersion=false
            - --log.level=INFO
            - --log.noColor
            - --accesslog
          startupProbe:
            httpGet: {host: 127.0.0.1, port: 8082, path: /ping}
            periodSeconds: 1
            failureThreshold: 120
