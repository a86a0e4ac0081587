apiVersion: v1
kind: Namespace
metadata:
  name: office
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod>>
  namespace: office
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: front
      image: nginx:1.27
    - name: worker
      image: busybox:1.36
      command: [sh, -c]
      args:
        - |
          until [ -e /var/spool/start ]; do sleep 1; done
          exec sh /var/spool/start
      readinessProbe:
        exec:
          command: [sh, -c, "! grep -rqs locked /var/spool/queue"]
        periodSeconds: 2
        failureThreshold: 1
        timeoutSeconds: 10
      volumeMounts:
        - {name: spool, mountPath: /var/spool}
  volumes:
    - name: spool
      emptyDir: {}
