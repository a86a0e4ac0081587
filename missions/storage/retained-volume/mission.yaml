format: 1
id: retained-volume
title: The claim is gone, the data is not
summary: Bind a new claim to a Released volume, and protect the next one.
track: storage
order: 550
domain: storage
covers: [retained-volume]
exam: true
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [records, clinic, press]
  app: [wiki, registry, archive]
  other: [uploads, invoices, photos]
  class: [shelf, vault, attic]
  size: [2Gi, 750Mi, 8Gi]
  mode: [ReadWriteOnce, ReadWriteMany]
  disk:
    - {lost: disk-b, test: disk-a, live: disk-c}
    - {lost: disk-c, test: disk-b, live: disk-a}
    - {lost: disk-a, test: disk-c, live: disk-b}

setup:
  - apply: volumes.yaml
  - expect:
      matches: {of: pv/<<disk.live>>, manifest: {status: {phase: Available}}}
  - apply: claim.yaml
  - expect:
      all:
        - matches: {of: pv/<<disk.lost>>, manifest: {status: {phase: Released}}}
        - matches: {of: pv/<<disk.test>>, manifest: {status: {phase: Released}}}
        - matches: {of: pvc/<<other>>, namespace: <<ns>>, manifest: {status: {phase: Bound}}}
        - pending: {of: deployment/<<app>>, namespace: <<ns>>}

checks:
  - id: rebound
    title: <<app>>-data is bound to the volume that it had
    points: 2
    matches: &rebound
      of: pvc/<<app>>-data
      namespace: <<ns>>
      manifest: {spec: {volumeName: <<disk.lost>>}, status: {phase: Bound}}
    hints:
      - The `CLAIM` column of `kubectl get pv` tells whose each volume was. Mind the namespace.
      - A Released volume still points at the uid of the deleted claim. Remove `spec.claimRef.uid`.
      - Copy the volume's class, access mode and size into the claim.

  - id: started
    title: <<app>> is Ready, on its old data
    all:
      - matches: *rebound
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
    hints:
      - The pod is scheduled by itself once its claim is bound.

  - id: protected
    title: The volume of <<other>> would outlive its claim
    matches: {of: pv/<<disk.live>>, manifest: {spec: {persistentVolumeReclaimPolicy: Retain}}}
    hints:
      - It is a field of the volume, not of the claim. See `kubectl explain pv.spec.persistentVolumeReclaimPolicy`.

rules:
  - id: storage-kept
    title: The volumes and the claim <<other>> stay, and the test's volume is left alone
    all:
      - unchanged: {of: pv/<<disk.lost>>, fields: [spec.hostPath]}
      - unchanged: {of: pv/<<disk.live>>, fields: [spec.hostPath]}
      - unchanged: {of: pv/<<disk.test>>, fields: [spec.hostPath, spec.claimRef, spec.persistentVolumeReclaimPolicy]}
      - unchanged: {of: pvc/<<other>>, namespace: <<ns>>, fields: [spec.volumeName]}
  - id: app-kept
    title: The Deployment is not changed
    unchanged: {of: deployment/<<app>>, namespace: <<ns>>, fields: [spec.replicas, spec.template.spec]}

answers:
  - name: kept-for-that-name
    passes: true
    run: |
      kubectl get pv

      # Without its uid, the claimRef reserves the volume for any claim of that name.
      kubectl patch pv <<disk.lost>> --type json --patch '[{"op": "remove", "path": "/spec/claimRef/uid"}]'
      kubectl apply -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<app>>-data, namespace: <<ns>>}
      spec:
        volumeName: <<disk.lost>>
        storageClassName: <<class>>
        accessModes: [<<mode>>]
        resources:
          requests: {storage: <<size>>}
      END

      kubectl patch pv <<disk.live>> --patch 'spec: {persistentVolumeReclaimPolicy: Retain}'

  - name: freed-and-matched
    passes: true
    run: |
      k patch pv <<disk.lost>> -p '{"spec":{"claimRef":null}}'
      k wait pv <<disk.lost>> --for jsonpath=.status.phase=Available
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<app>>-data}
      spec: {storageClassName: <<class>>, accessModes: [<<mode>>], resources: {requests: {storage: 100Mi}}}
      END
      k get pv -o name | xargs kubectl patch -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'

  - name: still-released
    fails: [rebound, started]
    run: |
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<app>>-data}
      spec: {volumeName: <<disk.lost>>, storageClassName: <<class>>, accessModes: [<<mode>>], resources: {requests: {storage: <<size>>}}}
      END
      k patch pv <<disk.live>> -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'

  - name: the-tests-volume
    fails: [rebound, started, protected, storage-kept]
    run: |
      k patch pv <<disk.test>> -p '{"spec":{"claimRef":null}}'
      k create -n <<ns>> -f - <<'END'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: <<app>>-data}
      spec: {storageClassName: <<class>>, accessModes: [<<mode>>], resources: {requests: {storage: <<size>>}}}
      END

  - name: started-with-no-data
    fails: [rebound, started, protected, app-kept]
    run: |
      k patch deploy <<app>> -n <<ns>> --type merge -p 'spec: {template: {spec: {volumes: [{name: data, emptyDir: {}}]}}}'
