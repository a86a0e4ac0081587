format: 1
id: soft-taint
title: Ask nicely first
summary: Wind a node down with PreferNoSchedule, see it overruled, and then close it.
track: scheduling
order: 80
domain: workloads
covers: [taints]
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  key: [retiring, ageing]
  pick: [{old: worker-1, new: worker-2}, {old: worker-2, new: worker-1}]

setup:
  - node: {name: <<pick.new>>, cordon: true}
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/legacy, namespace: shop, onlyOn: [<<pick.old>>]}
  - node: {name: <<pick.new>>, cordon: false}

steps:
  - title: Discourage
    brief: Taint `<<pick.old>>` with the key `<<key>>` and no value, so that new pods avoid it but can still use it.
    checks:
      - id: soft
        title: <<pick.old>> has a soft <<key>> taint, and is still open
        all:
          - tainted: {node: <<pick.old>>, taint: "<<key>>:PreferNoSchedule"}
          - placement: {pod: {}, can: [<<pick.old>>]}
        hints:
          - With no value, a taint is written `key:Effect`.

  - title: An emergency
    brief: |
      `<<pick.new>>` has just been cordoned for a reboot, and the Deployment `rush` was created meanwhile, in the namespace `shop`.
      It tolerates nothing.
    setup:
      - node: {name: <<pick.new>>, cordon: true}
      - apply: rush.yaml
      - expect:
          running: {of: deployment/rush, namespace: shop}
    checks:
      - id: landed
        title: On which nodes did rush's pods land?
        question:
          select: {of: pods, namespace: shop, selector: app=rush, value: object.spec.nodeName}
          live: true
        hints:
          - "`kubectl get pods -n shop -o wide`"

  - title: Close it
    brief: |
      `<<pick.new>>` is back. Replace the soft taint by a `NoSchedule` one with the same key, and move `rush` off `<<pick.old>>`.
      `legacy` stays where it is.
    setup:
      - node: {name: <<pick.new>>, cordon: false}
    checks:
      - id: hard
        title: <<pick.old>> has <<key>>:NoSchedule in place of the soft taint
        all:
          - tainted: {node: <<pick.old>>, taint: "<<key>>:NoSchedule"}
          - untainted: {node: <<pick.old>>, key: <<key>>, effect: PreferNoSchedule}
        hints:
          - Another effect makes another taint, so `--overwrite` does not replace it. Add one, and remove the other.
      - id: moved
        title: rush runs on <<pick.new>>
        running: {of: deployment/rush, namespace: shop, onlyOn: [<<pick.new>>]}
        hints:
          - Neither effect moves a running pod. `kubectl rollout restart` does.

rules:
  - id: legacy-stays
    title: legacy's pods are left alone
    undisturbed: {of: deployment/legacy, namespace: shop}

answers:
  - name: soft-then-hard
    passes: true
    run: |
      kubectl taint node <<pick.old>> <<key>>:PreferNoSchedule

      kubectl get pods -n shop -o wide
      answer landed <<pick.old>>

      kubectl taint node <<pick.old>> <<key>>:NoSchedule <<key>>:PreferNoSchedule-
      kubectl rollout restart deployment rush -n shop

  - name: patched-and-deleted
    passes: true
    run: |
      k patch node <<pick.old>> -p 'spec: {taints: [{key: <<key>>, effect: PreferNoSchedule}]}'
      answer landed $(k get pods -n shop -l app=rush -o jsonpath='{..nodeName}')
      k patch node <<pick.old>> --type json -p '[{"op":"replace","path":"/spec/taints/0/effect","value":"NoSchedule"}]'
      k delete pod -n shop -l app=rush

  - name: hard-at-once
    fails: [soft]
    run: k taint node <<pick.old>> <<key>>:NoSchedule <<key>>:PreferNoSchedule

  - name: both-effects-left
    fails: [hard, moved]
    run: |
      k taint node <<pick.old>> <<key>>:PreferNoSchedule
      answer landed <<pick.old>>
      k taint node <<pick.old>> <<key>>:NoSchedule --overwrite

  - name: everyone-evicted
    fails: [legacy-stays]
    run: |
      k taint node <<pick.old>> <<key>>:PreferNoSchedule
      answer landed <<pick.old>>
      k taint node <<pick.old>> <<key>>:NoSchedule <<key>>:NoExecute <<key>>:PreferNoSchedule-
