format: 1
id: stock-take
title: Three lists for the hand-over
summary: Sort, pick columns and filter events, and save just what was asked for.
track: troubleshooting
order: 685
domain: troubleshooting
covers: [report]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  size:
    - {a: 20Gi, b: 500Mi, c: 3Gi, d: 1Ti}
    - {a: 2Ti, b: 8Gi, c: 750Mi, d: 100Gi}
    - {a: 900Mi, b: 40Gi, c: 1Ti, d: 5Gi}
  order: [{word: smallest, descending: "false", filter: cat, wrong: tac}, {word: largest, descending: "true", filter: tac, wrong: cat}]
  stuck:
    - {a: count-north, b: count-west, gated: count-east, fine: count-south}
    - {a: count-east, b: count-south, gated: count-west, fine: count-north}

setup:
  - apply: depot.yaml
  - expect:
      all:
        - running: {of: pod/<<stuck.fine>>, namespace: depot}
        - matches: {of: events, namespace: depot, which: some, manifest: {reason: FailedScheduling, involvedObject: {name: <<stuck.a>>}}}
        - matches: {of: events, namespace: depot, which: some, manifest: {reason: FailedScheduling, involvedObject: {name: <<stuck.b>>}}}

checks:
  - id: volumes
    title: volumes.txt has the PersistentVolumes, the <<order.word>> first
    file:
      path: volumes.txt
      lines: {select: {of: persistentvolumes, sortBy: quantity(object.spec.capacity.storage), descending: <<order.descending>>}}
    hints:
      - "`--sort-by` takes a JSONPath, and understands quantities. It puts the smallest first, and `tac` turns a list over."

  - id: deployments
    title: deployments.txt has each Deployment's name, image and replica count
    file:
      path: deployments.txt
      lines:
        select:
          of: deployments
          namespace: depot
          value: "object.metadata.name + ' ' + object.spec.template.spec.containers[0].image + ' ' + string(object.spec.replicas)"
    hints:
      - "`-o custom-columns=HEAD:.path,HEAD:.path`. Find the paths in `-o yaml`."

  - id: events
    title: unscheduled.txt names the pods that have a FailedScheduling event
    file:
      path: unscheduled.txt
      lists: {select: {of: events, namespace: depot, manifest: {reason: FailedScheduling}, value: object.involvedObject.name}}
    hints:
      - Events take `--field-selector reason=...`. The pod's name is under `involvedObject`. Not every Pending pod has such an event.

answers:
  - name: custom-columns
    passes: true
    run: |
      kubectl get pv --sort-by .spec.capacity.storage --no-headers -o custom-columns=NAME:.metadata.name | <<order.filter>> > volumes.txt

      kubectl get deployments -n depot --no-headers \
        -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.template.spec.containers[0].image,REPLICAS:.spec.replicas' > deployments.txt

      kubectl get events -n depot --field-selector reason=FailedScheduling --no-headers -o custom-columns=POD:.involvedObject.name | sort -u > unscheduled.txt

  - name: jsonpath-and-jq
    passes: true
    run: |
      k get pv --sort-by '{.spec.capacity.storage}' -o name | <<order.filter>> > volumes.txt
      k get deploy -n depot -o jsonpath='{range .items[*]}{.metadata.name}{"\t"}{..image}{"\t"}{.spec.replicas}{"\n"}{end}' > deployments.txt
      k get events -n depot -o json | jq -r '.items[] | select(.reason == "FailedScheduling") | .involvedObject.name' > unscheduled.txt

  - name: sorted-as-text-and-every-pending-pod
    fails: [volumes, events]
    run: |
      k get pv --no-headers | LC_ALL=C sort -k2 | cut -d' ' -f1 | <<order.filter>> > volumes.txt
      k get deploy -n depot -o custom-columns=NAME:.metadata.name,IMAGE:..image,REPLICAS:.spec.replicas > deployments.txt
      k get pods -n depot --field-selector status.phase=Pending -o name > unscheduled.txt

  - name: upside-down-and-ready-for-wanted
    fails: [volumes, deployments]
    run: |
      k get pv --sort-by .spec.capacity.storage -o name | <<order.wrong>> > volumes.txt
      k get deploy -n depot --no-headers -o custom-columns=NAME:.metadata.name,IMAGE:..image,REPLICAS:.status.readyReplicas > deployments.txt
      echo <<stuck.a>> <<stuck.b>> > unscheduled.txt

  - name: whole-tables
    fails: [volumes, deployments, events]
    run: |
      k get pv --sort-by .spec.capacity.storage > volumes.txt
      k get deploy -n depot -o wide > deployments.txt
      k get events -n depot > unscheduled.txt
