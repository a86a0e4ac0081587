format: 1
id: drain
title: Cordon, drain, uncordon
summary: Empty a node for an upgrade without breaking a disruption budget.
track: scheduling
order: 140
domain: architecture
covers: [drain, disruption-budget]
minutes: 9
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  pick: [{node: worker-1, other: worker-2}, {node: worker-2, other: worker-1}]

setup:
  - node: {name: <<pick.other>>, cordon: true}
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/api, namespace: shop, onlyOn: [<<pick.node>>]}
  - node: {name: <<pick.other>>, cordon: false}

steps:
  - title: Cordon
    brief: Close `<<pick.node>>` to new pods, and then look at its taints.
    checks:
      - id: cordoned
        title: <<pick.node>> is cordoned
        matches: {of: node/<<pick.node>>, manifest: {spec: {unschedulable: true}}}
      - id: mirror
        title: What is the key of the taint that followed?
        question:
          select: {of: node/<<pick.node>>, value: "object.spec.taints.map(t, t.key)"}
          live: true

  - title: Drain
    brief: |
      Move `api` off the node with `kubectl drain`. It will not go through at first: read what it says.
      You may add replicas, but the disruption budget stays as it is.
    checks:
      - id: drained
        title: api was drained from <<pick.node>>, and is Ready elsewhere
        points: 3
        all:
          - removed: {of: deployment/api, namespace: shop, node: <<pick.node>>, by: drain}
          - running: {of: deployment/api, namespace: shop, notOn: [<<pick.node>>]}
        hints:
          - A DaemonSet's pod would come straight back, so drain wants to be told to leave it.
          - "`kubectl get pdb -n shop` shows how many disruptions are allowed. What would make that 1?"

  - title: Uncordon
    brief: The upgrade is done. Open the node again.
    checks:
      - id: open
        title: An ordinary pod can be scheduled on <<pick.node>>
        placement: {pod: {}, can: [<<pick.node>>]}
        hints:
          - Removing the taint does no good while the field that it mirrors is set.

rules:
  - id: budget-kept
    title: The disruption budget is never edited or replaced. Only a reset undoes that
    unchanged: {of: pdb/api, namespace: shop, fields: [metadata.uid, metadata.generation]}
  - id: api-kept
    title: api keeps its image and labels, and at least 2 replicas
    all:
      - unchanged: {of: deployment/api, namespace: shop, fields: [spec.template.spec.containers.image, spec.selector]}
      - matches: {of: deployment/api, namespace: shop, cel: object.spec.replicas >= 2, wanted: at least 2}

answers:
  - name: scaled-then-drained
    passes: true
    run: |
      # Optional in real life, since drain begins with a cordon.
      kubectl cordon <<pick.node>>
      kubectl get node <<pick.node>> -o jsonpath='{.spec.taints}'
      answer mirror node.kubernetes.io/unschedulable

      # The budget wants 2 of 2 available, which allows no eviction. A third pod makes room.
      kubectl scale deployment api -n shop --replicas 3
      kubectl drain <<pick.node>> --ignore-daemonsets --timeout 40s

      kubectl uncordon <<pick.node>>

  - name: by-field-and-eviction-api
    passes: true
    run: |
      k patch node <<pick.node>> -p 'spec: {unschedulable: true}'
      answer mirror node.kubernetes.io/unschedulable
      k scale deploy api -n shop --replicas 4
      k wait pdb api -n shop --for 'jsonpath={.status.disruptionsAllowed}=2' --timeout 1m
      for pod in $(k get pods -n shop -l app=api --field-selector spec.nodeName=<<pick.node>> -o jsonpath='{.items[*].metadata.name}'); do
        echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"'$pod'"}}' | k create --raw /api/v1/namespaces/shop/pods/$pod/eviction -f -
      done
      k patch node <<pick.node>> -p 'spec: {unschedulable: false}'

  - name: eviction-disabled
    fails: [drained]
    run: |
      k cordon <<pick.node>>
      answer mirror node.kubernetes.io/unschedulable
      k drain <<pick.node>> --ignore-daemonsets --disable-eviction

  - name: no-execute
    fails: [drained]
    run: |
      k cordon <<pick.node>>
      answer mirror node.kubernetes.io/unschedulable
      k taint node <<pick.node>> upgrade:NoExecute

  - name: budget-deleted-and-only-the-taint-removed
    fails: [open, budget-kept]
    run: |
      k cordon <<pick.node>>
      answer mirror node.kubernetes.io/unschedulable
      k delete pdb api -n shop
      k drain <<pick.node>> --ignore-daemonsets --timeout 1m
      k taint node <<pick.node>> node.kubernetes.io/unschedulable-

  - name: budget-lifted-for-a-moment-and-api-deleted
    fails: [budget-kept, api-kept]
    run: |
      k cordon <<pick.node>>
      answer mirror node.kubernetes.io/unschedulable
      k patch pdb api -n shop -p 'spec: {minAvailable: 0}'
      k drain <<pick.node>> --ignore-daemonsets --timeout 1m
      k patch pdb api -n shop -p 'spec: {minAvailable: 2}'
      k uncordon <<pick.node>>
      k delete deploy api -n shop
