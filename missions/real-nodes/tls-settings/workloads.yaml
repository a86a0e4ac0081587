apiVersion: v1
kind: ConfigMap
metadata:
  name: <<app>>
  namespace: secure
immutable: <<immutable>>
data:
  default.conf: |
    server {
      listen 443 ssl;
      ssl_certificate /etc/nginx/tls/tls.crt;
      ssl_certificate_key /etc/nginx/tls/tls.key;
      ssl_protocols TLSv1.2;
      return 200 "<<app>> is open\n";
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>
  namespace: secure
spec:
  selector:
    matchLabels: {app: <<app>>}
  template:
    metadata:
      labels: {app: <<app>>}
    spec:
      containers:
        - name: nginx
          image: nginx:1.27
          volumeMounts:
            - {name: config, mountPath: /etc/nginx/conf.d/default.conf, subPath: default.conf}
            - {name: tls, mountPath: /etc/nginx/tls}
      volumes:
        - name: config
          configMap: {name: <<app>>}
        - name: tls
          secret: {secretName: <<app>>-tls}
