format: 1
id: outranked
title: Who goes first
summary: The worker is full of work that could wait, and the work that cannot is Pending.
track: troubleshooting
order: 640
domain: troubleshooting
covers: [priority, pending-pod]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  had: [best-effort, patient]
  rank: [{low: 1000, top: 50000, fair: 49999}, {low: 7000, top: 9000, fair: 8999}, {low: 200000, top: 800000, fair: 799999}]
  class: [storefront, customer-facing]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, capacity: {cpu: 2}}

setup:
  - apply: neighbours.yaml
  - expect:
      all:
        - running: {of: deployment/ledger, namespace: finance}
        - running: {of: deployment/thumbnails, namespace: media}
  - apply: checkout.yaml
  - expect:
      pending: {of: deployment/checkout, namespace: shop}

checks:
  - id: class
    title: The PriorityClass <<class>> lies between thumbnails' and ledger's, and may preempt
    matches:
      of: priorityclass/<<class>>
      cel: object.value > <<rank.low>> && object.value < <<rank.top>> && object.preemptionPolicy != 'Never' && !object.?globalDefault.orValue(false)
      wanted: a value between those of the two other workloads, leave to preempt, and no globalDefault
    hints:
      - "`kubectl get pods -A -o custom-columns=NAME:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority`"
      - A class's value and policy cannot be edited. Delete it, and create it again.

  - id: runs
    title: checkout is Ready on worker-1, with that priority
    points: 2
    all:
      - running: {of: deployment/checkout, namespace: shop, onlyOn: [worker-1]}
      - matches:
          of: pods
          namespace: shop
          selector: app=checkout
          cel: object.spec.priorityClassName == '<<class>>' && object.spec.priority > <<rank.low>> && object.spec.priority < <<rank.top>>
          wanted: the class <<class>>, and a priority between those of the two other workloads
    hints:
      - "`priorityClassName` goes in the pod template. A pod keeps the number that its class had when the pod was made."

rules:
  - id: workloads-kept
    title: checkout keeps its size and requests, and the other workloads are not edited
    all:
      - unchanged: {of: deployment/checkout, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.resources]}
      - scheduled: {of: deployment/checkout, namespace: shop}
      - unchanged: {of: deployment/thumbnails, namespace: media, fields: &whole [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/ledger, namespace: finance, fields: *whole}
  - id: cluster-kept
    title: The nodes and the existing classes stay as they are
    all:
      - unchanged: {of: nodes, fields: [spec.taints, status.allocatable]}
      - unchanged: {of: priorityclass/bulk, fields: &class [value, preemptionPolicy, globalDefault]}
      - unchanged: {of: priorityclass/books, fields: *class}
      - unchanged: {of: priorityclass/patient, fields: *class}
      - unchanged: {of: priorityclass/best-effort, fields: *class}

answers:
  - name: just-below-ledger
    passes: true
    run: |
      kubectl get priorityclasses
      kubectl get pods -A -o custom-columns=NAME:.metadata.name,CLASS:.spec.priorityClassName

      kubectl create priorityclass <<class>> --value <<rank.fair>>
      kubectl patch deployment checkout -n shop --patch '
      spec:
        template:
          spec:
            priorityClassName: <<class>>'

  - name: just-above-thumbnails
    passes: true
    run: |
      k apply -f - <<END
      {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: <<class>>}, value: $((<<rank.low>> + 1)), globalDefault: false}
      END
      k get deploy checkout -n shop -o yaml | sed 's/priorityClassName: .*/priorityClassName: <<class>>/' | k replace --force -f -

  - name: class-not-used
    fails: [runs]
    run: k create priorityclass <<class>> --value <<rank.fair>>

  - name: above-everything
    fails: [class, runs]
    run: |
      k create priorityclass <<class>> --value 1000000000
      k patch deploy checkout -n shop -p 'spec: {template: {spec: {priorityClassName: <<class>>}}}'

  - name: room-made-by-hand
    fails: [class, workloads-kept]
    run: |
      k create priorityclass <<class>> --value <<rank.fair>> --preemption-policy Never
      k patch deploy checkout -n shop -p 'spec: {template: {spec: {priorityClassName: <<class>>}}}'
      k scale deploy thumbnails -n media --replicas 0
