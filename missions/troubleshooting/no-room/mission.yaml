format: 1
id: no-room
title: Three pods and one worker
summary: The worker is all but idle, and the scheduler will put nothing on it.
track: troubleshooting
order: 620
domain: troubleshooting
covers: [pending-pod, requests]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  fault: [request, limit, init]
  least: [{cpu: 300m, memory: 512Mi}, {cpu: 250m, memory: 640Mi}, {cpu: 350m, memory: 384Mi}]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, capacity: {cpu: 2, memory: 4Gi}}

setup:
  - apply: ledger.yaml
  - expect:
      running: {of: deployment/ledger, namespace: finance}
  - apply: <<fault>>.yaml
  - expect:
      pending: {of: deployment/forecast, namespace: finance}

checks:
  - id: runs
    title: All 3 pods of forecast are Ready on worker-1
    running: &runs {of: deployment/forecast, namespace: finance, onlyOn: [worker-1]}
    hints:
      - The `FailedScheduling` event names the resource. `kubectl describe node worker-1` shows how much of it is promised already.
      - Read the resources of the pod itself, not of the template, and of every container in it.

  - id: sized
    title: They run with requests of at least <<least.cpu>> and <<least.memory>>
    all:
      - running: *runs
      - matches:
          of: pods
          namespace: finance
          selector: app=forecast
          cel: >-
            object.spec.containers.exists(c, c.name == 'model' &&
              !quantity(c.resources.requests.cpu).isLessThan(quantity('<<least.cpu>>')) &&
              !quantity(c.resources.requests.memory).isLessThan(quantity('<<least.memory>>')))
          wanted: requests of at least <<least.cpu>> and <<least.memory>> for model
    hints:
      - Take what ledger requests from the node's allocatable, and divide the rest by 3. Anything from the minimum up to that will do.

rules:
  - id: forecast-kept
    title: forecast keeps its size and its containers, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/forecast, namespace: finance, fields: [spec.replicas, spec.template.spec.containers.image, spec.template.spec.initContainers.image]}
      - scheduled: {of: deployment/forecast, namespace: finance}
  - id: others-kept
    title: ledger and the nodes are left alone
    all:
      - unchanged: {of: deployment/ledger, namespace: finance, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: nodes, fields: [spec.taints, status.allocatable]}

answers:
  - name: app-resized
    when: {fault: [request, limit]}
    passes: true
    run: |
      kubectl describe pods -n finance -l app=forecast
      kubectl describe node worker-1

      # ledger leaves 1200m and 2Gi for three pods.
      kubectl set resources deployment forecast -n finance -c model --requests cpu=<<least.cpu>>,memory=<<least.memory>>

  - name: init-container-resized
    when: {fault: init}
    passes: true
    run: |
      kubectl describe pods -n finance -l app=forecast
      kubectl describe node worker-1

      # The init container asks for more than the app does, and so sets the pod's size.
      kubectl patch deployment forecast -n finance --patch '
      spec:
        template:
          spec:
            initContainers:
              - name: unpack
                resources:
                  requests: {cpu: 100m, memory: 128Mi}'

  - name: all-that-is-left-by-limits-alone
    passes: true
    run: |
      k get deploy forecast -n finance -o json |
        jq '(.spec.template.spec | .containers[], .initContainers[]).resources = {limits: {cpu: "0.39", memory: "680Mi"}}' | k replace -f -

  - name: requests-dropped
    fails: [sized]
    run: |
      k patch deploy forecast -n finance --type json -p '[{op: remove, path: /spec/template/spec/containers/0/resources}, {op: remove, path: /spec/template/spec/initContainers/0/resources}]'

  - name: ledger-not-counted
    fails: [runs, sized]
    run: |
      k get deploy forecast -n finance -o json |
        jq '(.spec.template.spec | .containers[], .initContainers[]).resources = {requests: {cpu: "600m", memory: "1300Mi"}}' | k replace -f -

  - name: ledger-stopped-and-forecast-shrunk
    fails: [forecast-kept, others-kept]
    run: |
      k scale deploy ledger -n finance --replicas 0
      k scale deploy forecast -n finance --replicas 1
