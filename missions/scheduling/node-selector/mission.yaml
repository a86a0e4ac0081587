format: 1
id: node-selector
title: A database on fast disks
summary: Label a node, steer a pod to it, and find out what a selector does not do.
track: scheduling
order: 150
domain: workloads
covers: [node-selector]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  disk: [ssd, nvme]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, labels: {disk: hdd, backup: nightly}}
  - {name: worker-2, labels: {backup: nightly}}
  - {name: worker-3, labels: {disk: <<disk>>}}

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: statefulset/db, namespace: shop}
        - placement: {of: statefulset/db, namespace: shop, can: [worker-1]}

steps:
  - title: Label the node
    brief: "`worker-2` has just been fitted with fast disks. Give it the label `disk=<<disk>>`."
    checks:
      - id: labelled
        title: worker-2 has the label disk=<<disk>>
        matches: {of: node/worker-2, manifest: {metadata: {labels: {disk: <<disk>>}}}}

  - title: Steer the database
    brief: |
      `db` needs a node that has both `disk=<<disk>>` and `backup=nightly`. `kubectl get nodes -L disk,backup` shows who has what.
    checks:
      - id: steered
        title: db runs on such a node, and can go to no other
        points: 2
        all:
          - placement: {of: statefulset/db, namespace: shop, only: [worker-2]}
          - running: {of: statefulset/db, namespace: shop, onlyOn: [worker-2]}
        hints:
          - A `nodeSelector` in the pod template can list several labels, and the node must have them all.
      - id: others
        title: On which nodes can a pod with no selector be scheduled?
        question:
          nodesFor: {pod: {}}
          live: true

  - title: The label changes
    brief: Someone has just relabelled `worker-2` as `disk=hdd`. Look before you answer.
    setup:
      - node: {name: worker-2, labels: {disk: hdd}}
    checks:
      - id: now
        title: On which node does db-0 run?
        question:
          select: {of: pod/db-0, namespace: shop, value: object.spec.nodeName}
          live: true

rules:
  - id: workloads-kept
    title: db keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: statefulset/db, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: statefulset/db, namespace: shop}
  - id: others-kept
    title: The other nodes keep their labels and taints
    unchanged: {of: nodes, except: [worker-2], fields: [metadata.labels, spec.taints]}

answers:
  - name: selector
    passes: true
    run: |
      kubectl label node worker-2 disk=<<disk>>

      kubectl patch statefulset db -n shop --patch '
      spec:
        template:
          spec:
            nodeSelector: {disk: <<disk>>, backup: nightly}'

      # A selector binds the pod that has it, and no other.
      answer others worker-1 worker-2 worker-3

      kubectl get pod db-0 -n shop -o wide
      answer now worker-2

  - name: affinity-after-a-typo
    passes: true
    run: |
      k patch node worker-2 -p 'metadata: {labels: {disk: <<disk>>}}'
      k patch sts/db -n shop -p 'spec: {template: {spec: {nodeSelector: {disk: sdd}}}}'
      until k get pod db-0 -n shop -o yaml | grep -q Unschedulable; do :; done
      answer others $(k get nodes -l '!node-role.kubernetes.io/control-plane' -o name)
      k patch sts/db -n shop -p 'spec: {template: {spec: {nodeSelector: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: NotIn, values: [hdd]}, {key: backup, operator: Exists}]}]}}}}}}'
      k delete pod db-0 -n shop
      answer now $(k get pod db-0 -n shop -o jsonpath='{.spec.nodeName}')

  - name: one-label-of-two
    fails: [steered]
    run: |
      k label node worker-2 disk=<<disk>>
      answer others worker-1 worker-2 worker-3
      k patch sts/db -n shop -p 'spec: {template: {spec: {nodeSelector: {disk: <<disk>>}}}}'

  - name: thinks-that-it-reserves
    fails: [others]
    run: |
      k label node worker-2 disk=<<disk>>
      answer others worker-1 worker-3
      k patch sts/db -n shop -p 'spec: {template: {spec: {nodeSelector: {disk: <<disk>>, backup: nightly}}}}'

  - name: taint-for-a-label
    fails: [labelled]
    run: k taint node worker-2 disk=<<disk>>:NoSchedule
