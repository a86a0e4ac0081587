apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<server>>, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: <<server>>}
  template:
    metadata:
      labels: {app: <<server>>}
    spec:
      containers:
        - {name: <<server>>, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: <<server>>, namespace: <<ns>>}
spec:
  selector: {app: <<server>>}
  ports: [{name: http, port: <<port>>, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - {name: ledger, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny-ingress, namespace: <<ns>>}
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: v1
kind: Namespace
metadata: {name: <<front>>}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: <<client>>, namespace: <<front>>}
spec:
  selector:
    matchLabels: {app: <<client>>}
  template:
    metadata:
      labels: {app: <<client>>}
    spec:
      containers:
        - {name: <<client>>, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: <<front>>}
spec:
  selector:
    matchLabels: {app: kiosk}
  template:
    metadata:
      labels: {app: kiosk}
    spec:
      containers:
        - {name: kiosk, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
