format: 1
id: work-that-ends
title: Work that ends
summary: Run a batch to completion, put a task on a timetable, and try it without waiting for the night.
track: workloads
order: 275
domain: workloads
covers: [job]
exam: true
minutes: 9
brief: brief.md
debrief: debrief.md

vars:
  batch: [{count: 4, together: 2}, {count: 6, together: 3}, {count: 5, together: 4}]
  retries: [2, 3]
  at: [{hour: 2, minute: 30}, {hour: 4, minute: 15}, {hour: 1, minute: 45}]
  limit: [{minutes: 10, seconds: 600}, {minutes: 20, seconds: 1200}]

images:
  - name: registry.example.com/office/reindex
    tags: ["1.0"]
    script: echo "indexed one shelf"
  - name: registry.example.com/office/digest
    tags: ["2.1"]
    script: echo "sent the digest to 48 readers"

setup:
  - apply: namespace.yaml
  - expect:
      matches: {of: serviceaccount/default, namespace: office}

checks:
  - id: batch
    title: The Job reindex has succeeded <<batch.count>> times, <<batch.together>> at a time
    points: 2
    matches:
      of: job/reindex
      namespace: office
      manifest:
        spec:
          completions: <<batch.count>>
          parallelism: <<batch.together>>
          template: {spec: {containers: [{image: "registry.example.com/office/reindex:1.0", command: null, args: null}]}}
        status: {succeeded: <<batch.count>>}
    hints:
      - Begin with `kubectl create job --dry-run=client -o yaml`, and add to the Job's own `spec`. Most of it cannot be edited later.

  - id: retries
    title: It replaces a failed pod, <<retries>> times at most
    matches:
      of: job/reindex
      namespace: office
      manifest: {spec: {backoffLimit: <<retries>>, template: {spec: {restartPolicy: Never}}}}
    discover: [Never]
    hints:
      - With `OnFailure` the same pod tries again. See `kubectl explain job.spec.backoffLimit` for the number.

  - id: timetable
    title: The CronJob digest runs every day at <<at.hour>>:<<at.minute>> UTC
    points: 2
    all:
      - matches:
          of: cronjob/digest
          namespace: office
          cel: >-
            object.spec.schedule.matches(r'^\s*<<at.minute>>\s+0?<<at.hour>>\s+([*?]|\*/1|1-31)\s+([*?]|\*/1|1-12)\s+([*?]|\*/1|0-6)\s*$') &&
            object.spec.timeZone in ['UTC', 'Etc/UTC'] && !object.spec.suspend
          wanted: that time of every day, in the time zone UTC, and not suspended
      - matches:
          of: cronjob/digest
          namespace: office
          manifest: {spec: {jobTemplate: {spec: {template: {spec: {containers: [&digest {image: "registry.example.com/office/digest:2.1", command: null, args: null}]}}}}}}
    discover: [Etc/UTC, '^\s*<<at.minute>>\s+0?<<at.hour>>\s+([*?]|\*/1|1-31)\s+([*?]|\*/1|1-12)\s+([*?]|\*/1|0-6)\s*$']
    hints:
      - A schedule is minute, hour, day of the month, month, day of the week. The zone has a field of its own.

  - id: bounded
    title: Its runs never overlap, and each is stopped after <<limit.minutes>> minutes
    matches:
      of: cronjob/digest
      namespace: office
      manifest: {spec: {concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: <<limit.seconds>>}}}}
    discover: [Forbid, "<<limit.seconds>>"]
    hints:
      - "`concurrencyPolicy` is in the CronJob's spec, and `activeDeadlineSeconds` in the Job's. The pod's field of that name would let the Job try again."

  - id: tried
    title: The Job digest-trial has run the digest, and succeeded
    all:
      - matches: {of: cronjob/digest, namespace: office}
      - matches:
          of: job/digest-trial
          namespace: office
          manifest: {spec: {template: {spec: {containers: [*digest]}}}, status: {succeeded: 1}}
    hints:
      - "`kubectl create job` has a `--from`."

answers:
  - name: two-manifests
    passes: true
    run: |
      kubectl apply -f - <<END
      apiVersion: batch/v1
      kind: Job
      metadata: {name: reindex, namespace: office}
      spec:
        completions: <<batch.count>>
        parallelism: <<batch.together>>
        backoffLimit: <<retries>>
        template:
          spec:
            restartPolicy: Never
            containers:
              - {name: reindex, image: "registry.example.com/office/reindex:1.0"}
      ---
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: digest, namespace: office}
      spec:
        schedule: "<<at.minute>> <<at.hour>> * * *"
        timeZone: Etc/UTC
        concurrencyPolicy: Forbid
        jobTemplate:
          spec:
            activeDeadlineSeconds: <<limit.seconds>>
            template:
              spec:
                restartPolicy: Never
                containers:
                  - {name: digest, image: "registry.example.com/office/digest:2.1"}
      END

      kubectl create job digest-trial -n office --from cronjob/digest
      kubectl wait jobs --all -n office --for condition=Complete --timeout 1m   # optional

  - name: generated-and-indexed
    passes: true
    run: |
      k create job reindex -n office --image registry.example.com/office/reindex:1.0 --dry-run=client -o json |
        jq '.spec += {completions: <<batch.count>>, parallelism: <<batch.together>>, backoffLimit: <<retries>>, completionMode: "Indexed"}' | k create -f -
      k create cronjob digest -n office --image registry.example.com/office/digest:2.1 --schedule '<<at.minute>> 0<<at.hour>> ? * *'
      k patch cronjob digest -n office -p 'spec: {timeZone: UTC, concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: <<limit.seconds>>}}}'
      k create job digest-trial -n office --from cj/digest
      k wait jobs --all -n office --for condition=Complete --timeout 1m

  - name: defaults
    fails: [batch, retries, timetable, bounded]
    run: |
      k create job reindex -n office --image registry.example.com/office/reindex:1.0
      k create cronjob digest -n office --image registry.example.com/office/digest:2.1 --schedule '<<at.minute>> <<at.hour>> * * *'
      k create job digest-trial -n office --from cj/digest
      k wait jobs --all -n office --for condition=Complete --timeout 1m

  - name: restarted-in-place-and-the-other-deadline
    fails: [retries, bounded, tried]
    run: |
      k create job reindex -n office --image registry.example.com/office/reindex:1.0 --dry-run=client -o json |
        jq '.spec += {completions: <<batch.count>>, parallelism: <<batch.together>>, backoffLimit: <<retries>>} | .spec.template.spec.restartPolicy = "OnFailure"' | k create -f -
      k create cronjob digest -n office --image registry.example.com/office/digest:2.1 --schedule '<<at.minute>> <<at.hour>> * * *'
      k patch cronjob digest -n office -p 'spec: {timeZone: UTC, concurrencyPolicy: Forbid, startingDeadlineSeconds: <<limit.seconds>>}'
      k wait jobs --all -n office --for condition=Complete --timeout 1m

  - name: every-hour-and-a-stand-in
    fails: [batch, retries, timetable, tried]
    run: |
      k create cronjob digest -n office --image registry.example.com/office/digest:2.1 --schedule '<<at.minute>> * <<at.hour>> * *'
      k patch cronjob digest -n office -p 'spec: {timeZone: UTC, concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: <<limit.seconds>>}}}'
      k create job digest-trial -n office --image busybox:1.36 -- true
      k wait jobs --all -n office --for condition=Complete --timeout 1m
