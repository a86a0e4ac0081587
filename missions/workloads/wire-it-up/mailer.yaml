apiVersion: v1
kind: Namespace
metadata:
  name: post
---
apiVersion: v1
kind: Secret
metadata:
  name: old-relay
  namespace: post
stringData:
  user: mailer
  token: <<token>>
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  namespace: post
spec:
  replicas: 1
  selector:
    matchLabels: {app: mailer}
  template:
    metadata:
      labels: {app: mailer}
    spec:
      containers:
        - name: mailer
          image: registry.example.com/post/mailer:1.5
