format: 1
id: team-pool
title: A pool for one team
summary: Reserve two nodes with one command, beside a system pool that is not yours.
track: scheduling
order: 180
domain: workloads
covers: [taints, node-selector]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  team: [search, payments, maps]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: system-1, labels: {pool: system}, taints: ["CriticalAddonsOnly=true:NoSchedule"]}
  - {name: worker-1, labels: {pool: shared}}
  - {name: worker-2, labels: {pool: <<team>>}}
  - {name: worker-3, labels: {pool: <<team>>}}

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/indexer, namespace: <<team>>}
        - placement: {pod: {}, can: [worker-2, worker-3]}

checks:
  - id: reserved
    title: Every node of the pool has the taint team=<<team>>:NoSchedule
    matches:
      of: nodes
      selector: pool=<<team>>
      manifest:
        spec:
          taints: [{key: team, value: <<team>>, effect: NoSchedule}]
    hints:
      - "`kubectl taint` takes `-l`, as `kubectl get` does."

  - id: inside
    title: indexer can use both nodes of the pool, and no other
    points: 2
    all:
      - placement: {of: deployment/indexer, namespace: <<team>>, only: [worker-2, worker-3]}
      - running: {of: deployment/indexer, namespace: <<team>>, onlyOn: [worker-2, worker-3]}
    hints:
      - Select the pool by its label, not a node by its name.

rules:
  - id: others-kept
    title: All nodes keep their labels, and those outside the pool their taints
    all:
      - unchanged: {of: nodes, fields: [metadata.labels, spec.unschedulable]}
      - unchanged: {of: nodes, except: [worker-2, worker-3], fields: [spec.taints]}
  - id: system-pool
    title: indexer does not tolerate the system pool's taint
    tolerates: {of: deployment/indexer, namespace: <<team>>, not: ["CriticalAddonsOnly=true:NoSchedule"]}
  - id: workloads-kept
    title: indexer keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/indexer, namespace: <<team>>, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/indexer, namespace: <<team>>}

answers:
  - name: by-selector
    passes: true
    run: |
      kubectl get nodes -L pool
      kubectl taint node -l pool=<<team>> team=<<team>>:NoSchedule

      kubectl patch deployment indexer -n <<team>> --patch '
      spec:
        template:
          spec:
            nodeSelector: {pool: <<team>>}
            tolerations:
              - {key: team, value: <<team>>, effect: NoSchedule}'

  - name: by-name-and-exclusion
    passes: true
    run: |
      k taint node worker-2 worker-3 team=<<team>>:NoSchedule
      k patch deploy indexer -n <<team>> -p 'spec: {template: {spec: {tolerations: [{key: team, operator: Exists}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: NotIn, values: [shared]}]}]}}}}}}'

  - name: one-node-of-two
    fails: [reserved, inside]
    run: |
      k taint node worker-2 team=<<team>>:NoSchedule
      k patch deploy indexer -n <<team>> -p 'spec: {template: {spec: {tolerations: [{key: team, operator: Exists}], nodeSelector: {kubernetes.io/hostname: worker-2}}}}'

  - name: toleration-only
    fails: [inside]
    run: |
      k taint node -l pool=<<team>> team=<<team>>:NoSchedule
      k patch deploy indexer -n <<team>> -p 'spec: {template: {spec: {tolerations: [{key: team, operator: Exists}]}}}'

  - name: pool-emptied-and-wildcard
    fails: [reserved, others-kept, system-pool]
    run: |
      k label node worker-2 worker-3 pool=mine --overwrite
      k patch deploy indexer -n <<team>> -p 'spec: {template: {spec: {tolerations: [{operator: Exists}], nodeSelector: {pool: mine}}}}'
