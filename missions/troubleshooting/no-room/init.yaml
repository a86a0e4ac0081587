apiVersion: apps/v1
kind: Deployment
metadata:
  name: forecast
  namespace: finance
spec:
  replicas: 3
  selector:
    matchLabels: {app: forecast}
  template:
    metadata:
      labels: {app: forecast}
    spec:
      initContainers:
        - name: unpack
          image: busybox:1.36
          command: [echo, unpacked]
          resources:
            requests: {cpu: 100m, memory: 2560Mi}
      containers:
        - name: model
          image: nginx:1.27
          resources:
            requests: {cpu: <<least.cpu>>, memory: <<least.memory>>}
