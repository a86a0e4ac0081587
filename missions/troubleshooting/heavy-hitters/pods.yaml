apiVersion: v1
kind: Namespace
metadata:
  name: analytics
---
apiVersion: v1
kind: Namespace
metadata:
  name: research
---
apiVersion: v1
kind: Pod
metadata:
  name: ingest
  namespace: analytics
  labels: {tier: batch}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: rollup
  namespace: analytics
  labels: {tier: batch}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-2}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 500m, memory: 256Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: export
  namespace: analytics
  labels: {tier: batch}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-2}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 200m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: dashboard
  namespace: analytics
  labels: {tier: interactive}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-2}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 100m, memory: 512Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: train
  namespace: research
  labels: {tier: batch}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 250m, memory: 256Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook
  namespace: research
  labels: {tier: interactive}
spec:
  nodeSelector: {kubernetes.io/hostname: worker-1}
  containers:
    - name: runner
      image: registry.example.com/data/runner:5
      resources:
        requests: {cpu: 50m, memory: 64Mi}
