apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: best-effort
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: bulk
value: <<rank.low>>
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: patient
value: <<rank.fair>>
preemptionPolicy: Never
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: books
value: <<rank.top>>
---
apiVersion: v1
kind: Namespace
metadata:
  name: finance
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  namespace: finance
spec:
  replicas: 1
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      priorityClassName: books
      containers:
        - name: ledger
          image: redis:7.2
          resources:
            requests: {cpu: 600m}
---
apiVersion: v1
kind: Namespace
metadata:
  name: media
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails
  namespace: media
spec:
  replicas: 3
  selector:
    matchLabels: {app: thumbnails}
  template:
    metadata:
      labels: {app: thumbnails}
    spec:
      priorityClassName: bulk
      terminationGracePeriodSeconds: 1
      containers:
        - name: resize
          image: busybox:1.36
          command: [sleep, 365d]
          resources:
            requests: {cpu: 400m}
