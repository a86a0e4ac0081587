apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: <<class>>}
spec: {controllerName: example.com/gateway}
---
apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: Secret
metadata: {name: <<secret.used>>, namespace: <<ns>>}
type: kubernetes.io/tls
stringData: {tls.crt: stands for a certificate, tls.key: stands for its key}
---
apiVersion: v1
kind: Secret
metadata: {name: <<secret.old>>, namespace: <<ns>>}
type: kubernetes.io/tls
stringData: {tls.crt: stands for a certificate, tls.key: stands for its key}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: web, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: <<ns>>}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      containers:
        - {name: api, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: api, namespace: <<ns>>}
spec:
  selector: {app: api}
  ports: [{name: http, port: <<port.api>>, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: auth, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: auth}
  template:
    metadata:
      labels: {app: auth}
    spec:
      containers:
        - {name: auth, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: auth, namespace: <<ns>>}
spec:
  selector: {app: auth}
  ports: [{name: http, port: <<port.auth>>, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: retiring}
spec: {controller: example.com/ingress}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: <<site>>, namespace: <<ns>>}
spec:
  ingressClassName: retiring
  tls:
    - {hosts: [<<site>>.example.com], secretName: <<secret.used>>}
  rules:
    - host: <<site>>.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
          - {path: /<<path.api>>, pathType: Prefix, backend: {service: {name: api, port: {name: http}}}}
          - {path: /<<path.auth>>, pathType: Exact, backend: {service: {name: auth, port: {number: <<port.auth>>}}}}
