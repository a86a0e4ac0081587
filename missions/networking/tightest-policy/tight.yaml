apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: <<draft.tight>>
  namespace: <<ns>>
spec:
  podSelector:
    matchLabels:
      app: <<server>>
  policyTypes:
    - Ingress
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: <<front>>
          podSelector:
            matchLabels:
              app: <<client>>
      ports:
        - port: 80
