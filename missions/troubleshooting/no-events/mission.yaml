format: 1
id: no-events
title: Not a single event
summary: Two workloads wait for a node, and neither has a single event.
track: troubleshooting
order: 650
domain: troubleshooting
covers: [manual-placement, pending-pod]
exam: true
minutes: 6
brief: brief.md
debrief: debrief.md

vars:
  fault: [scheduler, gate]
  pick: [{node: worker-2, other: worker-1}, {node: worker-1, other: worker-2}]

setup:
  - apply: meter.yaml
  - apply: <<fault>>.yaml
  - expect:
      all:
        - pending: {of: pod/meter, namespace: search}
        - pending: {of: deployment/indexer, namespace: search}

checks:
  - id: indexer
    title: indexer is Ready, and the cluster's scheduler placed its pods
    all:
      - running: {of: deployment/indexer, namespace: search}
      - scheduled: {of: deployment/indexer, namespace: search}
      - matches:
          of: deployment/indexer
          namespace: search
          manifest: {spec: {template: {spec: {schedulerName: default-scheduler, schedulingGates: null}}}}
    discover: [default-scheduler]
    hints:
      - With no `FailedScheduling` event, the scheduler has not even tried. Read the pod's spec for what would keep it from trying.
      - Mend the template, or the next pod will wait too.

  - id: meter
    title: meter is Ready on <<pick.node>>, and no scheduler put it there
    all:
      - running: {of: pod/meter, namespace: search, onlyOn: [<<pick.node>>], image: "busybox:1.36"}
      - matches: {of: pod/meter, namespace: search, manifest: {spec: {schedulerName: by-hand}}}
    hints:
      - All that a scheduler does to a pod is set `spec.nodeName`. That field cannot be edited, but a new pod can be born with it.

rules:
  - id: indexer-kept
    title: indexer keeps its size and image
    unchanged: {of: deployment/indexer, namespace: search, fields: [spec.replicas, spec.template.spec.containers.image]}

answers:
  - name: template-mended-and-pod-replaced
    passes: true
    run: |
      # Either of these fields keeps the scheduler from looking at a pod.
      kubectl get deployment indexer -n search -o yaml
      kubectl patch deployment indexer -n search --patch '
      spec:
        template:
          spec:
            schedulerName: default-scheduler
            schedulingGates: null'

      kubectl get pod meter -n search -o yaml | yq '.spec.nodeName = "<<pick.node>>"' | kubectl replace --force -f -

  - name: bound-as-a-scheduler-would
    passes: true
    run: |
      k get deploy indexer -n search -o json | jq 'del(.spec.template.spec | .schedulerName, .schedulingGates)' | k replace -f -
      k create -n search -f - <<<'{"apiVersion": "v1", "kind": "Binding", "metadata": {"name": "meter"}, "target": {"kind": "Node", "name": "<<pick.node>>"}}'

  - name: both-pinned
    fails: [indexer]
    run: |
      k patch deploy indexer -n search -p 'spec: {template: {spec: {nodeName: <<pick.node>>, schedulingGates: null}}}'
      k get pod meter -n search -o json | jq '.spec.nodeName = "<<pick.node>>"' | k replace --force -f -

  - name: both-scheduled
    fails: [meter]
    run: |
      k patch deploy indexer -n search -p 'spec: {template: {spec: {schedulerName: null, schedulingGates: null}}}'
      k get pod meter -n search -o json | jq 'del(.spec.schedulerName) | .spec.nodeSelector = {"kubernetes.io/hostname": "<<pick.node>>"}' | k replace --force -f -

  - name: indexer-deleted-and-the-other-node
    fails: [indexer, meter, indexer-kept]
    run: |
      k delete deploy indexer -n search
      k get pod meter -n search -o json | jq '.spec.nodeName = "<<pick.other>>"' | k replace --force -f -
