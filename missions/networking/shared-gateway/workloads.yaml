apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: <<class>>}
spec: {controllerName: example.com/gateway}
---
apiVersion: v1
kind: Namespace
metadata: {name: edge}
---
apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stable, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: stable}
  template:
    metadata:
      labels: {app: stable}
    spec:
      containers:
        - {name: stable, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: stable, namespace: <<ns>>}
spec:
  selector: {app: stable}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: next, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: next}
  template:
    metadata:
      labels: {app: next}
    spec:
      containers:
        - {name: next, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: next, namespace: <<ns>>}
spec:
  selector: {app: next}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: files, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: files}
  template:
    metadata:
      labels: {app: files}
    spec:
      containers:
        - {name: files, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: files, namespace: <<ns>>}
spec:
  selector: {app: files}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Namespace
metadata: {name: trials}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: offers, namespace: trials}
spec:
  selector:
    matchLabels: {app: offers}
  template:
    metadata:
      labels: {app: offers}
    spec:
      containers:
        - {name: offers, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: offers, namespace: trials}
spec:
  selector: {app: offers}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: offers, namespace: trials}
spec:
  parentRefs: [{name: <<gateway>>, namespace: edge}]
  hostnames: [offers.example.com]
  rules:
    - backendRefs: [{name: offers, port: 80}]
