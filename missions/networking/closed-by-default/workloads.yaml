apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: store, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: store}
  template:
    metadata:
      labels: {app: store}
    spec:
      containers:
        - {name: store, image: "<<store.image>>", ports: [{name: data, containerPort: <<store.port>>}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports, namespace: <<ns>>}
spec:
  selector:
    matchLabels: {app: reports}
  template:
    metadata:
      labels: {app: reports}
    spec:
      containers:
        - {name: reports, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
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
metadata: {name: banner, namespace: <<front>>}
spec:
  selector:
    matchLabels: {app: banner}
  template:
    metadata:
      labels: {app: banner}
    spec:
      containers:
        - {name: banner, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}
