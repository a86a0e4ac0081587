format: 1
id: first-taint
title: Your first taint
summary: Read, add, change and remove taints, and see whom they affect.
track: scheduling
order: 10
domain: workloads
covers: [taints]
minutes: 8
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  key: [repair, testing, reserved]
  pick: [{node: worker-1, other: worker-2}, {node: worker-2, other: worker-1}]

setup:
  - node: {name: <<pick.other>>, cordon: true}
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/resident, namespace: lab, onlyOn: [<<pick.node>>]}
  - node: {name: <<pick.other>>, cordon: false}

steps:
  - title: Look first
    brief: |
      One node has a taint already. This lists them all:

      ```sh
      kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
      ```
    checks:
      - id: key
        title: What is the key of the taint on cp-1?
        question:
          select: {of: node/cp-1, value: "object.spec.taints.map(t, t.key)"}
        hints:
          - Give the key alone, with no effect. It has a `/` in it.
      - id: open
        title: On which nodes can a pod with no tolerations be scheduled?
        question:
          nodesFor: {pod: {}}
        hints:
          - Any node will do for the scheduler, unless something stands against it.

  - title: Add a taint
    brief: Give `<<pick.node>>` the taint `<<key>>=soon:NoSchedule`.
    checks:
      - id: added
        title: <<pick.node>> has the taint <<key>>=soon:NoSchedule
        tainted: {node: <<pick.node>>, taint: "<<key>>=soon:NoSchedule"}
        hints:
          - "`kubectl taint node NAME key=value:Effect`"

  - title: See what it did
    brief: The pods of `resident`, in the namespace `lab`, tolerate nothing. Where are they now?
    checks:
      - id: residents
        title: On which nodes do resident's pods run?
        question:
          select: {of: pods, namespace: lab, selector: app=resident, value: object.spec.nodeName}
          live: true
        hints:
          - "`kubectl get pods -n lab -o wide`"

  - title: Change it, and add more
    brief: |
      Try to add `<<key>>=now:NoSchedule`, and read the error. Then make it work.

      In one more command, add both `<<key>>=now:PreferNoSchedule` and `owner=ops:NoSchedule`.
    checks:
      - id: changed
        title: The value has changed to now
        tainted: {node: <<pick.node>>, taint: "<<key>>=now:NoSchedule"}
        hints:
          - A node has one taint for each key and effect. Replacing it takes `--overwrite`.
      - id: more
        title: <<pick.node>> has the two further taints
        all:
          - tainted: {node: <<pick.node>>, taint: "<<key>>=now:PreferNoSchedule"}
          - tainted: {node: <<pick.node>>, taint: "owner=ops:NoSchedule"}
        hints:
          - List the taints one after another, with spaces between.

  - title: Take it off
    brief: Remove both `<<key>>` taints, and leave `owner`.
    checks:
      - id: removed
        title: Only owner=ops:NoSchedule is left on <<pick.node>>
        all:
          - untainted: {node: <<pick.node>>, key: <<key>>}
          - tainted: {node: <<pick.node>>, taint: "owner=ops:NoSchedule"}
        hints:
          - "`key:Effect-` removes one taint, and `key-` removes that key under every effect."

rules:
  - id: residents-stay
    title: resident's pods are left alone
    undisturbed: {of: deployment/resident, namespace: lab}
  - id: others-kept
    title: The other nodes' taints end as they began
    unchanged: {of: nodes, except: [<<pick.node>>], fields: [spec.taints]}

answers:
  - name: kubectl-taint
    passes: true
    run: |
      kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
      answer key node-role.kubernetes.io/control-plane
      answer open worker-1 worker-2

      kubectl taint node <<pick.node>> <<key>>=soon:NoSchedule

      kubectl get pods -n lab -o wide
      answer residents <<pick.node>>

      kubectl taint node <<pick.node>> <<key>>=now:NoSchedule --overwrite
      kubectl taint node <<pick.node>> <<key>>=now:PreferNoSchedule owner=ops:NoSchedule

      kubectl taint node <<pick.node>> <<key>>-

  - name: patched
    passes: true
    run: |
      answer key $(k get node cp-1 -o jsonpath='{.spec.taints[*].key}')
      answer open "node/worker-2, node/worker-1"
      k patch node <<pick.node>> -p 'spec: {taints: [{key: <<key>>, value: soon, effect: NoSchedule}]}'
      answer residents $(k get pods -n lab -o jsonpath='{..nodeName}')
      k patch node <<pick.node>> -p 'spec: {taints: [{key: owner, value: ops, effect: NoSchedule}, {key: <<key>>, value: now, effect: NoSchedule}, {key: <<key>>, value: now, effect: PreferNoSchedule}]}'
      k taint node <<pick.node>> <<key>>:NoSchedule- <<key>>=now:PreferNoSchedule-

  - name: every-node-named
    fails: [open]
    run: |
      answer key node-role.kubernetes.io/control-plane
      answer open cp-1 worker-1 worker-2

  - name: straight-to-the-end
    fails: [added]
    run: |
      answer key node-role.kubernetes.io/control-plane
      answer open worker-1 worker-2
      k taint node <<pick.node>> owner=ops:NoSchedule

  - name: no-execute
    fails: [added, residents-stay]
    run: |
      answer key node-role.kubernetes.io/control-plane
      answer open worker-1 worker-2
      k taint node <<pick.node>> <<key>>=soon:NoExecute

  - name: no-overwrite
    fails: [changed]
    run: |
      answer key node-role.kubernetes.io/control-plane
      answer open worker-1 worker-2
      k taint node <<pick.node>> <<key>>=soon:NoSchedule
      answer residents <<pick.node>>
      k taint node <<pick.node>> <<key>>=now:NoSchedule
      k taint node <<pick.node>> <<key>>=now:PreferNoSchedule owner=ops:NoSchedule
