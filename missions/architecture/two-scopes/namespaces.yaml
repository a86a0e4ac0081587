apiVersion: v1
kind: Namespace
metadata: {name: <<app>>-dev}
---
apiVersion: v1
kind: Namespace
metadata: {name: <<app>>-staging}
---
apiVersion: v1
kind: Namespace
metadata: {name: <<app>>-prod}
