format: 1
id: stacked-causes
title: One reason at a time
summary: A pod is Pending for three reasons, and the scheduler tells you only the first.
track: scheduling
order: 250
domain: troubleshooting
covers: [pending-pod]
exam: true
minutes: 10
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  fault: [selector, affinity, request]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}
  - {name: media-1, labels: {codec: av1}, taints: ["media=only:NoSchedule"], capacity: {example.com/codec: 4}}

setup:
  - node: {name: media-1, cordon: true}
  - apply: <<fault>>.yaml
  - expect:
      pending: {of: deployment/encoder, namespace: media}

checks:
  - id: open
    title: media-1 is back in service
    matches: {of: node/media-1, manifest: {spec: {unschedulable: false}}}
    hints:
      - "`kubectl describe pod -n media` ends with a `FailedScheduling` event. Match each count in it to a node."

  - id: runs
    title: encoder is Ready on media-1, with a codec card for each pod
    points: 3
    discover: ["0"]
    all:
      - running: {of: deployment/encoder, namespace: media, onlyOn: [media-1]}
      - placement: {of: deployment/encoder, namespace: media, only: [media-1]}
      - matches:
          of: deployment/encoder
          namespace: media
          cel: object.spec.template.spec.containers.exists(c, quantity(c.resources.limits['example.com/codec']).isGreaterThan(quantity('0')))
          wanted: a limit of at least one example.com/codec
    hints:
      - After each fix, describe the newest pod again. The message will have changed.
      - Compare the template's selector, affinity and limits with `kubectl describe node media-1`.

rules:
  - id: nodes-kept
    title: The nodes keep their labels, their own taints and their cards
    all:
      - unchanged: {of: nodes, fields: [metadata.labels, spec.taints]}
      - unchanged: {of: nodes, fields: [status.capacity]}
  - id: workloads-kept
    title: encoder keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/encoder, namespace: media, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/encoder, namespace: media}

answers:
  - name: selector-mended
    when: {fault: selector}
    passes: true
    run: |
      # "node(s) were unschedulable"
      kubectl uncordon media-1

      # "node(s) had untolerated taint(s)"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: media, value: only, effect: NoSchedule}'

      # "node(s) didn't match Pod's node affinity/selector"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            nodeSelector: {codec: av1}'

  - name: affinity-mended
    when: {fault: affinity}
    passes: true
    run: |
      # "node(s) were unschedulable"
      kubectl uncordon media-1

      # "node(s) had untolerated taint(s)"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: media, value: only, effect: NoSchedule}'

      # "node(s) didn't match Pod's node affinity/selector"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                    - matchExpressions:
                        - {key: codec, operator: In, values: [av1]}'

  - name: request-mended
    when: {fault: request}
    passes: true
    run: |
      # "node(s) were unschedulable"
      kubectl uncordon media-1

      # "node(s) had untolerated taint(s)"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: media, value: only, effect: NoSchedule}'

      # "Insufficient example.com/codec"
      kubectl patch deployment encoder -n media --patch '
      spec:
        template:
          spec:
            containers:
              - name: encoder
                resources:
                  limits: {example.com/codec: 1}'

  - name: all-at-once
    passes: true
    run: |
      k patch deploy encoder -n media -p 'spec: {template: {spec: {tolerations: [{key: media, operator: Exists}], affinity: null, nodeSelector: {codec: av1}, containers: [{name: encoder, resources: {limits: {example.com/codec: 1}}}]}}}'
      k patch node media-1 -p 'spec: {unschedulable: null}'

  - name: all-but-the-cordon
    fails: [open, runs]
    run: |
      k patch deploy encoder -n media -p 'spec: {template: {spec: {tolerations: [{key: media, operator: Exists}], affinity: null, nodeSelector: {codec: av1}, containers: [{name: encoder, resources: {limits: {example.com/codec: 1}}}]}}}'

  - name: all-but-the-taint
    fails: [runs]
    run: |
      k uncordon media-1
      k patch deploy encoder -n media -p 'spec: {template: {spec: {affinity: null, nodeSelector: {codec: av1}, containers: [{name: encoder, resources: {limits: {example.com/codec: 1}}}]}}}'

  - name: all-but-the-last
    fails: [runs]
    run: |
      k uncordon media-1
      k patch deploy encoder -n media -p 'spec: {template: {spec: {tolerations: [{key: media, operator: Exists}]}}}'

  - name: card-dropped
    fails: [runs]
    run: |
      k uncordon media-1
      k patch deploy encoder -n media -p 'spec: {template: {spec: {tolerations: [{key: media, operator: Exists}], affinity: null, nodeSelector: {codec: av1}, containers: [{name: encoder, resources: null}]}}}'
