apiVersion: v1
kind: Namespace
metadata:
  name: maps
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: routes
  namespace: maps
spec:
  replicas: 1
  selector:
    matchLabels: {app: routes}
  template:
    metadata:
      labels: {app: routes}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: routes
          image: registry.example.com/maps/routes:2.0
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {port: <<ready.port>>, path: /<<ready.path>>}
            periodSeconds: 1
          livenessProbe:
            httpGet: {port: <<live.port>>, path: /<<live.path>>}
            periodSeconds: 1
            failureThreshold: 1
