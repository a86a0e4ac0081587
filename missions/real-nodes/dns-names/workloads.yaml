apiVersion: v1
kind: Namespace
metadata:
  name: <<team>>
---
apiVersion: v1
kind: Service
metadata:
  name: <<db>>
  namespace: <<team>>
spec:
  selector: {app: <<db>>}
  ports:
    - port: 80
---
apiVersion: v1
kind: Service
metadata:
  name: <<peers>>
  namespace: <<team>>
spec:
  clusterIP: None
  clusterIPs: [None]
  selector: {app: <<db>>}
  ports:
    - port: 80
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: <<db>>
  namespace: <<team>>
spec:
  replicas: 2
  serviceName: <<peers>>
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: <<db>>}
  template:
    metadata:
      labels: {app: <<db>>}
    spec:
      containers:
        - name: nginx
          image: nginx:1.27
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: Service
metadata:
  name: client
  namespace: shop
spec:
  selector: {app: client}
  ports:
    - port: 80
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: client
  namespace: shop
spec:
  selector:
    matchLabels: {app: client}
  template:
    metadata:
      labels: {app: client}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: client
          image: busybox:1.36
          command: [sleep, 365d]
