format: 1
id: dns-names
title: Three names
summary: Teach CoreDNS an outside name, give a pod a search domain, and find one replica by name.
track: real-nodes
order: 800
domain: networking
covers: [dns-config, dns-lookup]
exam: true
minutes: 10
needs: [containers]

vars:
  machine: [{name: billing, address: 192.0.2.40}, {name: mail, address: 198.51.100.25}, {name: archive, address: 203.0.113.7}]
  team: [data, stock, finance]
  db: [ledger, records]
  peers: [members, peers, replicas]
  ordinal: [1, 0]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: statefulset/<<db>>, namespace: <<team>>}
        - running: {of: deployment/client, namespace: shop}
  # The name that the third check wants is real.
  - expect:
      succeeds:
        of: deployment/client
        namespace: shop
        script: timeout 3 wget -q -O /dev/null http://<<db>>-<<ordinal>>.<<peers>>.<<team>>.svc.cluster.local.

brief: brief.md
debrief: debrief.md

checks:
  - id: outside
    title: The cluster's DNS gives <<machine.address>> for <<machine.name>>.corp.example, and still knows the Services
    succeeds:
      of: deployment/client
      namespace: shop
      script: |
        fail() { echo "$*"; exit 1; }
        ask() { timeout 2 nslookup -type=a "$1." 10.96.0.10; }
        ask <<machine.name>>.corp.example | grep -qwF <<machine.address>> || fail "The cluster's DNS does not give <<machine.address>> for <<machine.name>>.corp.example."
        ask kubernetes.default.svc.cluster.local | grep -q '^Name:' || fail "The outside name resolves, but Services' names no longer do."
        echo "<<machine.name>>.corp.example is <<machine.address>>."
    hints:
      - CoreDNS reads the Corefile in the ConfigMap `coredns`, in kube-system. Its `hosts` plug-in takes lines as in `/etc/hosts`.
      - "In the main block: `hosts {`, the line, `fallthrough`, `}`. Then restart the Deployment `coredns`."

  - id: short
    title: In client, a search domain leads <<db>> to the Service in <<team>>
    all:
      - matches:
          of: deployment/client
          namespace: shop
          cel: size(object.spec.template.spec.dnsConfig.searches) > 0
          wanted: a search domain of its own
      - succeeds:
          of: deployment/client
          namespace: shop
          script: |
            fail() { echo "$*"; exit 1; }
            grep -qE '^search.* <<team>>\.svc\.cluster\.local\.?( |$)' /etc/resolv.conf || fail "client does not search the Services of <<team>>."
            grep -qE '^search.* shop\.svc\.cluster\.local\.?( |$)' /etc/resolv.conf || fail "client no longer searches the Services of shop."
            timeout 3 wget -q -O /dev/null http://<<db>> || fail "client gets no page from http://<<db>>."
            echo "client reaches http://<<db>>."
    hints:
      - "`kubectl exec -n shop deploy/client -- cat /etc/resolv.conf` shows what a search domain looks like."
      - "`kubectl explain pod.spec.dnsConfig`"

  - id: member
    title: member.txt has the lasting name of <<db>>-<<ordinal>>
    discover: [svc, cluster, local]
    file:
      path: member.txt
      pattern: '(?i)\A\s*<<db>>-<<ordinal>>\.<<peers>>\.<<team>>\.svc\.cluster\.local\.?\s*\z'
    hints:
      - A StatefulSet's pods have names under the Service in its `serviceName`. Try yours with `nslookup` from client.

answers:
  - name: hosts-and-search
    passes: true
    run: |
      # Four lines go into the Corefile, after "ready".
      kubectl get configmap coredns -n kube-system -o yaml |
        sed -E 's/^( +)ready$/&\n\1hosts {\n\1   <<machine.address>> <<machine.name>>.corp.example\n\1   fallthrough\n\1}/' | kubectl replace -f -
      kubectl rollout restart deployment coredns -n kube-system   # optional: it reloads by itself within two minutes

      kubectl patch deployment client -n shop --patch '
      spec:
        template:
          spec:
            dnsConfig:
              searches: [<<team>>.svc.cluster.local]'

      kubectl get statefulset <<db>> -n <<team>> -o jsonpath='{.spec.serviceName}'
      echo <<db>>-<<ordinal>>.<<peers>>.<<team>>.svc.cluster.local >member.txt
      kubectl rollout status deployment coredns -n kube-system

  - name: own-zone-and-own-resolver
    passes: true
    run: |
      k get cm coredns -n kube-system -o jsonpath='{.data.Corefile}' >Corefile
      printf '\ncorp.example:53 {\n hosts {\n  <<machine.address>> <<machine.name>>.corp.example\n }\n}\n' >>Corefile
      k create cm coredns -n kube-system --from-file Corefile --dry-run=client -o yaml | k replace -f -
      k patch deploy client -n shop -p 'spec: {template: {spec: {dnsPolicy: None, dnsConfig: {nameservers: [10.96.0.10], searches: [shop.svc.cluster.local, <<team>>.svc.cluster.local]}}}}'
      k exec -n <<team>> <<db>>-<<ordinal>> -- cat /etc/hosts | grep -o '<<db>>-[^[:space:]]*local' >member.txt
      k delete pod -n kube-system -l k8s-app=kube-dns
      k rollout status deploy coredns -n kube-system

  - name: no-fallthrough
    fails: [outside, short]
    run: |
      k get cm coredns -n kube-system -o yaml | sed -E 's/^( +)ready$/&\n\1hosts {\n\1   <<machine.address>> <<machine.name>>.corp.example\n\1}/' | k replace -f -
      k patch deploy client -n shop -p 'spec: {template: {spec: {dnsConfig: {searches: [<<team>>.svc.cluster.local]}}}}'
      echo <<db>>-<<ordinal>>.<<peers>>.<<team>>.svc.cluster.local. >member.txt
      k delete pod -n kube-system -l k8s-app=kube-dns
      k rollout status deploy coredns -n kube-system

  - name: host-aliases-and-the-wrong-service
    fails: [outside, short, member]
    run: |
      address=$(k get service <<db>> -n <<team>> -o jsonpath='{.spec.clusterIP}')
      k patch deploy client -n shop -p "spec: {template: {spec: {hostAliases: [{ip: $address, hostnames: [<<db>>]}, {ip: <<machine.address>>, hostnames: [<<machine.name>>.corp.example]}]}}}"
      echo <<db>>-<<ordinal>>.<<db>>.<<team>>.svc.cluster.local >member.txt

  - name: own-namespace-dropped
    fails: [outside, short, member]
    run: |
      k patch deploy client -n shop -p 'spec: {template: {spec: {dnsPolicy: None, dnsConfig: {nameservers: [10.96.0.10], searches: [<<team>>.svc.cluster.local]}}}}'
      k get pod <<db>>-<<ordinal>> -n <<team>> -o jsonpath='{.status.podIP}' | tr . - | sed 's/$/.<<team>>.pod.cluster.local/' >member.txt
