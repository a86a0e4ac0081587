apiVersion: v1
kind: Namespace
metadata:
  name: payroll
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: payslips
  namespace: payroll
spec:
  replicas: 1
  selector:
    matchLabels: {app: payslips}
  template:
    metadata:
      labels: {app: payslips}
    spec:
      hostPID: <<habit.hostPID>>
      initContainers:
        - name: greet
          image: busybox:1.36
          command: [echo, starting]
          securityContext: {privileged: <<habit.privileged>>}
      containers:
        - name: payslips
          image: registry.example.com/hr/payslips:3.3
          ports:
            - {containerPort: 8080, hostPort: <<habit.hostPort>>}
