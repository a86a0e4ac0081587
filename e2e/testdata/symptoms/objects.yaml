apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Pod, metadata: {name: light, labels: {app: api}}, spec: {containers: [{name: api, image: example.com/api}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: heavy, labels: {app: api}}, spec: {nodeName: worker-2, containers: [{name: api, image: example.com/api}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: misspelt}, spec: {containers: [{name: c, image: ngnix}]}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: unset}
    spec: {containers: [{name: c, image: nginx, env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: a}}}]}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: unmounted}
    spec:
      containers: [{name: c, image: nginx, volumeMounts: [{name: v, mountPath: /v}]}]
      volumes: [{name: v, secret: {secretName: token}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: crashing}
    spec:
      selector: {matchLabels: {app: crashing}}
      template:
        metadata: {labels: {app: crashing}}
        spec: {containers: [{name: c, image: postgres}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: deaf}
    spec:
      selector: {matchLabels: {app: deaf}}
      template:
        metadata: {labels: {app: deaf}}
        spec: {containers: [{name: c, image: nginx, readinessProbe: {tcpSocket: {port: 81}, periodSeconds: 1}}]}
