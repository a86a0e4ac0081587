format: 1
id: room-to-grow
title: Room to grow
summary: Have a volume provisioned on first use, and enlarge one that is in use.
track: storage
order: 540
domain: storage
covers: [dynamic-claim, expand-claim]
exam: true
minutes: 8
needs: [simulated-nodes]
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [studio, campus, harbor]
  app: [gallery, forms, notes]
  db: [sessions, scores, queue]
  size: [{new: 2Gi, grown: 3Gi}, {new: 500Mi, grown: 5Gi}, {new: 4Gi, grown: 2Gi}]
  class:
    - {right: cedar, eager: alder, db: birch}
    - {right: alder, eager: birch, db: cedar}
    - {right: birch, eager: cedar, db: alder}

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: <<ns>>}
        - running: {of: deployment/<<db>>, namespace: <<ns>>}
        - matches: {of: pvc/<<db>>-data, namespace: <<ns>>, manifest: {status: {phase: Bound, capacity: {storage: 1Gi}}}}

checks:
  - id: claimed
    title: <<app>>-files asks the right class for <<size.new>>
    matches:
      of: pvc/<<app>>-files
      namespace: <<ns>>
      manifest:
        spec: {storageClassName: <<class.right>>, accessModes: [ReadWriteOnce], resources: {requests: {storage: <<size.new>>}}}
    hints:
      - Read the columns `RECLAIMPOLICY` and `VOLUMEBINDINGMODE` of `kubectl get storageclass`.

  - id: mounted
    title: <<app>> runs with the claim mounted, on a volume that was provisioned for it
    discover: [pv.kubernetes.io/provisioned-by]
    all:
      - container:
          of: deployment/<<app>>
          namespace: <<ns>>
          mounts: [{path: /var/lib/<<app>>, claim: <<app>>-files, readOnly: false}]
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
      - matches:
          of: persistentvolumes
          cel: "'pv.kubernetes.io/provisioned-by' in object.metadata.annotations"
          wanted: to have been made by a provisioner
    hints:
      - The claim stays Pending until a pod uses it. Add it under the template's `volumes`, and the container's `volumeMounts`.

  - id: grown
    title: <<db>>-data has grown to <<size.grown>>
    points: 2
    matches:
      of: pvc/<<db>>-data
      namespace: <<ns>>
      manifest:
        spec: {resources: {requests: {storage: <<size.grown>>}}}
        status: {capacity: {storage: <<size.grown>>}}
    hints:
      - Raise the claim's request, and read the refusal.
      - Its class must have `allowVolumeExpansion`, which can be edited.

rules:
  - id: data-kept
    title: <<db>> is not changed, and its claim keeps its volume
    all:
      - unchanged: {of: pvc/<<db>>-data, namespace: <<ns>>, fields: [spec.volumeName]}
      - unchanged: {of: deployment/<<db>>, namespace: <<ns>>, fields: [spec.replicas, spec.template.spec]}
  - id: classes-kept
    title: No class is replaced
    all:
      - unchanged: {of: storageclass/<<class.right>>, fields: &recipe [provisioner, reclaimPolicy, volumeBindingMode]}
      - unchanged: {of: storageclass/<<class.eager>>, fields: *recipe}
      - unchanged: {of: storageclass/<<class.db>>, fields: *recipe}

answers:
  - name: claimed-and-grown
    passes: true
    run: |
      kubectl get storageclass
      kubectl apply -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<app>>-files, namespace: <<ns>>}
      spec:
        storageClassName: <<class.right>>
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: <<size.new>>}
      END
      kubectl patch deployment <<app>> -n <<ns>> --patch '
      spec:
        template:
          spec:
            volumes:
              - name: files
                persistentVolumeClaim: {claimName: <<app>>-files}
            containers:
              - name: web
                volumeMounts:
                  - {name: files, mountPath: /var/lib/<<app>>}'

      # The claim's class must allow it first.
      kubectl patch storageclass <<class.db>> --patch 'allowVolumeExpansion: true'
      kubectl patch pvc <<db>>-data -n <<ns>> --patch 'spec: {resources: {requests: {storage: <<size.grown>>}}}'

  - name: pod-first-and-grown-while-stopped
    passes: true
    run: |
      k config set-context --current --namespace <<ns>>
      k patch sc <<class.db>> -p '{"allowVolumeExpansion":true}'
      k scale deploy <<db>> --replicas 0
      k patch deploy <<app>> -p 'spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: <<app>>-files}}],
        containers: [{name: web, volumeMounts: [{name: v, mountPath: /var/lib/<<app>>/}]}]}}}'
      echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"<<app>>-files"},
        "spec":{"storageClassName":"<<class.right>>","accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"<<size.new>>"}}}}' | k create -f -
      k get pvc <<db>>-data -o yaml | sed 's/storage: 1Gi/storage: <<size.grown>>/' | k replace -f -
      k scale deploy <<db>> --replicas 1

  - name: default-class-and-volume-edited
    fails: [claimed, grown]
    run: |
      k config set-context --current --namespace <<ns>>
      echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"<<app>>-files"},
        "spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"<<size.new>>"}}}}' | k create -f -
      k patch deploy <<app>> -p 'spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: <<app>>-files}}],
        containers: [{name: web, volumeMounts: [{name: v, mountPath: /var/lib/<<app>>}]}]}}}'
      k patch pv "$(k get pvc <<db>>-data -o jsonpath='{.spec.volumeName}')" -p 'spec: {capacity: {storage: <<size.grown>>}}'

  - name: never-mounted-and-never-allowed
    fails: [mounted, grown]
    run: |
      echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"<<app>>-files"},
        "spec":{"storageClassName":"<<class.right>>","accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"<<size.new>>"}}}}' | k create -n <<ns>> -f -
      k patch pvc <<db>>-data -n <<ns>> -p 'spec: {resources: {requests: {storage: <<size.grown>>}}}'

  - name: replaced-by-a-bigger-one
    fails: [claimed, mounted, data-kept]
    run: |
      k config set-context --current --namespace <<ns>>
      k scale deploy <<db>> --replicas 0
      k delete pvc <<db>>-data
      echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"<<db>>-data"},
        "spec":{"storageClassName":"<<class.db>>","accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"<<size.grown>>"}}}}' | k create -f -
      k scale deploy <<db>> --replicas 1
      k rollout status deploy <<db>>
