format: 1
id: spread-replicas
title: Not all in one basket
summary: Spread replicas over nodes by a wish, and over zones by a rule.
track: scheduling
order: 240
domain: workloads
covers: [spread]
exam: true
minutes: 9
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  replicas: [5, 4]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, zone: east}
  - {name: worker-2, zone: east}
  - {name: worker-3, zone: west}

setup:
  - node: {name: worker-2, cordon: true}
  - node: {name: worker-3, cordon: true}
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, onlyOn: [worker-1]}
        - running: {of: deployment/api, namespace: shop, onlyOn: [worker-1]}
  - node: {name: worker-2, cordon: false}
  - node: {name: worker-3, cordon: false}

checks:
  - id: hosts
    title: web asks to be spread over the three workers, and all its replicas are Ready
    all:
      - spread: {of: deployment/web, namespace: shop, domains: 3, by: preference}
      - running: {of: deployment/web, namespace: shop}
    hints:
      - An anti-affinity can select the pod's own label. A required one allows one pod to a node, and there are more pods than nodes.

  - id: zones
    title: api runs in both zones, and cannot be scheduled more than 1 pod out of balance between the zones
    all:
      - spread: {of: deployment/api, namespace: shop, over: topology.kubernetes.io/zone}
      - running: {of: deployment/api, namespace: shop}
      # Looser, since the old pods can skew a rollout by one.
      - spread: {of: deployment/api, namespace: shop, over: topology.kubernetes.io/zone, by: pods, maxSkew: 2}
    hints:
      - "`kubectl explain pod.spec.topologySpreadConstraints`. With no `labelSelector` a constraint counts no pods, and does nothing."
      - The old pods count while a rollout lasts. If the new ones ended up in one zone, delete half of them.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: workloads-kept
    title: web and api keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/web, namespace: shop}
      - unchanged: {of: deployment/api, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/api, namespace: shop}

answers:
  - name: anti-affinity-and-constraint
    passes: true
    run: |
      kubectl patch deployment web -n shop --patch '
      spec:
        template:
          spec:
            affinity:
              podAntiAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                  - weight: 100
                    podAffinityTerm:
                      topologyKey: kubernetes.io/hostname
                      labelSelector:
                        matchLabels: {app: web}'

      kubectl patch deployment api -n shop --patch '
      spec:
        template:
          spec:
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: topology.kubernetes.io/zone
                whenUnsatisfiable: DoNotSchedule
                labelSelector:
                  matchLabels: {app: api}
                # Count only the pods of this version, so that the old ones do not skew a rollout.
                matchLabelKeys: [pod-template-hash]'

  - name: constraints-for-both
    passes: true
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}]}}}'
      k patch deploy api -n shop -p 'spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: api}}}]}}}'

  - name: strengths-swapped
    fails: [hosts, zones]
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}}}}'
      k patch deploy api -n shop -p 'spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: api}}}]}}}'

  - name: restarted-and-lucky
    fails: [hosts, zones]
    run: k rollout restart deploy -n shop

  - name: counts-the-wrong-pods
    fails: [zones]
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}}]}}}}}'
      k patch deploy api -n shop -p 'spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: apii}}}]}}}'

  - name: all-surged-into-one-zone
    fails: [hosts, zones]
    run: |
      k patch deploy api -n shop -p 'spec: {minReadySeconds: 3, strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}, template: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: api}}}]}}}'
      k rollout status deploy api -n shop --timeout 2m
