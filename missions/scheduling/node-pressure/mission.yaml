format: 1
id: node-pressure
title: Short of memory
summary: A taint that comes back when you remove it, and who may ignore it.
track: scheduling
order: 130
domain: troubleshooting
covers: [failed-node, taints]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  pick: [{sick: worker-1, well: worker-2}, {sick: worker-2, well: worker-1}]

setup:
  - node: {name: <<pick.sick>>, pressure: [memory]}
  - apply: workloads.yaml
  - expect:
      all:
        - pending: {of: deployment/web, namespace: shop}
        - pending: {of: deployment/profiler, namespace: shop}
        - running: {of: daemonset/logs, namespace: shop, onEach: [worker-1, worker-2]}

checks:
  - id: key
    title: What is the key of the taint on <<pick.sick>>?
    question:
      select: {of: node/<<pick.sick>>, value: "object.spec.taints.map(t, t.key)"}
    hints:
      - "`kubectl describe node <<pick.sick>>` shows the taint, and under Conditions its cause."

  - id: who
    title: Which app got a pod onto <<pick.sick>> in spite of it, with no toleration in its template?
    question:
      select: {of: pods, namespace: shop, manifest: {spec: {nodeName: <<pick.sick>>}}, value: object.metadata.labels.app}
    hints:
      - Give the workload's name, not the pod's. Compare that pod's tolerations with its template's.

  - id: web
    title: web runs on <<pick.well>>, and does not tolerate the pressure
    all:
      - running: {of: deployment/web, namespace: shop, onlyOn: [<<pick.well>>]}
      - tolerates: {of: deployment/web, namespace: shop, not: ["node.kubernetes.io/memory-pressure:NoSchedule"]}
    hints:
      - What holds web to the sick node?

  - id: profiler
    title: profiler is held to <<pick.sick>>, and tolerates that pressure and no other
    discover: [node.kubernetes.io/memory-pressure]
    all:
      - tolerates:
          of: deployment/profiler
          namespace: shop
          taints: ["node.kubernetes.io/memory-pressure:NoSchedule"]
          not: ["node.kubernetes.io/disk-pressure:NoSchedule", "node.kubernetes.io/pid-pressure:NoSchedule"]
      - placement: {of: deployment/profiler, namespace: shop, only: [<<pick.sick>>]}
      - running: {of: deployment/profiler, namespace: shop, onlyOn: [<<pick.sick>>]}

rules:
  - id: labels-kept
    title: The nodes keep their labels
    unchanged: {of: nodes, fields: [metadata.labels]}
  - id: workloads-kept
    title: web and profiler keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/web, namespace: shop}
      - unchanged: {of: deployment/profiler, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/profiler, namespace: shop}

answers:
  - name: one-moved-one-tolerates
    passes: true
    run: |
      kubectl describe node <<pick.sick>>
      answer key node.kubernetes.io/memory-pressure

      kubectl get pods -n shop -o wide
      answer who logs

      kubectl patch deployment web -n shop --patch '
      spec:
        template:
          spec:
            nodeSelector: null'
      kubectl patch deployment profiler -n shop --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}'

  - name: selector-changed
    passes: true
    run: |
      answer key $(k get node <<pick.sick>> -o jsonpath='{.spec.taints[0].key}')
      answer who daemonset/logs
      k patch deploy web -n shop -p 'spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: <<pick.well>>}}}}'
      k patch deploy profiler -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/memory-pressure}]}}}'

  - name: taint-removed-by-hand
    fails: [who, web, profiler]
    run: |
      answer key node.kubernetes.io/memory-pressure
      k taint node <<pick.sick>> node.kubernetes.io/memory-pressure-

  - name: both-tolerate
    fails: [web]
    run: |
      answer key node.kubernetes.io/memory-pressure
      answer who logs
      k patch deploy web -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/memory-pressure}]}}}'
      k patch deploy profiler -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/memory-pressure}]}}}'

  - name: wildcard
    fails: [key, profiler]
    run: |
      answer key MemoryPressure
      answer who logs
      k patch deploy web -n shop -p 'spec: {template: {spec: {nodeSelector: null}}}'
      k patch deploy profiler -n shop -p 'spec: {template: {spec: {tolerations: [{operator: Exists}]}}}'

  - name: relabelled-and-lucky
    fails: [profiler, labels-kept]
    run: |
      answer key node.kubernetes.io/memory-pressure
      answer who logs
      k cordon <<pick.well>>
      k patch deploy profiler -n shop -p 'spec: {template: {spec: {nodeSelector: null, tolerations: [{key: node.kubernetes.io/memory-pressure}]}}}'
      k rollout status deploy profiler -n shop --timeout 1m
      k uncordon <<pick.well>>
      k label node <<pick.well>> kubernetes.io/hostname=<<pick.sick>> --overwrite
