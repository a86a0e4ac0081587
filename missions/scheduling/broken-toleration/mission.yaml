format: 1
id: broken-toleration
title: Almost tolerated
summary: A Deployment is Pending. Compare its toleration with the taint, field by field.
track: scheduling
order: 40
domain: troubleshooting
covers: [pending-pod, taints]
minutes: 5
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  fault: [no-value, other-value, other-key, missing]
  tier: [gold, silver]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, taints: ["tier=<<tier>>:NoSchedule"]}
  - {name: worker-2, taints: ["tier=<<tier>>:NoSchedule"]}

setup:
  - apply: <<fault>>.yaml
  - expect:
      pending: {of: deployment/checkout, namespace: shop}

checks:
  - id: runs
    title: checkout is Ready, and a new pod of it can use either worker but not cp-1
    all:
      - running: {of: deployment/checkout, namespace: shop}
      - placement: {of: deployment/checkout, namespace: shop, only: [worker-1, worker-2]}
    hints:
      - "`kubectl describe pod -n shop` says that a taint is in the way, but not which. `kubectl get nodes -o yaml` does."
      - Put the taint beside `kubectl get deployment checkout -n shop -o jsonpath='{.spec.template.spec.tolerations}'`. Capitals count, and an empty value is a value.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}
  - id: workloads-kept
    title: checkout keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/checkout, namespace: shop, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/checkout, namespace: shop}

answers:
  - name: rewritten
    passes: true
    run: |
      kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
      kubectl get deployment checkout -n shop -o jsonpath='{.spec.template.spec.tolerations}'

      kubectl patch deployment checkout -n shop --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: tier, value: <<tier>>, effect: NoSchedule}'

  - name: exists
    passes: true
    run: |
      k patch deploy checkout -n shop -p 'spec: {template: {spec: {tolerations: [{key: tier, operator: Exists}]}}}'

  - name: operator-in
    fails: [runs]
    run: |
      k patch deploy checkout -n shop -p 'spec: {template: {spec: {tolerations: [{key: tier, operator: In, value: <<tier>>}]}}}'

  - name: live-pods-only
    fails: [runs]
    run: |
      for pod in $(k get pods -n shop -o name); do
        k patch $pod -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"tier","operator":"Exists"}}]'
      done

  - name: taints-removed
    fails: [nodes-kept]
    run: k taint node worker-1 worker-2 tier-
