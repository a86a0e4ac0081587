apiVersion: v1
kind: Namespace
metadata:
  name: lab
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod.plain>>
  namespace: lab
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  containers:
    - name: main
      image: nginx:1.27
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod.keyed>>
  namespace: lab
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  tolerations:
    - {key: leak, operator: Exists}
  containers:
    - name: main
      image: nginx:1.27
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod.timed>>
  namespace: lab
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  tolerations:
    - {key: leak, value: water, effect: NoExecute, tolerationSeconds: 8}
  containers:
    - name: main
      image: nginx:1.27
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod.wrong>>
  namespace: lab
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  tolerations:
    - {key: leak, value: water, effect: NoSchedule}
  containers:
    - name: main
      image: nginx:1.27
---
apiVersion: v1
kind: Pod
metadata:
  name: <<pod.valued>>
  namespace: lab
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  tolerations:
    - {key: leak, value: water, effect: NoExecute}
  containers:
    - name: main
      image: nginx:1.27
