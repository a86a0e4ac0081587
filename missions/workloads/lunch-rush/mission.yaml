format: 1
id: lunch-rush
title: The lunchtime rush
summary: Scale a Deployment on its CPU, and see that the autoscaler has something to go by.
track: workloads
order: 274
domain: workloads
covers: [hpa]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  range: [{min: 2, max: 6}, {min: 1, max: 4}, {min: 3, max: 5}]
  target: [60, 50, 75]
  window: [{minutes: 10, seconds: 600}, {minutes: 2, seconds: 120}]

images:
  - name: registry.example.com/food/orders
    like: nginx
    tags: ["2.2"]
    usage: [{cpu: 5m, memory: 60Mi, load: 500m}]

setup:
  - apply: orders.yaml
  - expect:
      running: {of: deployment/orders, namespace: canteen}

checks:
  - id: bounds
    title: The autoscaler keeps orders between <<range.min>> and <<range.max>> pods, at <<target>>% CPU
    points: 2
    all:
      - matches:
          of: hpa/orders
          namespace: canteen
          manifest:
            spec:
              scaleTargetRef: {kind: Deployment, name: orders}
              minReplicas: <<range.min>>
              maxReplicas: <<range.max>>
              metrics: [{resource: {name: cpu, target: {averageUtilization: <<target>>}}}]
      - matches: {of: hpa/orders, namespace: canteen, cel: size(object.spec.metrics) == 1, wanted: no other metric}
    discover: [cpu]
    hints:
      - "`kubectl autoscale --help`"

  - id: window
    title: It waits <<window.minutes>> minutes before it scales down, and not at all before it scales up
    matches:
      of: hpa/orders
      namespace: canteen
      manifest:
        spec:
          behavior:
            scaleDown: {stabilizationWindowSeconds: <<window.seconds>>}
            scaleUp: {stabilizationWindowSeconds: 0}
    discover: ["<<window.seconds>>", "0"]
    hints:
      - "No flag sets this. See `kubectl explain hpa.spec.behavior.scaleDown`."

  - id: measures
    title: The autoscaler can work out the pods' utilisation
    points: 2
    matches:
      of: hpa/orders
      namespace: canteen
      cel: >-
        object.status.conditions.exists(c, c.type == 'ScalingActive' && c.status == 'True') &&
        object.status.currentMetrics.exists(m, m.resource.name == 'cpu' && has(m.resource.current.averageUtilization))
      wanted: a current CPU utilisation
    discover: [ScalingActive, "True", cpu]
    hints:
      - If `kubectl get hpa -n canteen` still shows `<unknown>` after a little while, `kubectl describe` says why.
      - Utilisation is a share of what the pod requests, and that takes a request from every container.

rules:
  - id: orders-kept
    title: orders keeps its containers, and the container orders its request
    all:
      - unchanged: {of: deployment/orders, namespace: canteen, fields: [spec.template.spec.containers.image]}
      - matches:
          of: deployment/orders
          namespace: canteen
          manifest: {spec: {template: {spec: {containers: [{name: orders, resources: {requests: {cpu: 200m}}}]}}}}

answers:
  - name: autoscale-and-patch
    passes: true
    run: |
      # One container with no request leaves the whole pod without a utilisation.
      kubectl set resources deployment orders -n canteen -c stats --requests cpu=10m

      kubectl autoscale deployment orders -n canteen --min <<range.min>> --max <<range.max>> --cpu <<target>>%
      kubectl patch hpa orders -n canteen --patch '
      spec:
        behavior:
          scaleDown: {stabilizationWindowSeconds: <<window.seconds>>}'

      kubectl wait hpa orders -n canteen --for condition=ScalingActive --timeout 40s   # optional

  - name: manifest-and-a-limit
    passes: true
    run: |
      k set resources deploy orders -n canteen -c stats --limits cpu=0.05
      k rollout status deploy orders -n canteen
      k apply -f - <<END
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: orders, namespace: canteen}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
        minReplicas: <<range.min>>
        maxReplicas: <<range.max>>
        metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: <<target>>}}}]
        behavior: {scaleDown: {stabilizationWindowSeconds: <<window.seconds>>}}
      END
      k wait hpa orders -n canteen --for condition=ScalingActive --timeout 40s

  - name: never-looked-at
    fails: [measures]
    run: |
      k autoscale deploy orders -n canteen --min <<range.min>> --max <<range.max>> --cpu <<target>>%
      k patch hpa orders -n canteen -p 'spec: {behavior: {scaleDown: {stabilizationWindowSeconds: <<window.seconds>>}}}'
      k wait hpa orders -n canteen --for condition=ScalingActive=false --timeout 40s

  - name: an-amount-and-the-wrong-direction
    fails: [bounds, window, measures]
    run: |
      k autoscale deploy orders -n canteen --min <<range.min>> --max <<range.max>> --cpu <<target>>m
      k patch hpa orders -n canteen -p 'spec: {behavior: {scaleUp: {stabilizationWindowSeconds: <<window.seconds>>}}}'

  - name: container-dropped-and-scaled-by-hand
    fails: [bounds, window, measures, orders-kept]
    run: |
      k patch deploy orders -n canteen --type json -p '[{op: remove, path: /spec/template/spec/containers/1}]'
      k scale deploy orders -n canteen --replicas <<range.max>>
