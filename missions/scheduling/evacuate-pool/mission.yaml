format: 1
id: evacuate-pool
title: Everybody out
summary: Clear a whole pool with one NoExecute taint, and keep its monitoring alive.
track: scheduling
order: 190
domain: workloads
covers: [no-execute, daemonset]
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  rack: [r7, r12, r31]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: old-1, labels: {rack: <<rack>>}}
  - {name: old-2, labels: {rack: <<rack>>}}
  - {name: new-1, labels: {rack: r40}}

setup:
  - node: {name: new-1, cordon: true}
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, notOn: [new-1]}
        - running: {of: daemonset/meter, namespace: shop, onEach: [old-1, old-2]}
  - node: {name: new-1, cordon: false}

checks:
  - id: evacuated
    title: The taint retired=true:NoExecute is on the whole rack, and has moved web to new-1
    points: 2
    all:
      - tainted: {node: old-1, taint: "retired=true:NoExecute"}
      - tainted: {node: old-2, taint: "retired=true:NoExecute"}
      - removed: {of: deployment/web, namespace: shop, by: taint}
      - running: {of: deployment/web, namespace: shop, onlyOn: [new-1]}
    hints:
      - Taint them together, with `-l`. One at a time, the first node's pods may flee to the second.

  - id: metered
    title: meter tolerates the taint, and runs on the old nodes too
    all:
      - tolerates: {of: daemonset/meter, namespace: shop, taints: ["retired=true:NoExecute"]}
      - running: {of: daemonset/meter, namespace: shop, onEach: [old-1, old-2, new-1]}
    hints:
      - A DaemonSet's automatic tolerations cover Kubernetes' own taints, and none of yours.

rules:
  - id: others-kept
    title: cp-1 and new-1 keep their taints, and no node is removed
    unchanged: {of: nodes, except: [old-1, old-2], fields: [spec.taints]}
  - id: workloads-kept
    title: web and meter keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/web, namespace: shop}
      - unchanged: {of: daemonset/meter, namespace: shop, fields: [spec.template.spec.containers.image]}
      - scheduled: {of: daemonset/meter, namespace: shop}

answers:
  - name: agent-first
    passes: true
    run: |
      # First, or the taint takes meter's pods too.
      kubectl patch daemonset meter -n shop --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: retired, operator: Exists}'
      kubectl rollout status daemonset meter -n shop --timeout 1m

      kubectl taint node -l rack=<<rack>> retired=true:NoExecute

  - name: node-by-node-and-agent-after
    passes: true
    run: |
      for node in old-1 old-2; do k taint node $node retired=true:NoExecute; done
      until pod=$(k get pods -n shop -l app=web --field-selector spec.nodeName=new-1 -o name | grep -m1 .); do :; done
      k delete $pod -n shop
      k patch ds/meter -n shop -p 'spec: {template: {spec: {tolerations: [{operator: Exists, effect: NoExecute}]}}}'

  - name: meter-forgotten
    fails: [metered]
    run: k taint node -l rack=<<rack>> retired=true:NoExecute

  - name: no-schedule
    fails: [evacuated]
    run: |
      k patch ds/meter -n shop -p 'spec: {template: {spec: {tolerations: [{key: retired, operator: Exists}]}}}'
      k taint node -l rack=<<rack>> retired=true:NoSchedule

  - name: every-node
    fails: [evacuated, others-kept]
    run: |
      k patch ds/meter -n shop -p 'spec: {template: {spec: {tolerations: [{key: retired, operator: Exists}]}}}'
      k taint node -l rack retired=true:NoExecute
