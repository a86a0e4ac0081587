format: 1
id: no-execute
title: Who gets evicted?
summary: Predict what a NoExecute taint will do, watch it, and find the evidence.
track: scheduling
order: 90
domain: workloads
covers: [no-execute]
minutes: 8
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  # Which name has which toleration.
  pod:
    - {plain: alder, keyed: birch, timed: cedar, wrong: damson, valued: elm}
    - {plain: cedar, keyed: elm, timed: damson, wrong: birch, valued: alder}
    - {plain: elm, keyed: damson, timed: alder, wrong: cedar, valued: birch}

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: pod/alder, namespace: lab}
        - running: {of: pod/birch, namespace: lab}
        - running: {of: pod/cedar, namespace: lab}
        - running: {of: pod/damson, namespace: lab}
        - running: {of: pod/elm, namespace: lab}

steps:
  - title: Predict
    brief: |
      Do not taint anything yet. Read each pod's tolerations, in `kubectl get pods -n lab -o yaml` or with:

      ```sh
      kubectl get pods -n lab -o jsonpath='{range .items[*]}{.metadata.name} {.spec.tolerations[0]}{"\n"}{end}'
      ```
    checks:
      - id: doomed
        title: Which pods will leak=water:NoExecute evict from worker-1, sooner or later?
        points: 2
        question:
          evictedBy: {node: worker-1, taint: "leak=water:NoExecute", namespace: lab}
        hints:
          - A pod stays only if a toleration matches the key, the value and the effect, and has no `tolerationSeconds`.

  - title: Watch it happen
    brief: Give `worker-1` the taint `leak=water:NoExecute`, and follow `kubectl get pods -n lab --watch` for a quarter of a minute.
    checks:
      - id: evicted
        title: The taint has evicted those pods
        all:
          - evicted: {of: pod/<<pod.plain>>, namespace: lab, node: worker-1, taint: "leak=water:NoExecute"}
          - evicted: {of: pod/<<pod.wrong>>, namespace: lab, node: worker-1, taint: "leak=water:NoExecute"}
          - evicted: {of: pod/<<pod.timed>>, namespace: lab, node: worker-1, taint: "leak=water:NoExecute", afterSeconds: 8}

  - title: Find the evidence
    brief: |
      The pods have gone, and their owner asks what happened. Save the namespace's events about pods, as kubectl prints them, to `~/evictions.txt`.
    checks:
      - id: evidence
        title: evictions.txt has the event of each eviction
        discover: &events
          - TaintManagerEviction
          - deletion Pod lab/<<pod.plain>>
          - deletion Pod lab/<<pod.wrong>>
          - deletion Pod lab/<<pod.timed>>
        file: {path: evictions.txt, contains: *events}
        hints:
          - "`kubectl get events -n lab --field-selector involvedObject.kind=Pod`, and `>` to save it."
          - Events are kept for an hour. If that has passed, reset the cluster.

rules:
  - id: survivors
    title: The pods that tolerate the taint for good are left alone
    all:
      - undisturbed: {of: pod/<<pod.keyed>>, namespace: lab}
      - undisturbed: {of: pod/<<pod.valued>>, namespace: lab}

answers:
  - name: predicted
    passes: true
    run: |
      # <<pod.plain>> has no toleration, <<pod.wrong>>'s is for NoSchedule, and <<pod.timed>>'s runs out.
      answer doomed <<pod.plain>> <<pod.wrong>> <<pod.timed>>

      kubectl taint node worker-1 leak=water:NoExecute
      kubectl wait pod <<pod.timed>> -n lab --for delete --timeout 30s

      kubectl get events -n lab --field-selector involvedObject.kind=Pod > ~/evictions.txt

  - name: patched-and-filtered-by-reason
    passes: true
    run: |
      answer doomed pod/<<pod.timed>>,pod/<<pod.plain>>,pod/<<pod.wrong>>
      k patch node worker-1 -p 'spec: {taints: [{key: leak, value: water, effect: NoExecute}]}'
      k wait pod <<pod.timed>> -n lab --for delete --timeout 30s
      k get events -A --field-selector reason=TaintManagerEviction -o yaml >evictions.txt

  - name: timed-pod-forgotten
    fails: [doomed]
    run: answer doomed <<pod.plain>> <<pod.wrong>>

  - name: deleted-by-hand
    fails: [evicted]
    run: |
      answer doomed <<pod.plain>> <<pod.wrong>> <<pod.timed>>
      k delete pod -n lab <<pod.plain>> <<pod.wrong>> <<pod.timed>>
      k taint node worker-1 leak=water:NoExecute

  - name: events-of-another-namespace
    fails: [evidence]
    run: |
      answer doomed <<pod.plain>> <<pod.wrong>> <<pod.timed>>
      k taint node worker-1 leak=water:NoExecute
      k get events >evictions.txt
