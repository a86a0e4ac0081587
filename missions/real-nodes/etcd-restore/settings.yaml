apiVersion: v1
kind: Namespace
metadata:
  name: <<team>>
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: <<team>>
data:
  currency: EUR
  closing-day: "28"
