format: 1
id: stalled-release
title: The release that never arrived
summary: A rollout has stopped, and there is no failing pod to look at.
track: troubleshooting
order: 630
domain: troubleshooting
covers: [quota]
exam: true
minutes: 8
brief: brief.md
debrief: debrief.md

vars:
  fault:
    - {name: too-big, pods: 6}
    - {name: over-quota, pods: 6}
    - {name: no-surge, pods: 3}
  usual: [{cpu: 50m, memory: 64Mi, limit: 128Mi}, {cpu: 100m, memory: 96Mi, limit: 192Mi}]

setup:
  - apply: team.yaml
  - expect:
      all:
        - running: {of: deployment/tracker, namespace: parcels}
        - matches: {of: resourcequota/team, namespace: parcels, manifest: {status: {used: {pods: 3}}}}
  - apply: <<fault.name>>.yaml
  - expect:
      matches: {of: deployment/tracker, namespace: parcels, manifest: {status: {conditions: [{type: ReplicaFailure, status: "True"}]}}}

checks:
  - id: released
    title: All 3 pods of tracker run nginx:1.27, with at least 100m and 128Mi requested
    points: 2
    all:
      - running: {of: deployment/tracker, namespace: parcels, image: "nginx:1.27"}
      - matches:
          of: pods
          namespace: parcels
          selector: app=tracker
          cel: >-
            object.spec.containers.exists(c,
              !quantity(c.resources.requests.cpu).isLessThan(quantity('100m')) &&
              !quantity(c.resources.requests.memory).isLessThan(quantity('128Mi')))
          wanted: requests of at least 100m and 128Mi
    hints:
      - A pod that is refused never exists. Ask whoever tried to make it, with `kubectl describe replicaset -n parcels`.
      - "`kubectl describe namespace parcels` shows the quota and the limits. A rolling update starts a new pod before it stops an old one, unless its strategy says otherwise."

  - id: defaults
    title: The LimitRange defaults fills in a container's requests and memory limit
    matches:
      of: limitrange/defaults
      namespace: parcels
      manifest:
        spec:
          limits:
            - type: Container
              defaultRequest: {cpu: <<usual.cpu>>, memory: <<usual.memory>>}
              default: {memory: <<usual.limit>>}
    discover: [Container]
    hints:
      - "`kubectl explain limitrange.spec.limits`. `default` is the limit, and `defaultRequest` the request."

rules:
  - id: policy-kept
    title: The quota and the LimitRange ceiling stay as they are
    all:
      - unchanged: {of: resourcequota/team, namespace: parcels, fields: [spec]}
      - unchanged: {of: limitrange/ceiling, namespace: parcels, fields: [spec]}
  - id: size-kept
    title: tracker ends with 3 replicas
    unchanged: {of: deployment/tracker, namespace: parcels, fields: [spec.replicas]}

answers:
  - name: resources-lowered
    when: {fault.name: [too-big, over-quota]}
    passes: true
    run: |
      # The FailedCreate event names the policy, and the amount that broke it.
      kubectl describe replicaset -n parcels
      kubectl set resources deployment tracker -n parcels --requests cpu=100m,memory=128Mi --limits memory=256Mi

      kubectl apply -f - <<END
      apiVersion: v1
      kind: LimitRange
      metadata: {name: defaults, namespace: parcels}
      spec:
        limits:
          - type: Container
            defaultRequest: {cpu: <<usual.cpu>>, memory: <<usual.memory>>}
            default: {memory: <<usual.limit>>}
      END

  - name: old-pod-first
    when: {fault.name: no-surge}
    passes: true
    run: |
      # The quota allows 3 pods, so an old one has to go before a new one can come.
      kubectl describe replicaset -n parcels
      kubectl patch deployment tracker -n parcels --patch '
      spec:
        strategy:
          rollingUpdate: {maxSurge: 0, maxUnavailable: 1}'

      kubectl apply -f - <<END
      apiVersion: v1
      kind: LimitRange
      metadata: {name: defaults, namespace: parcels}
      spec:
        limits:
          - type: Container
            defaultRequest: {cpu: <<usual.cpu>>, memory: <<usual.memory>>}
            default: {memory: <<usual.limit>>}
      END

      # Optional: the ReplicaSet tries again by itself, but waits longer after each refusal.
      kubectl rollout restart deployment tracker -n parcels

  - name: recreated
    passes: true
    run: |
      k create -n parcels -f - <<<'{"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "defaults"}, "spec": {"limits": [{"type": "Container", "max": {"memory": "<<usual.limit>>"}, "defaultRequest": {"cpu": "<<usual.cpu>>", "memory": "<<usual.memory>>"}}]}}'
      k patch deploy tracker -n parcels -p 'spec: {strategy: {type: Recreate, rollingUpdate: null}, template: {spec: {containers: [{name: tracker, resources: {requests: {cpu: 0.2}, limits: {memory: 128Mi}}}]}}}'

  - name: rolled-back-and-limits-only
    fails: [released, defaults]
    run: |
      k rollout undo deploy tracker -n parcels
      k create -n parcels -f - <<<'{"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "defaults"}, "spec": {"limits": [{"type": "Container", "default": {"cpu": "<<usual.cpu>>", "memory": "<<usual.limit>>"}}]}}'

  - name: starved
    fails: [released, defaults]
    run: |
      k patch deploy tracker -n parcels -p 'spec: {strategy: {type: Recreate, rollingUpdate: null}, template: {spec: {containers: [{name: tracker, resources: {requests: {cpu: 10m, memory: 32Mi}, limits: {memory: 64Mi}}}]}}}'

  - name: policy-deleted
    fails: [defaults, policy-kept]
    run: |
      k delete -n parcels quota/team limitrange/ceiling
      k rollout restart deploy tracker -n parcels
      k rollout status deploy tracker -n parcels --timeout 1m
