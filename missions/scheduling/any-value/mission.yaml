format: 1
id: any-value
title: One key, or all of them
summary: Use Exists for every value of a key, and a wildcard for an agent that must go everywhere.
track: scheduling
order: 50
domain: workloads
covers: [taints, daemonset]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  key: [team, tenant, project]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, taints: ["<<key>>=red:NoSchedule"]}
  - {name: worker-2, taints: ["<<key>>=blue:NoExecute"]}

setup:
  - apply: workloads.yaml
  - expect:
      pending: {of: deployment/backup, namespace: ops}

checks:
  - id: backup
    title: backup is Ready, and tolerates every <<key>> taint, but not any taint
    all:
      - tolerates:
          of: deployment/backup
          namespace: ops
          taints: ["<<key>>=red:NoSchedule", "<<key>>=blue:NoExecute", "<<key>>=green:NoSchedule", "<<key>>=violet:NoExecute", "<<key>>:PreferNoSchedule"]
          not: ["quarantine=true:NoSchedule", "quarantine=true:NoExecute", "node-role.kubernetes.io/control-plane:NoSchedule"]
      - running: {of: deployment/backup, namespace: ops}
    hints:
      - A list of today's values will not cover tomorrow's. Which operator ignores the value?
      - Leave `effect` out, and it matches all three.

  - id: agent
    title: watchman runs on every node, and tolerates any taint that may come
    discover: [unforeseen, example.com/unheard-of]
    all:
      - tolerates: {of: daemonset/watchman, namespace: ops, taints: ["unforeseen:NoSchedule", "example.com/unheard-of=yes:NoExecute"]}
      - running: {of: daemonset/watchman, namespace: ops, onEach: [cp-1, worker-1, worker-2]}
    hints:
      - With `Exists`, the key can be left out too.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: workloads-kept
    title: backup and watchman keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/backup, namespace: ops, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/backup, namespace: ops}
      - unchanged: {of: daemonset/watchman, namespace: ops, fields: [spec.template.spec.containers.image]}
      - scheduled: {of: daemonset/watchman, namespace: ops}

answers:
  - name: exists
    passes: true
    run: |
      # Any value and any effect, of one key.
      kubectl patch deployment backup -n ops --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: <<key>>, operator: Exists}'

      # Any key as well.
      kubectl patch daemonset watchman -n ops --patch '
      spec:
        template:
          spec:
            tolerations:
              - operator: Exists'

  - name: effect-by-effect
    passes: true
    run: |
      k patch deploy backup -n ops -p 'spec: {template: {spec: {tolerations: [{key: <<key>>, operator: Exists, effect: NoExecute}, {key: <<key>>, operator: Exists, effect: PreferNoSchedule}, {key: <<key>>, operator: Exists, effect: NoSchedule}]}}}'
      k patch ds/watchman -n ops -p 'spec: {template: {spec: {tolerations: [{operator: Exists, effect: NoSchedule}, {operator: Exists, effect: NoExecute}]}}}'

  - name: todays-values
    fails: [backup, agent]
    run: |
      k patch deploy backup -n ops -p 'spec: {template: {spec: {tolerations: [{key: <<key>>, value: red}, {key: <<key>>, value: blue}]}}}'
      k patch ds/watchman -n ops -p 'spec: {template: {spec: {tolerations: [{key: <<key>>, operator: Exists}, {key: node-role.kubernetes.io/control-plane, operator: Exists}]}}}'

  - name: wildcard-for-both
    fails: [backup]
    run: |
      k patch deploy backup -n ops -p 'spec: {template: {spec: {tolerations: [{operator: Exists}]}}}'
      k patch ds/watchman -n ops -p 'spec: {template: {spec: {tolerations: [{operator: Exists}]}}}'

  - name: one-effect-only
    fails: [backup, agent]
    run: |
      k patch deploy backup -n ops -p 'spec: {template: {spec: {tolerations: [{key: <<key>>, operator: Exists, effect: NoSchedule}]}}}'
      k patch ds/watchman -n ops -p 'spec: {template: {spec: {tolerations: [{operator: Exists, effect: NoSchedule}]}}}'
