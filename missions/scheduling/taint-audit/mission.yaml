format: 1
id: taint-audit
title: Who left these here?
summary: List the taints that nobody can account for, and remove just those.
track: scheduling
order: 200
domain: troubleshooting
covers: [taints, report]
minutes: 8
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  stray: [test-42, tmp-debug, trial]
  key: [{kept: licensed, blanket: freeze}, {kept: regulated, blanket: hold}]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, taints: ["<<key.blanket>>=true:NoSchedule"]}
  - {name: worker-2, taints: ["<<key.blanket>>=true:NoSchedule", "<<stray>>:PreferNoSchedule"]}
  - {name: worker-3, taints: ["<<key.blanket>>=true:NoSchedule", "<<key.blanket>>=true:NoExecute", "<<key.kept>>=true:NoSchedule"]}

setup:
  - apply: workloads.yaml
  - expect:
      pending: {of: deployment/web, namespace: shop}

checks:
  - id: listed
    title: undocumented.txt names the key of each taint that had no recorded purpose
    file:
      path: undocumented.txt
      lists:
        select:
          of: nodes
          selector: "!node-role.kubernetes.io/control-plane"
          value: "object.spec.taints.map(t, t.key).filter(key, !('purpose/' + key in object.metadata.annotations))"
    hints:
      - "`grep Taints` on `kubectl describe` shows only each node's first. Use `-o custom-columns=NAME:.metadata.name,KEYS:.spec.taints[*].key`."

  - id: idle
    title: One taint could never keep a pod out. What is its key?
    question:
      select: {of: nodes, value: "object.spec.taints.filter(t, t.effect == 'PreferNoSchedule').map(t, t.key)"}
    hints:
      - Look at the effects.

  - id: cleared
    title: Those taints are gone, and web is Ready
    points: 2
    all:
      - untainted: {key: <<key.blanket>>}
      - untainted: {key: <<stray>>}
      - running: {of: deployment/web, namespace: shop}
    hints:
      - "`key-` removes a key under every effect. kubectl complains of each node that lacks it, and carries on."

rules:
  - id: documented-kept
    title: The control plane's taint and the documented ones stay
    all:
      - unchanged: {of: node/cp-1, fields: [spec.taints]}
      - tainted: {node: worker-3, taint: "<<key.kept>>=true:NoSchedule"}
  - id: web-kept
    title: web needs no change, and gets none
    unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec]}

answers:
  - name: listed-and-removed
    passes: true
    run: |
      kubectl get nodes -o custom-columns='NAME:.metadata.name,KEYS:.spec.taints[*].key'
      kubectl get nodes -o yaml | grep purpose/
      printf '%s\n' <<key.blanket>> <<stray>> > ~/undocumented.txt
      answer idle <<stray>>

      kubectl taint node worker-1 worker-2 worker-3 <<key.blanket>>-
      kubectl taint node worker-2 <<stray>>-

  - name: patched
    passes: true
    run: |
      k get node worker-2 -o jsonpath='{.spec.taints[*].key}' >undocumented.txt
      answer idle <<stray>>
      k patch node worker-1 worker-2 -p 'spec: {taints: []}'
      k taint node worker-3 <<key.blanket>>:NoSchedule- <<key.blanket>>:NoExecute-

  - name: first-line-only
    fails: [listed, idle, cleared]
    run: |
      echo <<key.blanket>> >undocumented.txt
      k taint node worker-1 worker-2 worker-3 <<key.blanket>>-

  - name: one-effect-left
    fails: [idle, cleared]
    run: |
      echo <<key.blanket>> <<stray>> >undocumented.txt
      k taint node worker-1 worker-2 worker-3 <<key.blanket>>:NoSchedule-
      k taint node worker-2 <<stray>>-

  - name: all-wiped
    fails: [listed, idle, documented-kept]
    run: |
      echo <<key.blanket>> <<stray>> <<key.kept>> >undocumented.txt
      k patch node worker-1 worker-2 worker-3 -p 'spec: {taints: []}'
