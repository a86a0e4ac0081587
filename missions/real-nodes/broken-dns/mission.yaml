format: 1
id: broken-dns
title: Addresses work, names do not
summary: No pod can look a Service up. Follow a query from the pod to the server that should answer it.
track: real-nodes
order: 770
domain: troubleshooting
covers: [no-traffic, dns-config, dns-lookup]
exam: true
minutes: 9
needs: [containers]

vars:
  app: [catalog, basket, search]
  zone: [cluster.internal, clusters.local, k8s.local]
  service:
    - {field: selector/k8s-app, wrong: coredns, right: kube-dns}
    - {field: ports/0/targetPort, wrong: 5353, right: 53}

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - run:
      of: node/cp-1
      script: |
        kubectl get configmap coredns -n kube-system -o yaml | sed 's/kubernetes cluster.local /kubernetes <<zone>> /' | kubectl replace -f -
        kubectl patch service kube-dns -n kube-system --type json -p '[{op: replace, path: /spec/<<service.field>>, value: <<service.wrong>>}]'
        kubectl delete pods -n kube-system -l k8s-app=kube-dns
  - expect:
      all:
        - running: {of: deployment/coredns, namespace: kube-system}
        - running: {of: deployment/<<app>>, namespace: shop}
        - running: {of: deployment/client, namespace: shop}
  # The symptom.
  - run:
      of: deployment/client
      namespace: shop
      script: if timeout 2 wget -q -O - http://<<app>>; then exit 1; fi

brief: brief.md
debrief: debrief.md

# 10.96.0.10 is where every kubelet tells its pods to ask. Naming it keeps a pod's own files out of the matter.
checks:
  - id: reachable
    title: Queries from pods reach the cluster's DNS server
    succeeds:
      of: deployment/client
      namespace: shop
      script: |
        # A reverse lookup, which works under any domain.
        if ! timeout 2 nslookup "$KUBERNETES_SERVICE_HOST" 10.96.0.10 | grep -q kubernetes.default; then
          echo "client asked 10.96.0.10, and had no answer."
          exit 1
        fi
        echo "10.96.0.10 answers client."
    hints:
      - "`/etc/resolv.conf` in client names a server. Which Service has that address, and where does it send a query?"
      - Compare the selector and ports of `kube-dns`, in kube-system, with the labels and ports of the CoreDNS pods.

  - id: resolves
    title: Every Service's name resolves under cluster.local
    succeeds:
      of: deployment/client
      namespace: shop
      script: |
        fail() { echo "$*"; exit 1; }
        for name in <<app>>.shop kubernetes.default kube-dns.kube-system; do
          timeout 2 nslookup -type=a $name.svc.cluster.local. 10.96.0.10 | grep -q '^Name:' || fail "$name.svc.cluster.local does not resolve."
        done
        timeout 4 wget -q -O /dev/null http://<<app>> || fail "client gets no page from http://<<app>>."
        echo "client finds <<app>> by name, and other Services too."
    hints:
      - CoreDNS lists no fault in its log. Read its Corefile, in the ConfigMap `coredns`. Which domain does it answer for?
      - After changing it, `kubectl rollout restart deployment coredns -n kube-system`.

rules:
  - id: client-kept
    title: client ends with the pod template that it began with
    unchanged: {of: deployment/client, namespace: shop, fields: [spec.template.spec]}

answers:
  - name: service-and-corefile
    passes: true
    run: |
      # The pods are Ready, and the Service does not lead to their port 53.
      kubectl get pods -n kube-system -l k8s-app=kube-dns --show-labels
      kubectl describe service kube-dns -n kube-system
      kubectl patch service kube-dns -n kube-system --type json \
        --patch '[{op: replace, path: /spec/<<service.field>>, value: <<service.right>>}]'

      # And CoreDNS answers for another domain.
      kubectl get configmap coredns -n kube-system -o yaml | sed 's/<<zone>> in-addr/cluster.local in-addr/' | kubectl replace -f -
      kubectl rollout restart deployment coredns -n kube-system   # optional: it reloads by itself within two minutes
      kubectl rollout status deployment coredns -n kube-system

  - name: both-domains-and-whole-service
    passes: true
    run: |
      k patch service kube-dns -n kube-system --type merge -p '
      spec:
        selector: {k8s-app: kube-dns}
        ports: [{name: dns, port: 53, protocol: UDP, targetPort: dns}, {name: dns-tcp, port: 53, targetPort: dns-tcp}]'
      k get cm coredns -n kube-system -o yaml | sed 's/kubernetes <<zone>>/& cluster.local/' | k replace -f -
      k delete pod -n kube-system -l k8s-app=kube-dns
      k rollout status deploy coredns -n kube-system

  - name: service-only
    fails: [resolves]
    run: |
      k patch service kube-dns -n kube-system --type json -p '[{op: replace, path: /spec/<<service.field>>, value: <<service.right>>}]'

  - name: corefile-only
    fails: [reachable, resolves]
    run: |
      k get cm coredns -n kube-system -o yaml | sed 's/<<zone>> in-addr/cluster.local in-addr/' | k replace -f -
      k delete pod -n kube-system -l k8s-app=kube-dns

  - name: host-alias
    fails: [reachable, resolves, client-kept]
    run: |
      address=$(k get service <<app>> -n shop -o jsonpath='{.spec.clusterIP}')
      k patch deploy client -n shop -p "spec: {template: {spec: {hostAliases: [{ip: $address, hostnames: [<<app>>]}]}}}"
