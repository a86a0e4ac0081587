format: 1
id: pod-affinity
title: Near this pod, far from that one
summary: Place pods by where other pods are, by host and by zone.
track: scheduling
order: 230
domain: workloads
covers: [spread]
minutes: 9
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  cache: [cache, sessions]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, zone: east}
  - {name: worker-2, zone: east}
  - {name: worker-3, zone: west}

setup:
  - node: {name: worker-2, cordon: true}
  - node: {name: worker-3, cordon: true}
  - apply: first.yaml
  - expect:
      all:
        - running: {of: deployment/<<cache>>, namespace: shop}
        - running: {of: deployment/primary, namespace: shop}
  - node: {name: worker-1, cordon: true}
  - node: {name: worker-2, cordon: false}
  - apply: second.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, onlyOn: [worker-2]}
        - running: {of: deployment/standby, namespace: shop, onlyOn: [worker-2]}
  - node: {name: worker-1, cordon: false}
  - node: {name: worker-3, cordon: false}

checks:
  - id: near
    title: web runs on the node of <<cache>>, and must wherever that is
    all:
      - together: {of: deployment/web, with: deployment/<<cache>>, namespace: shop}
      - together: {of: deployment/web, with: deployment/<<cache>>, namespace: shop, by: pods}
      - running: {of: deployment/web, namespace: shop}
    hints:
      - A selector for today's node would not follow <<cache>> when it moves. `kubectl get pods -n shop --show-labels` shows what to select instead.

  - id: far
    title: standby runs in another zone than primary, and must wherever that is
    all:
      - apart: {of: deployment/standby, with: deployment/primary, namespace: shop, over: topology.kubernetes.io/zone}
      - apart: {of: deployment/standby, with: deployment/primary, namespace: shop, over: topology.kubernetes.io/zone, by: pods}
      - running: {of: deployment/standby, namespace: shop}
    hints:
      - It is on another node already. What counts as the same place is set by `topologyKey`.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: anchors-kept
    title: <<cache>> and primary keep their pod templates
    all:
      - unchanged: {of: deployment/<<cache>>, namespace: shop, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/primary, namespace: shop, fields: [spec.replicas, spec.template.spec]}
  - id: workloads-kept
    title: web and standby keep their sizes and images, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/web, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/web, namespace: shop}
      - unchanged: {of: deployment/standby, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/standby, namespace: shop}

answers:
  - name: required
    passes: true
    run: |
      kubectl patch deployment web -n shop --patch '
      spec:
        template:
          spec:
            affinity:
              podAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: kubernetes.io/hostname
                    labelSelector:
                      matchLabels: {app: <<cache>>}'

      kubectl patch deployment standby -n shop --patch '
      spec:
        template:
          spec:
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: topology.kubernetes.io/zone
                    labelSelector:
                      matchLabels: {app: primary}'

  - name: expressions-and-namespaces
    passes: true
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, namespaces: [shop], labelSelector: {matchExpressions: [{key: app, operator: In, values: [<<cache>>]}]}}]}}}}}'
      k patch deploy standby -n shop -p 'spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, namespaceSelector: {}, labelSelector: {matchExpressions: [{key: app, operator: In, values: [primary, other]}]}}]}}}}}'

  - name: pinned-to-todays-nodes
    fails: [near, far]
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {nodeSelector: {kubernetes.io/hostname: worker-1}}}}'
      k patch deploy standby -n shop -p 'spec: {template: {spec: {nodeSelector: {topology.kubernetes.io/zone: west}}}}'

  - name: keys-swapped
    fails: [near, far]
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: <<cache>>}}, topologyKey: topology.kubernetes.io/zone}]}}}}}'
      k patch deploy standby -n shop -p 'spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: primary}}, topologyKey: kubernetes.io/hostname}]}}}}}'

  - name: only-preferred
    fails: [far]
    run: |
      k patch deploy web -n shop -p 'spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: <<cache>>}}, topologyKey: kubernetes.io/hostname}]}}}}}'
      k patch deploy standby -n shop -p 'spec: {template: {spec: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app: primary}}, topologyKey: topology.kubernetes.io/zone}}]}}}}}'
