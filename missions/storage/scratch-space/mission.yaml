format: 1
id: scratch-space
title: Two containers, one folder
summary: Share an emptyDir within a pod, and mount a folder of the node.
track: storage
order: 510
domain: storage
covers: [pod-volumes]
exam: true
writtenOnly: true
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [mill, foundry, bakery]
  app: [grinder, caster, mixer]
  dir: [work, spool, scratch]
  mount: [node-logs, host/log, mnt/node]
  limit: [64Mi, 200Mi, 128Mi]

setup:
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/<<app>>, namespace: <<ns>>}

checks:
  - id: shared
    title: worker and shipper share an emptyDir, which only worker may write to
    points: 2
    all:
      - container: {of: deployment/<<app>>, namespace: <<ns>>, name: worker, mounts: [{path: /<<dir>>, emptyDir: true, readOnly: false, sharedWith: shipper}]}
      - container: {of: deployment/<<app>>, namespace: <<ns>>, name: shipper, mounts: [{path: /incoming, emptyDir: true, readOnly: true, sharedWith: worker}]}
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
    hints:
      - Declare one `emptyDir`, and name it in the `volumeMounts` of both containers.
      - When it works, `kubectl logs deployment/<<app>> -n <<ns>> -c shipper` shows the journal.

  - id: bounded
    title: That volume is in memory, and limited to <<limit>>
    discover: [Memory]
    matches:
      of: deployment/<<app>>
      namespace: <<ns>>
      cel: >-
        object.spec.template.spec.volumes.exists(v,
          quantity(v.emptyDir.sizeLimit).compareTo(quantity('<<limit>>')) == 0 && v.emptyDir.medium == 'Memory' &&
          object.spec.template.spec.containers.exists(c, c.volumeMounts.exists(m, m.name == v.name && m.mountPath in ['/<<dir>>', '/<<dir>>/'])))
      wanted: an emptyDir of <<limit>> in memory, mounted at /<<dir>>
    hints:
      - "`kubectl explain pod.spec.volumes.emptyDir`"

  - id: node-logs
    title: shipper alone has the node's /var/log, read-only, and it must be a directory
    points: 2
    discover: [Directory]
    all:
      - container: {of: deployment/<<app>>, namespace: <<ns>>, name: shipper, mounts: [{path: /<<mount>>, hostPath: /var/log, readOnly: true}]}
      - matches:
          of: deployment/<<app>>
          namespace: <<ns>>
          cel: >-
            object.spec.template.spec.volumes.filter(v, has(v.hostPath)).all(v, v.hostPath.type == 'Directory' &&
              object.spec.template.spec.containers.all(c, c.name == 'shipper' || !has(c.volumeMounts) || c.volumeMounts.all(m, m.name != v.name)))
          wanted: a hostPath of the type Directory, which only shipper mounts
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
    hints:
      - "`kubectl explain pod.spec.volumes.hostPath.type`. One type creates the folder, and another insists on it."

rules:
  - id: workload-kept
    title: The Deployment keeps its size, images and commands
    unchanged:
      of: deployment/<<app>>
      namespace: <<ns>>
      fields: [spec.replicas, spec.template.spec.containers.image, spec.template.spec.containers.command]

answers:
  - name: patched
    passes: true
    run: |
      kubectl patch deployment <<app>> -n <<ns>> --patch '
      spec:
        template:
          spec:
            volumes:
              - name: journal
                emptyDir: {sizeLimit: <<limit>>, medium: Memory}
              - name: node-logs
                hostPath: {path: /var/log, type: Directory}
            containers:
              - name: worker
                volumeMounts:
                  - {name: journal, mountPath: /<<dir>>}
              - name: shipper
                volumeMounts:
                  - {name: journal, mountPath: /incoming, readOnly: true}
                  - {name: node-logs, mountPath: /<<mount>>, readOnly: true}'

  - name: in-two-steps-with-slashes
    passes: true
    run: |
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {volumes: [{name: a, hostPath: {path: /var/log/, type: Directory}}],
        containers: [{name: shipper, volumeMounts: [{name: a, mountPath: /<<mount>>/, readOnly: true}]}]}}}'
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {volumes: [{name: b, emptyDir: {medium: Memory, sizeLimit: <<limit>>}}],
        containers: [{name: shipper, volumeMounts: [{name: b, mountPath: /incoming/, readOnly: true}]}, {name: worker, volumeMounts: [{name: b, mountPath: /<<dir>>/, readOnly: false}]}]}}}'

  - name: a-folder-each-and-created-if-missing
    fails: [shared, node-logs]
    run: |
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {
        volumes: [{name: a, emptyDir: {medium: Memory, sizeLimit: <<limit>>}}, {name: b, emptyDir: {}}, {name: c, hostPath: {path: /var/log, type: DirectoryOrCreate}}],
        containers: [{name: worker, volumeMounts: [{name: a, mountPath: /<<dir>>}]},
          {name: shipper, volumeMounts: [{name: b, mountPath: /incoming, readOnly: true}, {name: c, mountPath: /<<mount>>, readOnly: true}]}]}}}'

  - name: on-disk-and-node-open-to-both
    fails: [bounded, node-logs]
    run: |
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {
        volumes: [{name: a, emptyDir: {sizeLimit: <<limit>>}}, {name: c, hostPath: {path: /var/log, type: Directory}}],
        containers: [{name: worker, volumeMounts: [{name: a, mountPath: /<<dir>>}, {name: c, mountPath: /<<mount>>, readOnly: true}]},
          {name: shipper, volumeMounts: [{name: a, mountPath: /incoming, readOnly: true}, {name: c, mountPath: /<<mount>>, readOnly: true}]}]}}}'

  - name: all-writable-and-unbounded
    fails: [shared, bounded, node-logs]
    run: |
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {
        volumes: [{name: a, emptyDir: {}}, {name: c, hostPath: {path: /var/log, type: Directory}}],
        containers: [{name: worker, volumeMounts: [{name: a, mountPath: /<<dir>>}]},
          {name: shipper, volumeMounts: [{name: a, mountPath: /incoming}, {name: c, mountPath: /<<mount>>}]}]}}}'
