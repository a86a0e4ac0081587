format: 1
id: overrides
title: A pod in one line
summary: Start a throwaway pod on a tainted node with kubectl run.
track: scheduling
order: 70
domain: workloads
covers: [node-selector, taints]
exam: true
minutes: 4
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  name: [probe, scout, visitor]
  node: [worker-2, worker-1]

setup:
  - node: {name: <<node>>, taints: ["quarantine=true:NoSchedule"]}
  - expect:
      placement: {pod: {}, cannot: [<<node>>]}

checks:
  - id: there
    title: The pod <<name>> is Ready on <<node>>, with the image nginx:1.27
    running: {of: pod/<<name>>, onlyOn: [<<node>>], image: "nginx:1.27"}
    hints:
      - "`--overrides` takes JSON, which is merged into the pod that `kubectl run` would make."

  - id: by-rule
    title: The scheduler put it there, and had no other choice
    all:
      - scheduled: {of: pod/<<name>>}
      - placement: {of: pod/<<name>>, only: [<<node>>]}
    hints:
      - It needs a toleration to get in, and a `nodeSelector` to go nowhere else. Every node has the label `kubernetes.io/hostname`.
      - A pod's selector cannot be changed. Delete the pod and run it again.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}

answers:
  - name: overrides
    passes: true
    run: |
      kubectl run <<name>> --image nginx:1.27 --overrides '{"spec": {
        "tolerations": [{"key": "quarantine", "operator": "Exists"}],
        "nodeSelector": {"kubernetes.io/hostname": "<<node>>"}}}'

  - name: toleration-added-while-pending
    passes: true
    run: |
      k run <<name>> --image nginx:1.27 --override-type json --overrides '[{"op":"add","path":"/spec/nodeSelector","value":{"kubernetes.io/hostname":"<<node>>"}}]'
      k patch pod <<name>> --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"quarantine","value":"true"}}]'

  - name: node-name
    fails: [by-rule]
    run: k run <<name>> --image nginx:1.27 --overrides '{"spec":{"nodeName":"<<node>>"}}'

  - name: selector-only
    fails: [there, by-rule]
    run: k run <<name>> --image nginx:1.27 --overrides '{"spec":{"nodeSelector":{"kubernetes.io/hostname":"<<node>>"}}}'

  - name: untainted-for-a-moment
    fails: [by-rule]
    run: |
      k taint node <<node>> quarantine-
      k run <<name>> --image nginx:1.27 --overrides '{"spec":{"nodeSelector":{"kubernetes.io/hostname":"<<node>>"}}}'
      k wait pod <<name>> --for condition=Ready --timeout 1m
      k taint node <<node>> quarantine=true:NoSchedule
