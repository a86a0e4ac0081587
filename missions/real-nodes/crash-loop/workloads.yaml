apiVersion: v1
kind: Namespace
metadata:
  name: depot
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: <<app>>
  namespace: depot
data:
  default.conf: |
    server {
      <<typo.listen>> 80;
      default_type text/plain;
      <<typo.location>> / {
        <<typo.return>> 200 "<<app>> is open\n";
      }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: <<app>>
  namespace: depot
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
            - {name: config, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: config
          configMap: {name: <<app>>}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
  namespace: depot
spec:
  selector:
    matchLabels: {app: indexer}
  template:
    metadata:
      labels: {app: indexer}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: indexer
          image: busybox:1.36
          command: [sh, -ec]
          args:
            - |
              echo loading the index
              dd if=/dev/zero of=/dev/null bs=<<memory.used>>M count=1 2>/dev/null
              echo index loaded
              exec sleep 365d
          resources:
            limits: {memory: 24Mi}
