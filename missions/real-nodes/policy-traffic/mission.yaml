format: 1
id: policy-traffic
title: Three holes in the wall
summary: Open a closed namespace for DNS and two clients, and for nobody else. Real packets decide.
track: real-nodes
order: 810
domain: networking
covers: [network-policy, pod-to-pod]
exam: true
minutes: 12
addOns: [network-policy]

vars:
  front: [web, kiosk, mobile]
  watch: [monitoring, metrics, ops]
  port: [8080, 3000, 8443]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  # batch and guest have the right labels in the wrong namespaces.
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: pod/batch, namespace: shop}
        - running: {of: pod/scraper, namespace: <<watch>>}
        - succeeds: {of: pod/<<front>>, namespace: shop, script: "timeout 3 wget -q -O /dev/null http://guest.<<watch>>/passwd"}
        - succeeds: {of: pod/guest, namespace: <<watch>>, script: "timeout 3 wget -q -O /dev/null http://api.shop:<<port>>"}
  - apply: deny-all.yaml
  # The symptom, which also proves that policies are enforced.
  - expect:
      succeeds: {of: pod/guest, namespace: <<watch>>, script: "! timeout 2 wget -q -O /dev/null http://api.shop:<<port>>"}

brief: brief.md
debrief: debrief.md

# Pods in shop have the Service's address in API_SERVICE_HOST, so that only the first check depends on DNS.
checks:
  - id: dns
    title: Pods in shop can look names up, and reach nothing else outside it
    all:
      - succeeds:
          of: pod/batch
          namespace: shop
          script: |
            timeout 2 nslookup -type=a api.shop.svc.cluster.local. | grep -q '^Name:' || { echo "batch cannot look up a name."; exit 1; }
            ! timeout 1 wget -q -O /dev/null http://guest.<<watch>>/passwd || { echo "batch can reach guest in <<watch>>."; exit 1; }
      - succeeds:
          of: pod/<<front>>
          namespace: shop
          script: |
            timeout 2 nslookup -type=a api.shop.svc.cluster.local. | grep -q '^Name:' || { echo "<<front>> cannot look up a name."; exit 1; }
            ! timeout 1 wget -q -O /dev/null http://guest.<<watch>>/passwd || { echo "<<front>> can reach guest in <<watch>>."; exit 1; }
            echo "Names resolve, and guest in <<watch>> is out of reach."
    hints:
      - A lookup is egress, to port 53 of the pods with `k8s-app=kube-dns` in kube-system. It uses UDP, and TCP for long answers.

  - id: front
    title: <<front>> reaches api on port <<port>>, and nobody else does
    all:
      - succeeds:
          of: pod/<<front>>
          namespace: shop
          script: |
            timeout 2 wget -q -O /dev/null http://$API_SERVICE_HOST:<<port>> || { echo "<<front>> cannot reach api on port <<port>>."; exit 1; }
            echo "<<front>> reaches api on port <<port>>."
      - succeeds:
          of: node/cp-1
          script: |
            export KUBECONFIG=/etc/kubernetes/admin.conf
            api=$(kubectl get pod api -n shop -o jsonpath='{.status.podIP}') || exit
            try() { kubectl exec -n "$1" "$2" -- timeout 1 wget -q -O /dev/null http://$api:<<port>> 2>/dev/null && echo "$2 in $1 can reach api on port <<port>>."; }
            if { try shop batch & try <<watch>> guest & try <<watch>> scraper; wait; } | grep .; then exit 1; fi
            echo "batch, guest and scraper do not."
    hints:
      - "`deny-all` closes both ends. <<front>> needs an egress rule, and api an ingress rule."

  - id: scraper
    title: scraper in <<watch>> reaches api on port 9100, and nobody else does
    all:
      - succeeds:
          of: pod/scraper
          namespace: <<watch>>
          script: |
            timeout 2 wget -q -O /dev/null http://api.shop:9100 || { echo "scraper cannot reach api on port 9100."; exit 1; }
            echo "scraper reaches api on port 9100."
      - succeeds:
          of: node/cp-1
          script: |
            export KUBECONFIG=/etc/kubernetes/admin.conf
            api=$(kubectl get pod api -n shop -o jsonpath='{.status.podIP}') || exit
            try() { kubectl exec -n "$1" "$2" -- timeout 1 wget -q -O /dev/null http://$api:9100 2>/dev/null && echo "$2 in $1 can reach api on port 9100."; }
            if { try shop batch & try shop <<front>> & try <<watch>> guest; wait; } | grep .; then exit 1; fi
            echo "batch, <<front>> and guest do not."
    hints:
      - A `namespaceSelector` and a `podSelector` in the same item of `from` must both match.

rules:
  - id: wall-kept
    title: deny-all and the pods' labels end as they began
    all:
      - unchanged: {of: networkpolicy/deny-all, namespace: shop, fields: [spec]}
      - unchanged: {of: pod/<<front>>, namespace: shop, fields: [metadata.labels]}
      - unchanged: {of: pod/batch, namespace: shop, fields: [metadata.labels]}
      - unchanged: {of: pod/api, namespace: shop, fields: [metadata.labels]}
      - unchanged: {of: pod/scraper, namespace: <<watch>>, fields: [metadata.labels]}
      - unchanged: {of: pod/guest, namespace: <<watch>>, fields: [metadata.labels]}

answers:
  - name: three-policies
    passes: true
    run: |
      kubectl apply -n shop -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: dns}
      spec:
        podSelector: {}
        policyTypes: [Egress]
        egress:
          - to:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {k8s-app: kube-dns}}
            ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      END

      kubectl apply -n shop -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: <<front>>-out}
      spec:
        podSelector: {matchLabels: {app: <<front>>}}
        policyTypes: [Egress]
        egress:
          - to: [{podSelector: {matchLabels: {app: api}}}]
            ports: [{port: <<port>>}]
      END

      kubectl apply -n shop -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: api-in}
      spec:
        podSelector: {matchLabels: {app: api}}
        ingress:
          - from: [{podSelector: {matchLabels: {app: <<front>>}}}]
            ports: [{port: <<port>>}]
          - from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<watch>>}}
                podSelector: {matchLabels: {app: scraper}}
            ports: [{port: 9100}]
      END

  - name: named-ports-and-ingress-decides
    passes: true
    run: |
      policy() { printf 'apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: %s}\nspec: %s\n' "$@" | k apply -n shop -f -; }
      policy out '{podSelector: {}, policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}, {to: [{namespaceSelector: {}, podSelector: {matchLabels: {k8s-app: kube-dns}}}], ports: [{port: 53, protocol: UDP}, {port: 53}]}]}'
      policy http '{podSelector: {matchLabels: {app: api}}, ingress: [{ports: [{port: http}], from: [{podSelector: {matchExpressions: [{key: app, operator: In, values: [<<front>>]}]}}]}]}'
      policy metrics '{podSelector: {matchLabels: {app: api}}, ingress: [{ports: [{port: metrics}], from: [{podSelector: {matchLabels: {app: scraper}}, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<watch>>}}}]}]}'

  - name: ingress-only-and-a-dash-too-many
    fails: [dns, front, scraper]
    run: |
      printf 'apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: api}\nspec: %s\n' '{podSelector: {matchLabels: {app: api}}, ingress: [
        {ports: [{port: <<port>>}], from: [{podSelector: {matchLabels: {app: <<front>>}}}]},
        {ports: [{port: 9100}], from: [{podSelector: {matchLabels: {app: scraper}}}, {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<watch>>}}}]}]}' | k apply -n shop -f -

  - name: all-egress-opened
    fails: [dns]
    run: |
      printf 'apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: api}\nspec: %s\n' '{podSelector: {}, egress: [{}], ingress: [
        {ports: [{port: <<port>>}], from: [{podSelector: {matchLabels: {app: <<front>>}}}]},
        {ports: [{port: 9100}], from: [{podSelector: {matchLabels: {app: scraper}}, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <<watch>>}}}]}]}' | k apply -n shop -f -

  - name: wall-removed
    fails: [dns, front, scraper, wall-kept]
    run: k delete networkpolicy deny-all -n shop
