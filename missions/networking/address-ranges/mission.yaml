format: 1
id: address-ranges
title: Whose addresses are these?
summary: Find the ranges of pods and Services, add one, and fix a Service's address.
track: networking
order: 410
domain: networking
covers: [address-ranges, cluster-ip]
exam: true
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [exchange, customs, freight]
  pod: [quotes, tariffs, manifests]
  node: [{pod: worker-2, test: worker-1}, {pod: worker-1, test: worker-2}]
  overflow: [10.120.0.0/20, 10.130.8.0/22, 10.125.4.0/23]
  range: [{net: 10.200.5, host: 10}, {net: 10.210.17, host: 25}, {net: 10.190.40, host: 7}]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: pod/<<pod>>, namespace: <<ns>>, onlyOn: [<<node.pod>>]}
        - running: {of: pod/<<pod>>-test, namespace: <<ns>>}
        - matches: {of: nodes, cel: has(object.spec.podCIDR), wanted: a range for its pods}
        - matches: {of: servicecidr/kubernetes}

checks:
  - id: pod-range
    title: pod-range.txt has the range of <<pod>>'s node
    file:
      path: pod-range.txt
      lists: {select: {of: node/<<node.pod>>, value: object.spec.podCIDR}}
    hints:
      - "`kubectl get pod -o wide` names the node, and `kubectl describe node` has its `PodCIDR`."

  - id: service-ranges
    title: service-ranges.txt has each range that Services had at the start
    file:
      path: service-ranges.txt
      lists: {select: {of: servicecidrs, value: object.spec.cidrs}}
    hints:
      - The API server's flag gives only the first. Look in `kubectl api-resources | grep -i cidr`.

  - id: added
    title: The ServiceCIDR partners has the new range
    matches: {of: servicecidr/partners, cel: "object.spec.cidrs == ['<<range.net>>.0/24']", wanted: just <<range.net>>.0/24}
    hints:
      - "`kubectl get servicecidr overflow -o yaml` is a model."

  - id: fixed
    title: The Service <<pod>> has that address, and sends to the pod
    all:
      - matches:
          of: service/<<pod>>
          namespace: <<ns>>
          manifest: {spec: {clusterIP: <<range.net>>.<<range.host>>, ports: [{port: 80, protocol: TCP}]}}
      - endpoints: {service: <<pod>>, of: pod/<<pod>>, namespace: <<ns>>, port: 80}
    hints:
      - "`kubectl expose` has `--cluster-ip`. The range must exist first."

rules:
  - id: pods-kept
    title: The pods stay where they are
    all:
      - unchanged: {of: pod/<<pod>>, namespace: <<ns>>, fields: [spec.nodeName]}
      - unchanged: {of: pod/<<pod>>-test, namespace: <<ns>>, fields: [spec.nodeName]}

answers:
  - name: looked-up
    passes: true
    run: |
      kubectl get pod <<pod>> -n <<ns>> -o wide
      kubectl get node <<node.pod>> -o jsonpath='{.spec.podCIDR}' > ~/pod-range.txt
      kubectl get servicecidrs -o jsonpath='{range .items[*]}{.spec.cidrs[*]}{"\n"}{end}' > ~/service-ranges.txt

      kubectl apply -f - <<'END'
      apiVersion: networking.k8s.io/v1
      kind: ServiceCIDR
      metadata: {name: partners}
      spec:
        cidrs: [<<range.net>>.0/24]
      END
      kubectl wait servicecidr partners --for condition=Ready   # optional
      kubectl expose pod <<pod>> -n <<ns>> --port 80 --cluster-ip <<range.net>>.<<range.host>>

  - name: as-json-and-written-last
    passes: true
    run: |
      echo '{"apiVersion":"networking.k8s.io/v1","kind":"ServiceCIDR","metadata":{"name":"partners"},"spec":{"cidrs":["<<range.net>>.0/24"]}}' | k create -f -
      k wait servicecidr partners --for condition=Ready
      k create service clusterip <<pod>> -n <<ns>> --tcp 80 --clusterip <<range.net>>.<<range.host>>
      k get node <<node.pod>> -o jsonpath='{.spec.podCIDRs}' >pod-range.txt
      k get servicecidr overflow kubernetes --no-headers -o custom-columns=:.spec.cidrs >service-ranges.txt

  - name: whole-cluster-and-first-range-only
    fails: [pod-range, service-ranges, fixed]
    run: |
      echo 10.244.0.0/16 >pod-range.txt
      k get servicecidr kubernetes -o jsonpath='{.spec.cidrs[0]}' >service-ranges.txt
      echo '{"apiVersion":"networking.k8s.io/v1","kind":"ServiceCIDR","metadata":{"name":"partners"},"spec":{"cidrs":["<<range.net>>.0/24"]}}' | k create -f -
      k expose pod <<pod>> -n <<ns>> --port 80

  - name: every-node-and-an-external-address
    fails: [pod-range, added, fixed]
    run: |
      k get nodes -o jsonpath='{.items[*].spec.podCIDR}' >pod-range.txt
      k get servicecidrs -o jsonpath='{.items[*].spec.cidrs[*]}' >service-ranges.txt
      k expose pod <<pod>> -n <<ns>> --port 80 --external-ip <<range.net>>.<<range.host>>

  - name: the-other-pod-and-a-wider-range
    fails: [pod-range, service-ranges, added, fixed]
    run: |
      k get node <<node.test>> -o jsonpath='{.spec.podCIDR}' >pod-range.txt
      echo '{"apiVersion":"networking.k8s.io/v1","kind":"ServiceCIDR","metadata":{"name":"partners"},"spec":{"cidrs":["10.128.0.0/9"]}}' | k create -f -
      k wait servicecidr partners --for condition=Ready
      k expose pod <<pod>>-test --name <<pod>> -n <<ns>> --port 80 --cluster-ip <<range.net>>.<<range.host>>
