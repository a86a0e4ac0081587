# yaml-language-server: $schema=.schema.json
format: 1
id: starter
title: A pod with nowhere to go
summary: Find out why a Deployment stays Pending, and mend it.
domain: troubleshooting
minutes: 5
brief: brief.md
debrief: debrief.md

# One value is drawn for each attempt, so that a retake is a new problem.
vars:
  disk: [ssd, nvme]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, labels: {disk: <<disk>>}}
  - {name: worker-2}

setup:
  - apply: workloads.yaml
  # The symptom. The learner gets the cluster once it shows.
  - expect:
      pending: {of: deployment/web}

# Checks earn points.
checks:
  - id: placed
    title: web runs on the <<disk>> node, and can go nowhere else
    all:
      - placement: {of: deployment/web, only: [worker-1]}
      - running: {of: deployment/web}
    hints:
      - Compare web's `nodeSelector` with `kubectl get nodes --show-labels`.

# Rules earn nothing. Breaking one fails the attempt.
rules:
  - id: labels-kept
    title: The nodes keep their labels
    unchanged: {of: nodes, fields: [metadata.labels]}

# "kubedrome mission test" plays these. The first is shown as the worked solution.
answers:
  - name: selector
    passes: true
    run: |
      kubectl patch deployment web --patch '
      spec:
        template:
          spec:
            nodeSelector: {disk: <<disk>>}'

  - name: selector-dropped
    fails: [placed]
    run: |
      kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'

  - name: node-relabelled
    fails: [labels-kept]
    run: kubectl label node worker-1 disk=fast --overwrite
