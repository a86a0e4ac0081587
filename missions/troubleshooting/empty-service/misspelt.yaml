apiVersion: v1
kind: Service
metadata:
  name: <<app>>
  namespace: sales
spec:
  selector: {app: <<app>>, track: Live}
  ports:
    - {port: 80, targetPort: <<target>>}
