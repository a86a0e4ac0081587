format: 1
id: roll-back
title: Back to the one that worked
summary: Find a revision in a Deployment's history, return to it, and give the new version a place of its own.
track: workloads
order: 271
domain: workloads
covers: [deployment, rollback]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  good: [{version: "1.26", revision: 3, size: 50}, {version: "1.25", revision: 1, size: 10}]
  replicas: [4, 3, 5]
  state: [rolling, paused]

setup:
  - apply: revision-1.yaml
  - expect: {running: &catalog {of: deployment/catalog, namespace: books}}
  - apply: revision-2.yaml
  - expect: {running: *catalog}
  - apply: revision-3.yaml
  - expect: {running: *catalog}
  - apply: revision-4.yaml
  - expect: {running: *catalog}
  - apply: revision-5.yaml
  - expect:
      matches: {of: deployment/catalog, namespace: books, manifest: {status: {replicas: 2, updatedReplicas: 1}}}
  - {apply: paused.yaml, when: {state: paused}}

checks:
  - id: restored
    title: catalog is Ready, as it last was with nginx:<<good.version>>
    points: 2
    all:
      - running: {of: deployment/catalog, namespace: books, image: "nginx:<<good.version>>"}
      - container: {of: deployment/catalog, namespace: books, env: [{name: PAGE_SIZE, value: "<<good.size>>"}]}
      - matches: {of: deployment/catalog, namespace: books, manifest: {spec: {paused: false}}}
    hints:
      - "`kubectl rollout history deployment catalog -n books` lists the revisions, and `--revision N` shows what one had."
      - A plain `undo` goes back one revision. A paused Deployment must be resumed first.

  - id: scaled
    title: catalog has <<replicas>> replicas
    matches: {of: deployment/catalog, namespace: books, manifest: {spec: {replicas: <<replicas>>}}}
    hints:
      - The replica count is no part of a revision. Use `kubectl scale`.

  - id: trial
    title: catalog-trial has 2 Ready pods of nginx:1.27, which the Service catalog does not send to
    all:
      - running: {of: deployment/catalog-trial, namespace: books, image: "nginx:1.27"}
      - matches: {of: deployment/catalog-trial, namespace: books, manifest: {spec: {replicas: 2}}}
      - selects: {service: catalog, of: deployment/catalog, namespace: books}
    hints:
      - "`kubectl create deployment --help`. It labels the pods with the Deployment's own name."

rules:
  - id: history-kept
    title: catalog is the same Deployment, with its history, and its Service is left alone
    all:
      - unchanged: {of: deployment/catalog, namespace: books, fields: [metadata.uid]}
      - unchanged: {of: service/catalog, namespace: books, fields: [spec.selector, spec.ports]}

answers:
  - name: undone-to-a-revision
    passes: true
    run: |
      kubectl rollout history deployment catalog -n books
      kubectl rollout history deployment catalog -n books --revision <<good.revision>>

      kubectl rollout resume deployment catalog -n books   # optional: only if it was paused
      kubectl rollout undo deployment catalog -n books --to-revision <<good.revision>>
      kubectl scale deployment catalog -n books --replicas <<replicas>>

      kubectl create deployment catalog-trial -n books --image nginx:1.27 --replicas 2

  - name: rolled-forward-to-the-same
    passes: true
    run: |
      k patch deploy catalog -n books -p 'spec: {paused: false, replicas: <<replicas>>, template: {spec: {containers: [{name: catalog, image: "nginx:<<good.version>>", env: [{name: PAGE_SIZE, value: "<<good.size>>"}]}]}}}'
      k create deploy catalog-trial -n books --image docker.io/library/nginx:1.27 --port 80
      k scale deploy catalog-trial -n books --replicas 2

  - name: one-step-back
    fails: [restored, trial]
    run: |
      k rollout resume deploy catalog -n books
      k rollout undo deploy catalog -n books
      k scale deploy catalog -n books --replicas <<replicas>>

  - name: image-only-and-trial-in-service
    fails: [restored, scaled, trial]
    run: |
      k rollout resume deploy catalog -n books
      k set image deploy catalog -n books catalog=nginx:<<good.version>>
      k create deploy catalog-trial -n books --image nginx:1.27 --replicas 2 --dry-run=client -o yaml | sed 's/app: catalog-trial/app: catalog/' | k create -f -

  - name: made-afresh
    fails: [trial, history-kept]
    run: |
      k delete deploy catalog -n books
      k create deploy catalog -n books --image nginx:<<good.version>> --replicas <<replicas>>
      k set env deploy catalog -n books PAGE_SIZE=<<good.size>>
