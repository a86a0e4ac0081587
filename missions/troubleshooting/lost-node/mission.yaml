format: 1
id: lost-node
title: A machine is gone
summary: A worker has lost power, and its work has not moved by itself.
track: troubleshooting
order: 660
domain: troubleshooting
covers: [failed-node]
exam: true
minutes: 8
brief: brief.md
debrief: debrief.md

vars:
  pick:
    - {dead: worker-2, a: worker-1, b: worker-3}
    - {dead: worker-3, a: worker-1, b: worker-2}
    - {dead: worker-1, a: worker-2, b: worker-3}
  fault: [selector, affinity, toleration]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}

setup:
  - node: {name: <<pick.a>>, cordon: true}
  - node: {name: <<pick.b>>, cordon: true}
  - apply: queue.yaml
  - apply: <<fault>>.yaml
  - expect:
      all:
        - running: {of: deployment/portal, namespace: tickets, onlyOn: [<<pick.dead>>]}
        - running: {of: statefulset/queue, namespace: tickets, onlyOn: [<<pick.dead>>]}
  - node: {name: <<pick.a>>, cordon: false}
  - node: {name: <<pick.b>>, cordon: false}
  - node: {name: <<pick.dead>>, heartbeat: stopped}
  - expect:
      notReady: {of: node/<<pick.dead>>}

checks:
  - id: cordoned
    title: The failed node, and no other worker, is cordoned
    all:
      - matches: {of: node/<<pick.dead>>, manifest: {spec: {unschedulable: true}}}
      - matches: {of: node/<<pick.a>>, manifest: {spec: {unschedulable: false}}}
      - matches: {of: node/<<pick.b>>, manifest: {spec: {unschedulable: false}}}
    hints:
      - "`kubectl get nodes` shows which it is. Its `unreachable` taints will go when it comes back, and a cordon will not."

  - id: portal
    title: portal is Ready on the healthy workers, and free to use either
    points: 2
    all:
      - running: {of: deployment/portal, namespace: tickets, onlyOn: [<<pick.a>>, <<pick.b>>]}
      - placement: {of: deployment/portal, namespace: tickets, can: [<<pick.a>>, <<pick.b>>]}
    hints:
      - Read the template. Does anything tie its pods to that node, or let them stay on one that is unreachable?

  - id: queue
    title: queue is Ready on a healthy worker
    points: 2
    running: {of: statefulset/queue, namespace: tickets, onlyOn: [<<pick.a>>, <<pick.b>>]}
    hints:
      - A StatefulSet makes no second `queue-0` while the first exists, and only its kubelet can confirm that the first has stopped.
      - You know that the machine is off. `kubectl delete pod --help` has a way to say so.

rules:
  - id: nodes-kept
    title: Every node stays in the cluster, with its labels
    unchanged: {of: nodes, fields: [metadata.labels]}
  - id: workloads-kept
    title: portal and queue keep their sizes and images
    all:
      - unchanged: {of: deployment/portal, namespace: tickets, fields: &kept [spec.replicas, spec.template.spec.containers.image]}
      - unchanged: {of: statefulset/queue, namespace: tickets, fields: *kept}

answers:
  - name: freed-and-forced
    passes: true
    run: |
      kubectl get nodes
      kubectl cordon <<pick.dead>>

      # Any one of these three holds portal to a dead node.
      kubectl get deployment portal -n tickets -o yaml
      kubectl patch deployment portal -n tickets --patch '
      spec:
        template:
          spec:
            nodeSelector: null
            affinity: null
            tolerations: null'

      # No kubelet will ever confirm an ordinary deletion.
      kubectl delete pod queue-0 -n tickets --force

  - name: declared-out-of-service
    passes: true
    run: |
      k patch node <<pick.dead>> -p 'spec: {unschedulable: true}'
      k patch deploy portal -n tickets -p 'spec: {template: {spec: {nodeSelector: null, affinity: null}}}'
      k taint node <<pick.dead>> node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
      k wait pod queue-0 -n tickets --for delete --timeout 1m

  - name: drained-and-no-more
    when: {fault: [selector, affinity]}
    fails: [portal, queue]
    run: k drain <<pick.dead>> --ignore-daemonsets --timeout 2s

  - name: pinned-to-the-next-node
    fails: [cordoned, portal]
    run: |
      k patch deploy portal -n tickets -p 'spec: {template: {spec: {affinity: null, nodeSelector: {kubernetes.io/hostname: <<pick.a>>}}}}'
      k delete pod queue-0 -n tickets --force

  - name: queue-deleted-gently
    when: {fault: toleration}
    fails: [queue]
    run: k drain <<pick.dead>> --ignore-daemonsets --timeout 2s

  - name: node-deleted
    fails: [cordoned, nodes-kept]
    run: |
      k delete node <<pick.dead>>
      k patch deploy portal -n tickets -p 'spec: {template: {spec: {nodeSelector: null, affinity: null, tolerations: null}}}'
      k delete pod queue-0 -n tickets --force
