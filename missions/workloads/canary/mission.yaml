format: 1
id: canary
title: A few pods first
summary: Try a new version on a share of the requests, and bound what a rollout or a drain may take.
track: workloads
order: 272
domain: workloads
covers: [release-strategy, disruption-budget]
exam: true
minutes: 10
brief: brief.md
debrief: debrief.md

vars:
  split:
    - {total: 5, share: 20, stable: 4, canary: 1, keep: 4}
    - {total: 4, share: 25, stable: 3, canary: 1, keep: 3}
    - {total: 5, share: 40, stable: 3, canary: 2, keep: 4}
  surge: [{pods: 2, percent: 50}, {pods: 1, percent: 10}]

setup:
  - apply: menu.yaml
  - expect:
      all:
        - running: {of: deployment/menu, namespace: cafe}
        - endpoints: {service: menu, namespace: cafe, ready: <<split.total>>}

checks:
  - id: canary
    title: menu-canary runs nginx:1.27 on <<split.share>>% of the <<split.total>> pods
    points: 2
    all:
      - running: &canary {of: deployment/menu-canary, namespace: cafe, image: "nginx:1.27"}
      - running: {of: deployment/menu, namespace: cafe}
      - matches: {of: deployment/menu-canary, namespace: cafe, manifest: {spec: {replicas: <<split.canary>>, template: {metadata: {labels: {app: menu, track: canary}}}}}}
      - matches: {of: deployment/menu, namespace: cafe, manifest: {spec: {replicas: <<split.stable>>}}}
    discover: ["<<split.canary>>", "<<split.stable>>"]
    hints:
      - A Service shares requests evenly among its pods, so the two replica counts set the share. `menu` has to shrink.

  - id: served
    title: The Service menu sends to both versions, and to nothing else
    points: 2
    all:
      - running: *canary
      - matches:
          of: endpointslices
          namespace: cafe
          selector: kubernetes.io/service-name=menu
          cel: >-
            object.endpoints != null && object.endpoints.all(e, e.targetRef.name.startsWith('menu-')) &&
            object.endpoints.exists(e, e.targetRef.name.startsWith('menu-canary-')) && object.endpoints.exists(e, !e.targetRef.name.startsWith('menu-canary-'))
          wanted: pods of menu and of menu-canary, and no others
      - endpoints: {service: menu, namespace: cafe, ready: <<split.total>>, port: 80}
    discover: [kubernetes.io/service-name]
    hints:
      - "`kubectl get pods -n cafe --show-labels`. Which label do the two versions share, that `kitchen` lacks?"

  - id: strategy
    title: A rollout of menu keeps every pod available, and may add <<surge.pods>> more
    matches:
      of: deployment/menu
      namespace: cafe
      # A percentage is rounded down for maxUnavailable, and up for maxSurge.
      cel: >-
        [object.spec.strategy.rollingUpdate].all(r,
          (type(r.maxUnavailable) == int ? r.maxUnavailable : int(r.maxUnavailable.replace('%', '')) * object.spec.replicas / 100) == 0 &&
          (type(r.maxSurge) == int ? r.maxSurge : (int(r.maxSurge.replace('%', '')) * object.spec.replicas + 99) / 100) == <<surge.pods>>)
      wanted: a rolling update with no pod unavailable, and a surge of <<surge.pods>>
    discover: ["99", "100"]
    hints:
      - "`kubectl explain deployment.spec.strategy.rollingUpdate`"

  - id: budget
    title: The budget menu covers both versions, and lets one pod go at a time
    all:
      - running: *canary
      - matches:
          of: pdb/menu
          namespace: cafe
          cel: object.status.expectedPods == <<split.total>> && object.status.desiredHealthy == <<split.keep>>
          wanted: the <<split.total>> pods of both versions, of which one may be missing
    discover: ["<<split.keep>>"]
    hints:
      - "`kubectl create pdb --help`. Afterwards, `kubectl get pdb -n cafe` should show 1 allowed disruption."

rules:
  - id: others-kept
    title: menu keeps its image, and kitchen is left alone
    all:
      - unchanged: {of: deployment/menu, namespace: cafe, fields: [spec.template.spec.containers.image]}
      - unchanged: {of: deployment/kitchen, namespace: cafe, fields: [spec.replicas, spec.template.spec, spec.template.metadata.labels]}
      - unchanged: {of: service/menu, namespace: cafe, fields: [spec.ports.port]}

answers:
  - name: second-deployment
    passes: true
    run: |
      kubectl apply -f - <<END
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: menu-canary, namespace: cafe}
      spec:
        replicas: <<split.canary>>
        selector:
          matchLabels: {app: menu, track: canary}
        template:
          metadata:
            labels: {app: menu, track: canary}
          spec:
            containers:
              - {name: menu, image: "nginx:1.27"}
      END
      kubectl scale deployment menu -n cafe --replicas <<split.stable>>

      # The Service asked for track=stable too.
      kubectl set selector service menu -n cafe app=menu

      kubectl patch deployment menu -n cafe --patch '
      spec:
        strategy:
          rollingUpdate: {maxUnavailable: 0, maxSurge: <<surge.pods>>}'

      kubectl create pdb menu -n cafe --selector app=menu --max-unavailable 1

  - name: copied-and-in-percent
    passes: true
    run: |
      k get deploy menu -n cafe -o yaml | sed 's/stable/canary/; s/1\.26/1.27/; s/^  name: menu/&-canary/; s/^  replicas: .*/  replicas: <<split.canary>>/' | k create -f -
      k patch deploy menu -n cafe -p 'spec: {replicas: <<split.stable>>, strategy: {rollingUpdate: {maxUnavailable: 0%, maxSurge: <<surge.percent>>%}}}'
      k patch service menu -n cafe -p 'spec: {selector: {track: null}}'
      k create pdb menu -n cafe --selector 'track in (stable, canary), app notin (kitchen)' --min-available <<split.keep>>

  - name: canary-left-out-and-kitchen-counted
    fails: [served, budget]
    run: |
      k get deploy menu -n cafe -o yaml | sed 's/stable/canary/; s/1\.26/1.27/; s/^  name: menu/&-canary/; s/^  replicas: .*/  replicas: <<split.canary>>/' | k create -f -
      k patch deploy menu -n cafe -p 'spec: {replicas: <<split.stable>>, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: <<surge.pods>>}}}'
      k create pdb menu -n cafe --selector track=stable --max-unavailable 1

  - name: added-on-top-and-numbers-swapped
    fails: [canary, strategy, budget]
    run: |
      k get deploy menu -n cafe -o yaml | sed 's/stable/canary/; s/1\.26/1.27/; s/^  name: menu/&-canary/; s/^  replicas: .*/  replicas: <<split.canary>>/' | k create -f -
      k set selector service menu -n cafe app=menu
      k patch deploy menu -n cafe -p 'spec: {strategy: {rollingUpdate: {maxUnavailable: <<surge.pods>>, maxSurge: 0}}}'
      k create pdb menu -n cafe --selector app=menu --min-available 1

  - name: released-to-everyone
    fails: [canary, served, strategy, budget, others-kept]
    run: k set image deploy menu -n cafe menu=nginx:1.27
