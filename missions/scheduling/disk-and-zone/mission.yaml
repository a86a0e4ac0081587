format: 1
id: disk-and-zone
title: Either disk, that zone if possible
summary: Require one of two disk types while preferring a zone.
track: scheduling
order: 220
domain: workloads
covers: [node-affinity]
exam: true
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  best: [{zone: east, node: worker-1}, {zone: west, node: worker-2}]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, zone: east, labels: {disk: ssd}}
  - {name: worker-2, zone: west, labels: {disk: nvme}}
  - {name: worker-3, zone: <<best.zone>>, labels: {disk: hdd}}

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/ledger, namespace: books}
        - placement: {of: deployment/ledger, namespace: books, can: [worker-3]}

checks:
  - id: disks
    title: ledger can use every ssd or nvme node, and no other
    all:
      - placement: {of: deployment/ledger, namespace: books, only: [worker-1, worker-2]}
      - running: {of: deployment/ledger, namespace: books, notOn: [worker-3]}
    hints:
      - A `nodeSelector` takes one value for each key. `In` takes a list.

  - id: zone
    title: Of those, it prefers the zone <<best.zone>>
    placement: {of: deployment/ledger, namespace: books, only: [worker-1, worker-2], prefers: [<<best.node>>]}
    hints:
      - The zone is in the label `topology.kubernetes.io/zone`. One `nodeAffinity` can have a required part and a preferred part.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: workloads-kept
    title: ledger keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/ledger, namespace: books, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/ledger, namespace: books}

answers:
  - name: in-and-a-weight
    passes: true
    run: |
      kubectl patch deployment ledger -n books --patch '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                    - matchExpressions:
                        - {key: disk, operator: In, values: [ssd, nvme]}
                preferredDuringSchedulingIgnoredDuringExecution:
                  - weight: 50
                    preference:
                      matchExpressions:
                        - {key: topology.kubernetes.io/zone, operator: In, values: [<<best.zone>>]}'

  - name: two-terms
    passes: true
    run: |
      k patch deploy ledger -n books -p 'spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [nvme]}]}, {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [<<best.zone>>]}]}}]}}}}}'

  - name: no-preference
    fails: [zone]
    run: |
      k patch deploy ledger -n books -p 'spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, nvme]}]}]}}}}}}'

  - name: zone-required
    fails: [disks, zone]
    run: |
      k patch deploy ledger -n books -p 'spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, nvme]}, {key: topology.kubernetes.io/zone, operator: In, values: [<<best.zone>>]}]}]}}}}}}'

  - name: zone-as-a-second-term
    fails: [disks, zone]
    run: |
      k patch deploy ledger -n books -p 'spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, nvme]}]}, {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [<<best.zone>>]}]}]}}}}}}'
