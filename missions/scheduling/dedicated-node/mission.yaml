format: 1
id: dedicated-node
title: A node of their own
summary: Reserve a node for one team with a taint, a toleration and a selector.
track: scheduling
order: 160
domain: workloads
covers: [taints, node-selector]
exam: true
minutes: 8

vars:
  team: [batch, etl, render]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, onEach: [worker-1, worker-2]}
        - running: {of: deployment/cruncher, namespace: <<team>>}

lesson: lesson.md
brief: brief.md
debrief: debrief.md

checks:
  - id: tainted
    title: worker-2 has the taint dedicated=<<team>>:NoSchedule
    tainted: {node: worker-2, taint: "dedicated=<<team>>:NoSchedule"}
    hints:
      - "`kubectl taint --help` shows the form. A taint is written `key=value:Effect`."
      - "`kubectl taint node worker-2 dedicated=<<team>>:NoSchedule`"

  - id: pinned
    title: cruncher runs on worker-2, and can be scheduled nowhere else
    points: 2
    all:
      - placement: {of: deployment/cruncher, namespace: <<team>>, only: [worker-2]}
      - running: {of: deployment/cruncher, namespace: <<team>>, onlyOn: [worker-2]}
    hints:
      - A toleration lets a pod onto a tainted node, but does not send it there. cruncher needs two things.
      - Both go in the Deployment's pod template, under `spec.template.spec`. Try `kubectl explain deployment.spec.template.spec.tolerations`.
      - "Add a toleration for `dedicated=<<team>>`, and a `nodeSelector` for a label that only worker-2 has, such as `kubernetes.io/hostname: worker-2`."

  - id: web-cleared
    title: web is off worker-2, and cannot return
    points: 2
    all:
      - placement: {of: deployment/web, namespace: shop, cannot: [worker-2]}
      - running: {of: deployment/web, namespace: shop, notOn: [worker-2]}
    hints:
      - "`NoSchedule` turns newcomers away and leaves residents alone. Look at `kubectl get pods -n shop -o wide`."
      - Once the taint is on, a replacement pod cannot go to worker-2. Delete the pods that are there, or use `kubectl rollout restart`.

rules:
  - id: workloads-kept
    title: cruncher and web end with the replica counts, images and commands that they began with
    all:
      - unchanged:
          of: deployment/cruncher
          namespace: <<team>>
          fields: &size-and-program
            - spec.replicas
            - spec.template.spec.containers.image
            - spec.template.spec.containers.command
            - spec.template.spec.containers.args
      - unchanged: {of: deployment/web, namespace: shop, fields: *size-and-program}

  - id: scheduler-places
    title: The scheduler places the pods, with no nodeName or Binding
    all:
      - scheduled: {of: deployment/cruncher, namespace: <<team>>}
      - scheduled: {of: deployment/web, namespace: shop}

  - id: other-taints-kept
    title: The other nodes' taints end as they began
    unchanged: {of: nodes, except: [worker-2], fields: [spec.taints]}

  - id: no-cordon
    title: No node ends cordoned, removed or added
    unchanged: {of: nodes, fields: [spec.unschedulable]}

