apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: other, labels: {team: other}}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {MODE: fast, app.conf: "a = 1"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: Open Sesame}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls}, type: kubernetes.io/tls, stringData: {tls.crt: c, tls.key: k}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{name: http, port: 80}]}}
  - {apiVersion: v1, kind: Service, metadata: {name: next}, spec: {ports: [{port: 80}]}}
  - {apiVersion: v1, kind: Service, metadata: {name: far, namespace: other}, spec: {ports: [{port: 80}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: nginx}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: db, labels: {app: db, sized: "yes"}}
    spec: {containers: [{name: db, image: nginx, ports: [{name: sql, containerPort: 5432}], resources: {requests: {cpu: "1"}}}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: tie-a, labels: {sized: "yes"}}
    spec: {containers: [{name: c, image: nginx, resources: {requests: {cpu: 200m}}}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: tie-b, labels: {sized: "yes"}}
    spec: {containers: [{name: c, image: nginx, resources: {requests: {cpu: "0.2"}}}]}
