format: 1
id: first-toleration
title: A pass, not a ticket
summary: Write a Deployment that tolerates a taint, and find out where it may then run.
track: scheduling
order: 20
domain: workloads
covers: [taints, deployment]
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  app: [invoicer, converter, scanner]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}
  - {name: worker-2, taints: ["licensed=true:NoSchedule"]}

setup:
  - apply: workloads.yaml
  - expect:
      placement: {pod: {}, only: [worker-1]}

checks:
  - id: built
    title: <<app>> has 2 Ready replicas, with the image and requests asked for
    all:
      - matches: {of: deployment/<<app>>, namespace: office, manifest: {spec: {replicas: 2}}}
      # The pods, since a request can come from a limit or a LimitRange.
      - matches:
          of: pods
          namespace: office
          which: some
          cel: has(object.metadata.ownerReferences) && object.metadata.name.startsWith('<<app>>')
          wanted: the Deployment as its owner
          manifest:
            spec:
              containers:
                - resources:
                    requests: {cpu: 50m, memory: 64Mi}
      - running: {of: deployment/<<app>>, namespace: office, image: "nginx:1.27"}
    hints:
      - "`kubectl create deployment <<app>> -n office --image nginx:1.27 --replicas 2 --dry-run=client -o yaml > app.yaml` gives you a file to edit."

  - id: tolerant
    title: <<app>> may use worker-2, and is still kept off cp-1
    points: 2
    all:
      - placement: {of: deployment/<<app>>, namespace: office, can: [worker-2], cannot: [cp-1]}
      - scheduled: {of: deployment/<<app>>, namespace: office}
    hints:
      - "`tolerations` goes beside `containers`, under `spec.template.spec`."
      - 'Write `value: "true"`. With no quotes YAML reads a boolean, and the API wants text.'

  - id: where
    title: On which nodes can a new <<app>> pod now be scheduled?
    question:
      nodesFor: {of: deployment/<<app>>, namespace: office}
      live: true
    hints:
      - Does anything keep it off the node that has no taint?

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}

answers:
  - name: manifest
    passes: true
    run: |
      kubectl apply -f - <<'END'
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: <<app>>, namespace: office}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: <<app>>}
        template:
          metadata:
            labels: {app: <<app>>}
          spec:
            tolerations:
              - {key: licensed, operator: Equal, value: "true", effect: NoSchedule}
            containers:
              - name: main
                image: nginx:1.27
                resources:
                  requests: {cpu: 50m, memory: 64Mi}
      END

      # The toleration opens worker-2, and closes nothing.
      answer where worker-1 worker-2

  - name: imperative-in-other-units
    passes: true
    run: |
      k create deploy <<app>> -n office --image docker.io/library/nginx:1.27 --replicas 2
      k set resources deploy <<app>> -n office --requests cpu=0.05 --limits memory=67108864
      k patch deploy <<app>> -n office -p 'spec: {template: {spec: {tolerations: [{key: licensed, operator: Exists}]}}}'
      answer where "Worker-2 and worker-1."

  - name: thinks-that-it-steers
    fails: [where]
    run: |
      k create deploy <<app>> -n office --image nginx:1.27 --replicas 2
      k set resources deploy <<app>> -n office --requests cpu=50m,memory=64Mi
      k patch deploy <<app>> -n office -p 'spec: {template: {spec: {tolerations: [{key: licensed, value: "true"}]}}}'
      answer where worker-2

  - name: wildcard-and-decimal-megabytes
    fails: [built, tolerant]
    run: |
      k create deploy <<app>> -n office --image nginx:1.27 --replicas 2
      k set resources deploy <<app>> -n office --requests cpu=50m,memory=64M
      k patch deploy <<app>> -n office -p 'spec: {template: {spec: {tolerations: [{operator: Exists}]}}}'
      answer where cp-1 worker-1 worker-2

  - name: taint-removed
    fails: [nodes-kept]
    run: |
      k taint node worker-2 licensed-
      k create deploy <<app>> -n office --image nginx:1.27 --replicas 2
      k set resources deploy <<app>> -n office --requests cpu=50m,memory=64Mi
      answer where worker-1 worker-2
