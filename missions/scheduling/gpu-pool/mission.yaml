format: 1
id: gpu-pool
title: Two taints and a GPU
summary: Get a training job onto a GPU node that is also a spot machine.
track: scheduling
order: 170
domain: workloads
covers: [taints, requests]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  gpus: [2, 3]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}
  - name: gpu-1
    capacity: {example.com/gpu: 4}
    taints: ["example.com/gpu=present:NoSchedule", "spot=true:NoExecute"]

setup:
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/trainer, namespace: ml, onlyOn: [worker-1]}

checks:
  - id: asks
    title: trainer asks for <<gpus>> of example.com/gpu
    matches:
      of: deployment/trainer
      namespace: ml
      manifest:
        spec:
          template:
            spec:
              containers:
                - resources:
                    limits: {example.com/gpu: <<gpus>>}
    hints:
      - It goes under the container's `resources.limits`.

  - id: placed
    title: trainer runs on gpu-1, may stay there, and can go nowhere else
    points: 2
    all:
      - placement: {of: deployment/trainer, namespace: ml, only: [gpu-1]}
      - running: {of: deployment/trainer, namespace: ml, onlyOn: [gpu-1]}
    hints:
      - Count gpu-1's taints in `kubectl get node gpu-1 -o jsonpath='{.spec.taints}'`. Each needs a toleration, and their effects differ.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: no-wildcard
    title: trainer has no wildcard toleration, and none for the control plane
    tolerates: {of: deployment/trainer, namespace: ml, not: ["quarantine:NoSchedule", "quarantine:NoExecute", "node-role.kubernetes.io/control-plane:NoSchedule"]}
  - id: workloads-kept
    title: trainer keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/trainer, namespace: ml, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/trainer, namespace: ml}

answers:
  - name: limit-and-two-tolerations
    passes: true
    run: |
      kubectl describe node gpu-1

      kubectl patch deployment trainer -n ml --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: example.com/gpu, operator: Exists, effect: NoSchedule}
              - {key: spot, value: "true", effect: NoExecute}
            containers:
              - name: trainer
                resources:
                  limits: {example.com/gpu: <<gpus>>}'

  - name: in-two-moves-with-a-selector
    passes: true
    run: |
      k patch deploy trainer -n ml -p 'spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: gpu-1}, tolerations: [{key: spot, operator: Exists}, {key: example.com/gpu, value: present}]}}}'
      k set resources deploy trainer -n ml --limits example.com/gpu=<<gpus>> --requests example.com/gpu=<<gpus>>

  - name: one-taint-of-two
    fails: [placed]
    run: |
      k patch deploy trainer -n ml -p 'spec: {template: {spec: {tolerations: [{key: example.com/gpu, operator: Exists}], containers: [{name: trainer, resources: {limits: {example.com/gpu: <<gpus>>}}}]}}}'

  - name: on-the-node-with-no-gpu
    fails: [asks]
    run: |
      k patch deploy trainer -n ml -p 'spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: gpu-1}, tolerations: [{key: spot, operator: Exists}, {key: example.com/gpu, operator: Exists}]}}}'

  - name: wildcard
    fails: [no-wildcard]
    run: |
      k patch deploy trainer -n ml -p 'spec: {template: {spec: {tolerations: [{operator: Exists}], containers: [{name: trainer, resources: {limits: {example.com/gpu: <<gpus>>}}}]}}}'
