apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  namespace: shop
data:
  default.conf: |
    server { listen 80; return 200 "web\n"; }
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
spec:
  selector: {app: web}
  ports:
    - {name: http, port: 80, targetPort: 80}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
  labels: {app: web}
spec:
  containers:
    - name: nginx
      image: nginx:1.27
      volumeMounts:
        - {name: config, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: config
      configMap: {name: web}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: api
  namespace: shop
data:
  default.conf: |
    server { listen 80; return 200 "api\n"; }
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: shop
spec:
  selector: {app: api}
  ports:
    - {name: http, port: <<port>>, targetPort: 80}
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
      volumeMounts:
        - {name: config, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: config
      configMap: {name: api}
