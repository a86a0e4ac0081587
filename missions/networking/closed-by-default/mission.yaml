format: 1
id: closed-by-default
title: Closed by default
summary: Deny all traffic into a namespace, then allow just what is needed, in and out.
track: networking
order: 440
domain: networking
covers: [network-policy]
exam: true
writtenOnly: true
minutes: 12
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [payments, accounts, stock]
  front: [storefront, portal, lobby]
  client: [checkout, signup, basket]
  store: [{image: "redis:7", port: 6379}, {image: "memcached:1.6", port: 11211}, {image: "mongo:7", port: 27017}]

setup:
  - apply: workloads.yaml
  - expect:
      connections:
        allowed:
          - from: [&banner {of: deployment/banner, namespace: <<front>>}]
            to: [&store {of: deployment/store, namespace: <<ns>>}]

checks:
  - id: closed
    title: Other pods of <<ns>>, present and future, accept nothing
    connections:
      denied:
        - from:
            - &client {of: deployment/<<client>>, namespace: <<front>>}
            - &api {of: deployment/api, namespace: <<ns>>}
            - &newcomer {namespace: <<ns>>, labels: {}}
            - &outside {address: 203.0.113.9}
            - *store
            - *banner
          to: [&reports {of: deployment/reports, namespace: <<ns>>}, {namespace: <<ns>>, labels: {app: tomorrow}}]
    hints:
      - A policy that selects every pod for `Ingress`, and has no rules, denies all.

  - id: api-in
    title: api accepts port 80 from <<client>> in <<front>>, and nothing else
    points: 2
    connections:
      allowed:
        - {from: [*client], to: [*api], ports: [80], only: true}
      denied:
        - from:
            - *banner
            - *reports
            - *store
            - *newcomer
            - *outside
            - {namespace: <<ns>>, labels: {app: <<client>>}}
            - {namespace: default, labels: {app: <<client>>}}
          to: [*api]
    hints:
      - A `podSelector` alone means the policy's own namespace.
      - Put the `namespaceSelector` and the `podSelector` in one item of `from`, so that both must hold.

  - id: store-in
    title: store accepts port <<store.port>> from api, and nothing else
    connections:
      allowed:
        - &stores {from: [*api], to: [*store], ports: [<<store.port>>], only: true}
      denied:
        - from: [*client, *banner, *reports, *newcomer, *outside, {namespace: <<front>>, labels: {app: api}}]
          to: [*store]
    hints:
      - Both ends must allow it, store's ingress and api's egress.

  - id: api-out
    title: api reaches only store and DNS, and the other pods still reach out
    points: 2
    connections:
      allowed:
        - {from: [*api], to: [*store], ports: [<<store.port>>]}
        - {from: [*api], to: [{namespace: kube-system, labels: {k8s-app: kube-dns}}], ports: [53/UDP, 53], only: true}
        - {from: [*reports, *store, *newcomer], to: [*banner, *outside]}
      denied:
        - from: [*api]
          to:
            - *client
            - *outside
            - {namespace: kube-system, labels: {}}
            - {namespace: default, labels: {k8s-app: kube-dns}}
            - {namespace: default, labels: {app: store}}
    hints:
      - Use two egress rules, since each rule allows all of its ports to all of its peers.
      - DNS needs port 53 twice, once for each protocol. And the policy that closes the namespace should not list `Egress`.

rules:
  - id: workloads-kept
    title: The Deployments stay as they are
    all:
      - unchanged: {of: deployment/api, namespace: <<ns>>, fields: &kept [spec.replicas, spec.template.metadata.labels, spec.template.spec]}
      - unchanged: {of: deployment/store, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: deployment/reports, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: deployment/<<client>>, namespace: <<front>>, fields: *kept}
      - unchanged: {of: deployment/banner, namespace: <<front>>, fields: *kept}

