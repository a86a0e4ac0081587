format: 1
id: soft-then-hard
title: A wish, then a rule
summary: Combine a toleration with a preferred node affinity, and then with a required one.
track: scheduling
order: 210
domain: workloads
covers: [node-affinity, taints]
minutes: 9
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  size: [large, huge]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}
  - {name: bigmem-1, labels: {memory: <<size>>}, taints: ["memory=<<size>>:NoSchedule"]}

setup:
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/analytics, namespace: data, onlyOn: [worker-1]}

steps:
  - title: Prefer it
    brief: Make `analytics` prefer nodes with the label `memory=<<size>>`. It must still be able to fall back on `worker-1`.
    checks:
      - id: prefers
        title: analytics prefers bigmem-1, and can use worker-1 too
        points: 2
        all:
          - placement: {of: deployment/analytics, namespace: data, only: [bigmem-1, worker-1], prefers: [bigmem-1]}
          - running: {of: deployment/analytics, namespace: data}
        hints:
          - A preference ranks only the nodes that passed the filter, and the taint is in the filter.
          - "`kubectl explain pod.spec.affinity.nodeAffinity --recursive` shows the shape."

  - title: Require it
    brief: The data has grown, and `analytics` no longer fits a small node. Turn the wish into a rule.
    checks:
      - id: requires
        title: analytics runs on bigmem-1, and can go nowhere else
        points: 2
        all:
          - placement: {of: deployment/analytics, namespace: data, only: [bigmem-1]}
          - running: {of: deployment/analytics, namespace: data, onlyOn: [bigmem-1]}

  - title: The price of a rule
    brief: "`bigmem-1` has just been cordoned. Delete one of the pods, and see what becomes of its replacement."
    setup:
      - node: {name: bigmem-1, cordon: true}
    checks:
      - id: where
        title: On which nodes can a new analytics pod be scheduled now?
        question:
          nodesFor: {of: deployment/analytics, namespace: data}
          live: true

rules:
  - id: nodes-kept
    title: The nodes keep their labels and taints
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints]}
  - id: workloads-kept
    title: analytics keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/analytics, namespace: data, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/analytics, namespace: data}

answers:
  - name: preferred-then-required
    passes: true
    run: |
      kubectl patch deployment analytics -n data --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: memory, value: <<size>>, effect: NoSchedule}
            affinity:
              nodeAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                  - weight: 100
                    preference:
                      matchExpressions:
                        - {key: memory, operator: In, values: [<<size>>]}'

      kubectl patch deployment analytics -n data --patch '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                    - matchExpressions:
                        - {key: memory, operator: In, values: [<<size>>]}'

      answer where none

  - name: exists-then-selector
    passes: true
    run: |
      k patch deploy analytics -n data -p 'spec: {template: {spec: {tolerations: [{key: memory, operator: Exists}], affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: memory, operator: Exists}]}}]}}}}}'
      k patch deploy analytics -n data -p 'spec: {template: {spec: {affinity: null, nodeSelector: {memory: <<size>>}}}}'
      answer where None

  - name: no-toleration
    fails: [prefers]
    run: |
      k patch deploy analytics -n data -p 'spec: {template: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: memory, operator: In, values: [<<size>>]}]}}]}}}}}'

  - name: toleration-only
    fails: [prefers]
    run: |
      k patch deploy analytics -n data -p 'spec: {template: {spec: {tolerations: [{key: memory, operator: Exists}]}}}'

  - name: never-required
    fails: [requires]
    run: |
      k patch deploy analytics -n data -p 'spec: {template: {spec: {tolerations: [{key: memory, operator: Exists}], affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: memory, operator: In, values: [<<size>>]}]}}]}}}}}'
