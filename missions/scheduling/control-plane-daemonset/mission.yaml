format: 1
id: control-plane-daemonset
title: An agent on every node
summary: A DaemonSet skips the control plane. Get it there without opening the node to everyone.
track: scheduling
order: 60
domain: workloads
covers: [daemonset, taints]
exam: true
minutes: 5

vars:
  agent: [node-agent, log-shipper, disk-watcher]

setup:
  - apply: workloads.yaml
  - expect:
      running: {of: daemonset/<<agent>>, namespace: monitoring, onEach: [worker-1, worker-2], notOn: [cp-1]}

lesson: lesson.md
brief: brief.md
debrief: debrief.md

checks:
  - id: schedulable
    title: A new <<agent>> pod can be scheduled on each of the three nodes
    placement: {of: daemonset/<<agent>>, namespace: monitoring, can: [cp-1, worker-1, worker-2]}
    hints:
      - What does `cp-1` have that the workers do not? See `kubectl describe node cp-1`.
      - That taint has a key and an effect but no value. Tolerate it in the DaemonSet's pod template.
      - "Under `spec.template.spec.tolerations`, add `{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}`."

  - id: running
    title: <<agent>> is Ready on all three nodes
    running: {of: daemonset/<<agent>>, namespace: monitoring, onEach: [cp-1, worker-1, worker-2]}
    hints:
      - Compare `DESIRED` in `kubectl get daemonset -n monitoring` with the number of nodes.

rules:
  - id: nodes-kept
    title: The nodes and their taints end as they began, with no cordon
    unchanged: {of: nodes, fields: [spec.taints, spec.unschedulable]}

  - id: workload-kept
    title: <<agent>> ends with the image and command that it began with
    unchanged:
      of: daemonset/<<agent>>
      namespace: monitoring
      fields:
        - spec.template.spec.containers.image
        - spec.template.spec.containers.command
        - spec.template.spec.containers.args

answers:
  - name: tolerate-the-taint
    passes: true
    run: |
      kubectl get node cp-1 -o jsonpath='{.spec.taints}'

      kubectl patch daemonset <<agent>> -n monitoring --patch '
      spec:
        template:
          spec:
            tolerations:
              - key: node-role.kubernetes.io/control-plane
                operator: Exists
                effect: NoSchedule'

  - name: wildcard
    passes: true
    run: |
      k patch ds <<agent>> -n monitoring -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'

  - name: empty-value-and-on-delete
    passes: true
    run: |
      k patch ds <<agent>> -n monitoring -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null},
        "template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane"}]}}}}'

  - name: old-key
    fails: [schedulable, running]
    run: |
      k patch ds <<agent>> -n monitoring -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/master","operator":"Exists"}]}}}}'

  - name: control-plane-only
    fails: [schedulable, running]
    run: |
      k patch ds <<agent>> -n monitoring -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}],"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}}}'

  - name: taint-removed
    fails: [nodes-kept]
    run: k taint node cp-1 node-role.kubernetes.io/control-plane-

  - name: untainted-and-tainted-again
    fails: [schedulable]
    run: |
      k taint node cp-1 node-role.kubernetes.io/control-plane-
      k wait ds <<agent>> -n monitoring --for jsonpath='{.status.numberReady}'=3
      k taint node cp-1 node-role.kubernetes.io/control-plane:NoSchedule

  - name: pod-made-by-hand
    fails: [schedulable, running]
    run: |
      k run stand-in -n monitoring --image nginx:1.27 -l app=<<agent>> --overrides '{"spec":{"nodeName":"cp-1"}}'

  - name: node-deleted
    fails: [schedulable, running, nodes-kept]
    run: k delete node cp-1
