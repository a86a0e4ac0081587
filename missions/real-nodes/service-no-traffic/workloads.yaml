apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: <<app>>
  namespace: shop
data:
  default.conf: |
    server {
      listen <<port>>;
      return 200 "<<app>> is open\n";
    }
---
apiVersion: v1
kind: Service
metadata:
  name: <<app>>
  namespace: shop
spec:
  selector: {app: <<app>>, release: stable}
  ports:
    - {port: 80, targetPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>
  namespace: shop
  labels: {app: <<app>>}
spec:
  replicas: 2
  selector:
    matchLabels: {app: <<app>>}
  template:
    metadata:
      labels: {app: <<app>>, tier: backend}
    spec:
      containers:
        - name: nginx
          image: nginx:1.27
          ports:
            - {name: http, containerPort: <<port>>}
          volumeMounts:
            - {name: config, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: config
          configMap: {name: <<app>>}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: client
  namespace: shop
  labels: {app: client}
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
