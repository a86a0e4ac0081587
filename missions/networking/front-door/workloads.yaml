apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: <<class.public>>}
spec: {controller: example.com/public}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: <<class.private>>
  annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
spec: {controller: example.com/private}
---
apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: v1
kind: Secret
metadata: {name: <<site>>-tls, namespace: <<ns>>}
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
metadata: {name: <<extra>>, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: <<extra>>}
  template:
    metadata:
      labels: {app: <<extra>>}
    spec:
      containers:
        - {name: <<extra>>, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: <<extra>>, namespace: <<ns>>}
spec:
  selector: {app: <<extra>>}
  ports: [{name: http, port: <<port.extra>>, targetPort: http}]
