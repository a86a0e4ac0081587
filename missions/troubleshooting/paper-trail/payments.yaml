apiVersion: v1
kind: Namespace
metadata:
  name: payments
---
apiVersion: v1
kind: Pod
metadata:
  name: gateway
  namespace: payments
spec:
  containers:
    - {name: proxy, image: "registry.example.com/pay/proxy:1.8"}
    - {name: cards, image: "registry.example.com/pay/cards:6.2"}
---
apiVersion: v1
kind: Pod
metadata:
  name: settle
  namespace: payments
spec:
  containers:
    - name: settle
      image: registry.example.com/pay/settle:2.3
      volumeMounts:
        - {name: work, mountPath: /work}
  volumes:
    - {name: work, emptyDir: {}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: till
  namespace: payments
spec:
  replicas: 3
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - {name: till, image: "registry.example.com/pay/till:1.1"}
