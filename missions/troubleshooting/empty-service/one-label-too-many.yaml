apiVersion: v1
kind: Service
metadata:
  name: <<app>>
  namespace: sales
spec:
  selector: {app: <<app>>, track: live, tier: backend}
  ports:
    - {port: 80, targetPort: <<target>>}
