apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: <<draft.anywhere>>
  namespace: <<ns>>
spec:
  podSelector:
    matchLabels:
      app: <<server>>
  policyTypes:
    - Ingress
  ingress:
    - from:
        - namespaceSelector: {}
          podSelector:
            matchLabels:
              app: <<client>>
      ports:
        - port: 80
