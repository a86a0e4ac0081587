apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: Namespace
metadata:
  name: <<watch>>
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: api
  namespace: shop
data:
  default.conf: |
    server { listen <<port>>; return 200 "api is open\n"; }
    server { listen 9100; return 200 "orders_total 17\n"; }
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: shop
spec:
  selector: {app: api}
  ports:
    - {name: http, port: <<port>>}
    - {name: metrics, port: 9100}
---
apiVersion: v1
kind: Pod
metadata:
  name: api
  namespace: shop
  labels: {app: api}
spec:
  containers:
    - name: nginx
      image: nginx:1.27
      ports:
        - {name: http, containerPort: <<port>>}
        - {name: metrics, containerPort: 9100}
      volumeMounts:
        - {name: config, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: config
      configMap: {name: api}
---
apiVersion: v1
kind: Service
metadata:
  name: guest
  namespace: <<watch>>
spec:
  selector: {app: <<front>>}
  ports:
    - port: 80
---
apiVersion: v1
kind: Pod
metadata:
  name: <<front>>
  namespace: shop
  labels: {app: <<front>>}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: shell
      image: busybox:1.36
      command: [httpd, -f, -h, /etc]
---
apiVersion: v1
kind: Pod
metadata:
  name: batch
  namespace: shop
  labels: {app: scraper}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: shell
      image: busybox:1.36
      command: [httpd, -f, -h, /etc]
---
apiVersion: v1
kind: Pod
metadata:
  name: scraper
  namespace: <<watch>>
  labels: {app: scraper}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: shell
      image: busybox:1.36
      command: [httpd, -f, -h, /etc]
---
apiVersion: v1
kind: Pod
metadata:
  name: guest
  namespace: <<watch>>
  labels: {app: <<front>>}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: shell
      image: busybox:1.36
      command: [httpd, -f, -h, /etc]
