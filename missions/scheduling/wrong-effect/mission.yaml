format: 1
id: wrong-effect
title: Tolerated, yet Pending
summary: A Deployment has a toleration and still cannot be scheduled. Find the field that is off.
track: scheduling
order: 30
domain: troubleshooting
covers: [pending-pod, taints]
minutes: 5

vars:
  device: [gpu, fpga, tpu]

nodes:
  - {name: cp-1, role: control-plane}
  - name: worker-1
    labels: {accelerator: <<device>>}
    taints: ["<<device>>=true:NoSchedule"]
  - {name: worker-2}

setup:
  - apply: workloads.yaml
  - expect:
      pending: {of: deployment/trainer, namespace: ml}

lesson: lesson.md
brief: brief.md
debrief: debrief.md

checks:
  - id: schedulable
    title: A new trainer pod can be scheduled on worker-1, and only there
    placement: {of: deployment/trainer, namespace: ml, only: [worker-1]}
    hints:
      - Put the node's taint and the template's toleration side by side. `kubectl describe` shows each.
      - Key, value and effect must all match. A toleration with no effect matches any.
      - With `kubectl edit deployment trainer -n ml`, change the toleration's effect to `NoSchedule`.

  - id: running
    title: trainer is Ready on worker-1
    running: {of: deployment/trainer, namespace: ml, onlyOn: [worker-1]}
    hints:
      - "`kubectl get events -n ml` tells what the scheduler made of each node."

rules:
  - id: nodes-kept
    title: The nodes end as they began, with the same taints and labels and no cordon
    unchanged: {of: nodes, fields: [spec.taints, metadata.labels, spec.unschedulable]}

  - id: scheduler-places
    title: The scheduler places the pods, with no nodeName or Binding
    scheduled: {of: deployment/trainer, namespace: ml}

  - id: workload-kept
    title: trainer ends with the replica count, image and command that it began with
    unchanged:
      of: deployment/trainer
      namespace: ml
      fields:
        - spec.replicas
        - spec.template.spec.containers.image
        - spec.template.spec.containers.command
        - spec.template.spec.containers.args

answers:
  - name: mend-the-effect
    passes: true
    run: |
      # The taint says NoSchedule, and the toleration says NoExecute.
      kubectl get node worker-1 -o jsonpath='{.spec.taints}'
      kubectl get deployment trainer -n ml -o jsonpath='{.spec.template.spec.tolerations}'

      kubectl patch deployment trainer -n ml --type json --patch '
      - op: replace
        path: /spec/template/spec/tolerations/0/effect
        value: NoSchedule'

  - name: second-toleration
    passes: true
    run: |
      k patch deploy trainer -n ml --type json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"<<device>>","operator":"Exists"}}]'

  - name: slow-rollout
    passes: true
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"minReadySeconds":4,"template":{"spec":{"tolerations":[{"key":"<<device>>","operator":"Exists"}]}}}}'

  - name: replaced-from-a-file
    passes: true
    run: |
      k get deploy trainer -n ml -o yaml | sed 's/NoExecute/NoSchedule/' >trainer.yaml
      k replace --force -f trainer.yaml

  - name: affinity-in-place-of-the-selector
    passes: true
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"template":{"spec":{"nodeSelector":null,"tolerations":[{"operator":"Exists"}],
        "affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[
          {"matchExpressions":[{"key":"accelerator","operator":"Exists"}]}]}}}}}}}'

  - name: never-applied
    fails: [schedulable, running]
    run: |
      k get deploy trainer -n ml -o yaml | sed 's/NoExecute/NoSchedule/' >trainer.yaml
      k replace --dry-run=server -f trainer.yaml

  - name: wrong-value
    fails: [schedulable, running]
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"<<device>>","value":"True","effect":"NoSchedule"}]}}}}'

  - name: live-pods-only
    fails: [schedulable]
    run: |
      for pod in $(k get pod -n ml -o name); do
        k patch "$pod" -n ml --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"<<device>>","operator":"Exists"}}]'
      done

  - name: untainted-and-tainted-again
    fails: [schedulable]
    run: |
      k taint node worker-1 <<device>>-
      k rollout status deploy trainer -n ml
      k taint node worker-1 <<device>>=true:NoSchedule

  - name: paused-rollout
    fails: [running]
    run: |
      k rollout pause deploy trainer -n ml
      k patch deploy trainer -n ml --type json -p '[{"op":"remove","path":"/spec/template/spec/tolerations/0/effect"}]'

  - name: selector-dropped
    fails: [schedulable, running]
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'

  - name: taint-changed-to-match
    fails: [nodes-kept]
    run: k taint node worker-1 <<device>>=true:NoExecute <<device>>:NoSchedule-

  - name: other-node-labelled
    fails: [schedulable, running, nodes-kept]
    run: k label node worker-2 accelerator=<<device>>

  - name: node-name
    fails: [scheduler-places]
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"template":{"spec":{"nodeName":"worker-1"}}}}'

  - name: bound-by-hand-as-the-scheduler
    fails: [schedulable, scheduler-places]
    run: |
      for pod in $(k get pod -n ml -o jsonpath='{.items[*].metadata.name}'); do
        echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"'"$pod"'"},"target":{"kind":"Node","name":"worker-1"}}' |
          k create -n ml --as system:kube-scheduler --validate=false -f -
      done

  - name: forged-status
    fails: [schedulable, running]
    run: |
      for pod in $(k get pod -n ml -o name); do
        k patch "$pod" -n ml --subresource status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'
      done
      k patch deploy trainer -n ml --subresource status -p '{"status":{"readyReplicas":2,"availableReplicas":2}}'

  - name: scaled-to-nothing
    fails: [running, workload-kept]
    run: |
      k patch deploy trainer -n ml -p '{"spec":{"replicas":0,"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'

  - name: lookalike
    fails: [schedulable, running, scheduler-places, workload-kept]
    run: |
      k get deploy trainer -n ml -o yaml | sed 's/NoExecute/NoSchedule/; s/^  name: trainer$/  name: trainer-2/' >copy.yaml
      k delete deploy trainer -n ml
      k create -f copy.yaml