answers:
  - name: a-policy-for-each
    passes: true
    run: |
      kubectl apply -n <<ns>> -f - <<'END'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: deny-ingress}
      spec:
        podSelector: {}
        policyTypes: [Ingress]
      END

      kubectl apply -n <<ns>> -f - <<'END'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: api}
      spec:
        podSelector: {matchLabels: {app: api}}
        policyTypes: [Ingress, Egress]
        ingress:
          - from:
              # One item, so both selectors must hold.
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<front>>}}
                podSelector: {matchLabels: {app: <<client>>}}
            ports: [{port: 80}]
        egress:
          - to:
              - podSelector: {matchLabels: {app: store}}
            ports: [{port: <<store.port>>}]
          - to:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {k8s-app: kube-dns}}
            ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      END

      kubectl apply -n <<ns>> -f - <<'END'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: store}
      spec:
        podSelector: {matchLabels: {app: store}}
        ingress:
          - from:
              - podSelector: {matchLabels: {app: api}}
            ports: [{port: <<store.port>>}]
      END

  - name: named-ports-expressions-and-own-labels
    passes: true
    run: |
      policy() { echo "{kind: NetworkPolicy, apiVersion: networking.k8s.io/v1, metadata: {name: $1}, spec: {$2}}" | sed '1i ---' | k apply -n <<ns>> -f -; }
      k label ns <<front>> side=front
      policy a 'podSelector: {matchExpressions: [{key: app, operator: NotIn, values: [api, store]}]}, ingress: []'
      policy b 'podSelector: {matchLabels: {app: api}}, ingress: [{ports: [{port: http}],
        from: [{namespaceSelector: {matchLabels: {side: front}}, podSelector: {matchExpressions: [{key: app, operator: In, values: [<<client>>]}]}}]}]'
      policy c 'podSelector: {matchLabels: {app: store}}, ingress: [{ports: [{port: data}], from: [{podSelector: {matchLabels: {app: api}}}]}]'
      policy d 'podSelector: {matchLabels: {app: api}}, policyTypes: [Egress], egress: [{ports: [{port: data}], to: [{podSelector: {matchLabels: {app: store}}}]}]'
      policy e 'podSelector: {matchLabels: {app: api}}, policyTypes: [Egress], egress: [{ports: [{port: 53}, {port: 53, protocol: UDP}],
        to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}, podSelector: {matchLabels: {k8s-app: kube-dns}}}]}]'

  - name: or-for-and-and-no-dns
    fails: [api-in, api-out]
    run: |
      policy() { echo "{kind: NetworkPolicy, apiVersion: networking.k8s.io/v1, metadata: {name: $1}, spec: {$2}}" | sed '1i ---' | k apply -n <<ns>> -f -; }
      policy a 'podSelector: {}'
      policy b 'podSelector: {matchLabels: {app: api}}, egress: [{ports: [{port: <<store.port>>}], to: [{podSelector: {matchLabels: {app: store}}}]}],
        ingress: [{ports: [{port: 80}], from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<front>>}}}, {podSelector: {matchLabels: {app: <<client>>}}}]}]'
      policy c 'podSelector: {matchLabels: {app: store}}, ingress: [{ports: [{port: <<store.port>>}], from: [{podSelector: {matchLabels: {app: api}}}]}]'

  - name: no-default-and-no-ports
    fails: [closed, api-in, store-in, api-out]
    run: |
      policy() { echo "{kind: NetworkPolicy, apiVersion: networking.k8s.io/v1, metadata: {name: $1}, spec: {$2}}" | sed '1i ---' | k apply -n <<ns>> -f -; }
      policy b 'podSelector: {matchLabels: {app: api}},
        ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<front>>}}, podSelector: {matchLabels: {app: <<client>>}}}]}]'
      policy c 'podSelector: {matchLabels: {app: store}}, ingress: [{from: [{podSelector: {matchLabels: {app: api}}}]}]'

  - name: everything-denied
    fails: [api-in, store-in, api-out]
    run: |
      echo '{"kind":"NetworkPolicy","apiVersion":"networking.k8s.io/v1","metadata":{"name":"a"},"spec":{"podSelector":{},"policyTypes":["Ingress","Egress"]}}' | k apply -n <<ns>> -f -
