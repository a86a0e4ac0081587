format: 1
id: dead-node
title: When a node goes silent
summary: Tune the two default tolerations, and then watch a node really stop.
track: scheduling
order: 120
domain: workloads
covers: [failed-node, no-execute]
minutes: 10
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  fast: [5, 10]
  slow: [3600, 7200]

setup:
  - node: {name: worker-2, cordon: true}
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, onlyOn: [worker-1]}
        - running: {of: statefulset/db, namespace: shop, onlyOn: [worker-1]}

steps:
  - title: Tolerations that nobody wrote
    brief: Neither template has a toleration. Look at the pod `db-0` itself.
    checks:
      - id: keys
        title: Which keys does db-0 tolerate?
        question:
          select: {of: pod/db-0, namespace: shop, value: "object.spec.tolerations.map(t, t.key)"}
        hints:
          - "`kubectl get pod db-0 -n shop -o jsonpath='{.spec.tolerations}'`"
      - id: seconds
        title: For how many seconds?
        question:
          select: {of: pod/db-0, namespace: shop, value: "object.spec.tolerations.map(t, t.tolerationSeconds)"}

  - title: Choose your own times
    brief: |
      Under either of those two taints:

      - `web` holds no data, and must leave after <<fast>> seconds.
      - `db` is costly to move, and must wait at least <<slow>> seconds.

      Both stay on `worker-1` for now, so leave the cordon on `worker-2`.
    checks:
      - id: web-fast
        title: web runs on worker-1, and would leave after <<fast>> seconds
        all:
          - tolerates:
              of: deployment/web
              namespace: shop
              taints: &both ["node.kubernetes.io/not-ready:NoExecute", "node.kubernetes.io/unreachable:NoExecute"]
              minSeconds: <<fast>>
              maxSeconds: <<fast>>
          - running: {of: deployment/web, namespace: shop, onlyOn: [worker-1]}
        hints:
          - Write both tolerations into the template, each with `effect` and `tolerationSeconds`. A default is added only where yours is missing.
      - id: db-slow
        title: db runs on worker-1, and would wait at least <<slow>> seconds
        all:
          - tolerates: {of: statefulset/db, namespace: shop, taints: *both, minSeconds: <<slow>>}
          - running: {of: statefulset/db, namespace: shop, onlyOn: [worker-1]}

  - title: The plug is pulled
    brief: |
      `worker-2` is back, and the kubelet of `worker-1` has just stopped. The control plane takes about 50 seconds to notice. Leave the pods alone, and watch the map, or these in a terminal tab each:

      ```sh
      kubectl get nodes --watch
      ```

      ```sh
      kubectl get pods -n shop -o wide --watch
      ```
    setup:
      - node: {name: worker-2, cordon: false}
      - node: {name: worker-1, heartbeat: stopped}
      - expect:
          tainted: {node: worker-1, taint: "node.kubernetes.io/unreachable:NoExecute"}
    checks:
      - id: failed-over
        title: The taint has evicted web, which now runs on worker-2, while db waits
        all:
          - evicted: {of: deployment/web, namespace: shop, node: worker-1, taint: "node.kubernetes.io/unreachable:NoExecute", afterSeconds: <<fast>>}
          - running: {of: deployment/web, namespace: shop, onlyOn: [worker-2]}
          - matches: {of: pod/db-0, namespace: shop, manifest: {spec: {nodeName: worker-1}}}
        hints:
          - There is nothing to do here but wait. If a pod was deleted meanwhile, or db's time has run out, reset the cluster.
      - id: effects
        title: With which effects has worker-1 been tainted?
        question:
          select: {of: node/worker-1, value: "object.spec.taints.map(t, t.effect)"}
          live: true

rules:
  - id: workloads-kept
    title: web and db keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/web, namespace: shop}
      - unchanged: {of: statefulset/db, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: statefulset/db, namespace: shop}

answers:
  - name: both-templates
    passes: true
    run: |
      kubectl get pod db-0 -n shop -o jsonpath='{.spec.tolerations}'
      answer keys node.kubernetes.io/not-ready node.kubernetes.io/unreachable
      answer seconds 300

      kubectl patch deployment web -n shop --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}'
      kubectl patch statefulset db -n shop --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <<slow>>}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: <<slow>>}'

      kubectl get node worker-1 -o jsonpath='{.spec.taints}'
      answer effects NoSchedule NoExecute

  - name: keyless-and-unlimited
    passes: true
    run: |
      answer keys node.kubernetes.io/not-ready node.kubernetes.io/unreachable
      answer seconds 300
      k patch sts/db -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}]}}}'
      k patch deploy web -n shop -p 'spec: {template: {spec: {tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}]}}}'
      answer effects $(k get node worker-1 -o jsonpath='{.spec.taints[*].effect}')

  - name: not-ready-only
    fails: [web-fast, db-slow]
    run: |
      answer keys node.kubernetes.io/not-ready node.kubernetes.io/unreachable
      answer seconds 300
      k patch deploy web -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}]}}}'

  - name: minutes-for-seconds
    fails: [db-slow]
    run: |
      answer keys node.kubernetes.io/not-ready node.kubernetes.io/unreachable
      answer seconds 300
      k patch deploy web -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: <<fast>>}]}}}'
      k patch sts/db -n shop -p 'spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}]}}}'

  - name: read-from-the-template
    fails: [keys, seconds]
    run: |
      answer keys none
      answer seconds none