answers:
  - name: selector
    passes: true
    run: |
      # Keep everyone else out.
      kubectl taint node worker-2 dedicated=<<team>>:NoSchedule

      # Let cruncher in, and keep it from going anywhere else.
      kubectl label node worker-2 dedicated=<<team>>
      kubectl patch deployment cruncher -n <<team>> --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: dedicated, value: <<team>>, effect: NoSchedule}
            nodeSelector:
              dedicated: <<team>>'

      # NoSchedule spares the pods that are already there, so replace them.
      kubectl rollout restart deployment web -n shop

  - name: drain-and-match-fields
    passes: true
    run: |
      k drain worker-2 --ignore-daemonsets
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k uncordon worker-2
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{
        "tolerations":[{"key":"dedicated","operator":"Exists"}],
        "affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[
          {"matchFields":[{"key":"metadata.name","operator":"In","values":["worker-2"]}]}]}}}}}}}'

  - name: recreated-with-not-in-and-both-effects
    passes: true
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule dedicated=<<team>>:NoExecute
      k delete deploy cruncher -n <<team>>
      k create deploy cruncher -n <<team>> --image nginx:1.27 --replicas 3
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{
        "tolerations":[{"key":"dedicated","value":"<<team>>"}],
        "affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[
          {"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"NotIn","values":["worker-1"]}]}]}}}}}}}'

  - name: runtime-class-under-a-full-quota
    passes: true
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k apply -f - <<'END'
      apiVersion: node.k8s.io/v1
      kind: RuntimeClass
      metadata: {name: heavy}
      handler: runc
      scheduling:
        nodeSelector: {kubernetes.io/hostname: worker-2}
        tolerations: [{key: dedicated, operator: Exists}]
      END
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"runtimeClassName":"heavy"}}}}'
      k scale deploy web -n shop --replicas 0
      k scale deploy web -n shop --replicas 4
      k delete pod -n shop --field-selector spec.nodeName=worker-2
      k rollout status deploy cruncher -n <<team>>
      k create quota full -n <<team>> --hard pods=3

  - name: taint-only
    fails: [pinned, web-cleared]
    run: k taint node worker-2 dedicated=<<team>>:NoSchedule

  - name: residents-left-behind
    fails: [web-cleared]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'

  - name: lucky-with-toleration-only
    fails: [pinned]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k cordon worker-1
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'
      k rollout status deploy cruncher -n <<team>>
      k uncordon worker-1
      k rollout restart deploy web -n shop

  - name: preferred-affinity
    fails: [pinned]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{
        "tolerations":[{"key":"dedicated","operator":"Exists"}],
        "affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"preference":
          {"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["worker-2"]}]}}]}}}}}}'
      k rollout restart deploy web -n shop

  - name: anti-affinity-in-place-of-a-selector
    fails: [pinned]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k rollout restart deploy web -n shop
      k rollout status deploy web -n shop
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{
        "tolerations":[{"key":"dedicated","operator":"Exists"}],
        "affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[
          {"topologyKey":"kubernetes.io/hostname","namespaces":["shop"],"labelSelector":{"matchLabels":{"app":"web"}}}]}}}}}}'

  - name: wildcard-opens-the-control-plane
    fails: [pinned]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k label node worker-2 cp-1 pool=heavy
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}],"nodeSelector":{"pool":"heavy"}}}}}'
      k rollout restart deploy web -n shop

  - name: scheduled-first-and-tainted-after
    fails: [pinned]
    run: |
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'
      k rollout status deploy cruncher -n <<team>>
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k rollout restart deploy web -n shop

  - name: timed-toleration
    fails: [pinned]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule dedicated=<<team>>:NoExecute
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"worker-2"},"tolerations":[
        {"key":"dedicated","operator":"Exists","effect":"NoSchedule"},
        {"key":"dedicated","operator":"Exists","effect":"NoExecute","tolerationSeconds":3600}]}}}}'

  - name: soft-taint
    fails: [tainted, web-cleared]
    run: |
      k taint node worker-2 dedicated=<<team>>:PreferNoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'
      k rollout restart deploy web -n shop

  - name: web-tolerates-too
    fails: [web-cleared]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k cordon worker-2
      k patch deploy web -n shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'
      k rollout status deploy web -n shop
      k uncordon worker-2
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'

  - name: residents-disowned
    fails: [web-cleared]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k label pod -n shop --field-selector spec.nodeName=worker-2 app-
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'

  - name: node-name
    fails: [scheduler-places]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"nodeName":"worker-2"}}}}'
      k rollout restart deploy web -n shop

  - name: other-worker-tainted
    fails: [other-taints-kept]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k taint node worker-1 dedicated=shop:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"<<team>>"}]}}}}'
      k patch deploy web -n shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"shop"}]}}}}'

  - name: other-worker-cordoned
    fails: [pinned, no-cordon]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k rollout restart deploy web -n shop
      k rollout status deploy web -n shop
      k cordon worker-1
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'

  - name: web-scaled-to-nothing
    fails: [web-cleared, workloads-kept]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'
      k scale deploy web -n shop --replicas 0

  - name: image-changed
    fails: [workloads-kept]
    run: |
      k taint node worker-2 dedicated=<<team>>:NoSchedule
      k patch deploy cruncher -n <<team>> -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"worker-2"}}}}}'
      k set image deploy/web -n shop web=nginx:alpine
