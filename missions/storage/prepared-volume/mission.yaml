format: 1
id: prepared-volume
title: This volume, and no other
summary: Describe a volume, bind a claim to it, and mount the claim.
track: storage
order: 520
domain: storage
covers: [static-volume]
exam: true
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [library, museum, atlas]
  app: [reader, viewer, kiosk]
  data: [manuals, scans, tiles]
  class: [manual, prepared, shelf]
  mode: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany]
  size: [{volume: 2Gi, claim: 1Gi}, {volume: 5Gi, claim: 3Gi}, {volume: 1Gi, claim: 500Mi}]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: <<ns>>}
        - matches: {of: pv/spare, manifest: {status: {phase: Available}}}

checks:
  - id: volume
    title: The volume <<data>> is as described, and is retained
    discover: [Retain, Filesystem]
    matches:
      of: pv/<<data>>
      manifest:
        spec:
          capacity: {storage: <<size.volume>>}
          accessModes: [<<mode>>]
          storageClassName: <<class>>
          persistentVolumeReclaimPolicy: Retain
          volumeMode: Filesystem
      cel: size(object.spec.accessModes) == 1 && object.spec.hostPath.path in ['/srv/<<data>>', '/srv/<<data>>/']
      wanted: one access mode, and the host path /srv/<<data>>
    hints:
      - "`kubectl get pv spare -o yaml` is a model, and `kubectl explain pv.spec` has the rest."

  - id: bound
    title: The claim requests <<size.claim>>, and is bound to that volume
    matches:
      of: pvc/<<data>>
      namespace: <<ns>>
      manifest:
        spec: {volumeName: <<data>>, resources: {requests: {storage: <<size.claim>>}}}
        status: {phase: Bound}
    hints:
      - A claim needs the volume's class and access mode. With no class, it gets the cluster's default one.
      - If it took `spare`, delete it and make it again with a `volumeName`.

  - id: mounted
    title: <<app>> runs with the claim mounted read-only
    all:
      - container:
          of: deployment/<<app>>
          namespace: <<ns>>
          mounts: [{path: /usr/share/nginx/html, claim: <<data>>, readOnly: true}]
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
    hints:
      - The pod lists the claim under `volumes`, and the container names that entry under `volumeMounts`.

rules:
  - id: spare-kept
    title: The volume spare is not changed or deleted
    unchanged: {of: pv/spare, fields: [spec.capacity, spec.accessModes, spec.storageClassName, spec.hostPath, spec.persistentVolumeReclaimPolicy]}

answers:
  - name: claim-names-the-volume
    passes: true
    run: |
      kubectl apply -f - <<'END'
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: <<data>>}
      spec:
        capacity: {storage: <<size.volume>>}
        accessModes: [<<mode>>]
        storageClassName: <<class>>
        persistentVolumeReclaimPolicy: Retain
        hostPath: {path: /srv/<<data>>}
      END

      # Without volumeName, the claim would take spare, which is the closer fit.
      kubectl apply -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<data>>, namespace: <<ns>>}
      spec:
        volumeName: <<data>>
        accessModes: [<<mode>>]
        storageClassName: <<class>>
        resources:
          requests: {storage: <<size.claim>>}
      END

      kubectl patch deployment <<app>> -n <<ns>> --patch '
      spec:
        template:
          spec:
            volumes:
              - name: files
                persistentVolumeClaim: {claimName: <<data>>}
            containers:
              - name: web
                volumeMounts:
                  - {name: files, mountPath: /usr/share/nginx/html, readOnly: true}'

  - name: volume-reserved-and-read-only-at-the-source
    passes: true
    run: |
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: <<data>>}
      spec: {capacity: {storage: <<size.volume>>}, accessModes: [<<mode>>], storageClassName: <<class>>,
        hostPath: {path: /srv/<<data>>/, type: DirectoryOrCreate}, claimRef: {namespace: <<ns>>, name: <<data>>}}
      END
      k wait pv <<data>> --for jsonpath=.status.phase=Available
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<data>>}
      spec: {accessModes: [<<mode>>], storageClassName: <<class>>, resources: {requests: {storage: <<size.claim>>}}}
      END
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: <<data>>, readOnly: true}}],
        containers: [{name: web, volumeMounts: [{name: v, mountPath: /usr/share/nginx/html/}]}]}}}'

  - name: closest-fit-and-writable
    fails: [bound, mounted]
    run: |
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: <<data>>}
      spec: {capacity: {storage: <<size.volume>>}, accessModes: [<<mode>>], storageClassName: <<class>>, hostPath: {path: /srv/<<data>>}}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<data>>}
      spec: {accessModes: [<<mode>>], storageClassName: <<class>>, resources: {requests: {storage: <<size.claim>>}}}
      END
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: <<data>>}}],
        containers: [{name: web, volumeMounts: [{name: v, mountPath: /usr/share/nginx/html}]}]}}}'

  - name: spare-deleted-and-files-not-kept
    fails: [volume, mounted, spare-kept]
    run: |
      k delete pv spare
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: <<data>>}
      spec: {capacity: {storage: <<size.volume>>}, accessModes: [<<mode>>], storageClassName: <<class>>, hostPath: {path: /srv/<<data>>}, persistentVolumeReclaimPolicy: Delete}
      END
      k wait pv <<data>> --for jsonpath=.status.phase=Available
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<data>>}
      spec: {accessModes: [<<mode>>], storageClassName: <<class>>, resources: {requests: {storage: <<size.claim>>}}}
      END

  - name: host-path-mounted-directly
    fails: [volume, bound, mounted]
    run: |
      k patch deploy <<app>> -n <<ns>> -p 'spec: {template: {spec: {volumes: [{name: v, hostPath: {path: /srv/<<data>>}}],
        containers: [{name: web, volumeMounts: [{name: v, mountPath: /usr/share/nginx/html, readOnly: true}]}]}}}'
