apiVersion: v1
kind: Service
metadata:
  name: <<app>>
  namespace: sales
  labels: {app: <<app>>, track: live}
spec:
  ports:
    - {port: 80, targetPort: <<target>>}
