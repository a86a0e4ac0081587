format: 1
id: eviction-loop
title: The pod that keeps coming back
summary: A timed toleration sends each replacement back to the tainted node. Break the loop.
track: scheduling
order: 110
domain: troubleshooting
covers: [no-execute]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  stay: [{seconds: 300, words: five-minute}, {seconds: 3600, words: one-hour}]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, labels: {speed: fast}, taints: ["maintenance:NoExecute"]}
  - {name: worker-2}

setup:
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/report, namespace: books, onlyOn: [worker-1]}

checks:
  - id: broken
    title: report runs on worker-2, and no replacement can return to worker-1
    points: 2
    all:
      - any:
          - placement: {of: deployment/report, namespace: books, cannot: [worker-1]}
          - all:
              - matches: {of: node/worker-1, manifest: {spec: {unschedulable: true}}}
              - tolerates: {of: deployment/report, namespace: books, not: ["node.kubernetes.io/unschedulable:NoSchedule"]}
      - running: {of: deployment/report, namespace: books, onlyOn: [worker-2]}
    hints:
      - "`kubectl get pods -n books -o wide --watch` shows the loop. The scheduler sees a toleration, and ignores its seconds."
      - Give worker-1 something that report does not tolerate, and that evicts nobody.

  - id: stay
    title: report gets a <<stay.words>> stay under a maintenance:NoExecute taint
    tolerates: {of: deployment/report, namespace: books, taints: ["maintenance:NoExecute"], minSeconds: <<stay.seconds>>, maxSeconds: <<stay.seconds>>}
    hints:
      - The field is in seconds. Close worker-1 first, or the new pod will settle there for the whole stay.

rules:
  - id: taint-stays
    title: worker-1 keeps the taint maintenance:NoExecute
    tainted: {node: worker-1, taint: "maintenance:NoExecute"}
  - id: workloads-kept
    title: report keeps its size and image, and the scheduler places the pods
    all:
      - unchanged: {of: deployment/report, namespace: books, fields: [spec.replicas, spec.template.spec.containers.image]}
      - scheduled: {of: deployment/report, namespace: books}

answers:
  - name: no-schedule-too
    passes: true
    run: |
      # report tolerates only the NoExecute effect, so this keeps its replacements out.
      kubectl taint node worker-1 maintenance:NoSchedule

      kubectl patch deployment report -n books --patch '
      spec:
        template:
          spec:
            tolerations:
              - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: <<stay.seconds>>}'

  - name: cordon
    passes: true
    run: |
      k cordon worker-1
      k patch deploy report -n books --type json -p '[{"op":"replace","path":"/spec/template/spec/tolerations/0/tolerationSeconds","value":<<stay.seconds>>}]'

  - name: slower-loop
    fails: [broken]
    run: |
      k patch deploy report -n books -p 'spec: {template: {spec: {tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: <<stay.seconds>>}]}}}'

  - name: toleration-dropped
    fails: [stay]
    run: |
      k patch deploy report -n books -p 'spec: {template: {spec: {tolerations: null}}}'

  - name: unlimited-match-listed-first
    fails: [stay]
    run: |
      k cordon worker-1
      k patch deploy report -n books -p 'spec: {template: {spec: {tolerations: [{key: maintenance, operator: Exists}, {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: <<stay.seconds>>}]}}}'
