format: 1
id: unbound-claim
title: The archive waits for its disk
summary: The volume is there, the claim is there, and the two will not meet.
track: troubleshooting
order: 670
domain: troubleshooting
covers: [pending-claim]
exam: true
minutes: 6
brief: brief.md
debrief: debrief.md

vars:
  # One field of each claim does not fit the volume.
  claim:
    - {class: archival, size: 5Gi, mode: ReadWriteOnce}
    - {class: archive, size: 50Gi, mode: ReadWriteOnce}
    - {class: archive, size: 5Gi, mode: ReadWriteMany}
  disk: [{ours: disk-a, other: disk-b}, {ours: disk-b, other: disk-a}]

setup:
  - apply: archive.yaml
  - expect:
      all:
        - pending: {of: deployment/archive, namespace: records}
        - matches: {of: persistentvolumes, manifest: {status: {phase: Available}}}

checks:
  - id: bound
    title: The claim scans is bound to the volume that holds the scans
    points: 2
    matches: &bound
      of: pvc/scans
      namespace: records
      manifest: {spec: {volumeName: <<disk.ours>>}, status: {phase: Bound}}
    hints:
      - Compare `kubectl get pv --show-labels` with the claim's spec. The class, the size and the access mode must all fit.
      - Those fields of a claim cannot be edited. Save it, delete it, and create it again. `volumeName` makes sure of the volume.

  - id: runs
    title: archive is Ready with that volume
    all:
      - matches: *bound
      - running: {of: deployment/archive, namespace: records}

rules:
  - id: volumes-kept
    title: The volumes keep their sizes, modes, classes, labels and paths
    all:
      - unchanged: {of: pv/disk-a, fields: &volume [metadata.labels, spec.capacity, spec.accessModes, spec.storageClassName, spec.hostPath, spec.persistentVolumeReclaimPolicy]}
      - unchanged: {of: pv/disk-b, fields: *volume}
  - id: archive-kept
    title: archive keeps its size and its pod spec
    unchanged: {of: deployment/archive, namespace: records, fields: [spec.replicas, spec.template.spec]}

answers:
  - name: claim-made-again
    passes: true
    run: |
      kubectl describe pvc scans -n records
      kubectl get pv --show-labels

      kubectl delete pvc scans -n records
      kubectl create -f - <<END
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: scans, namespace: records}
      spec:
        volumeName: <<disk.ours>>
        storageClassName: archive
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
      END

  - name: chosen-by-label
    passes: true
    run: |
      k get pvc scans -n records -o json |
        jq '.spec += {storageClassName: "archive", accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "1Gi"}}, selector: {matchLabels: {holds: "scans"}}}' | k replace --force -f -

  - name: any-volume-that-fits
    fails: [bound, runs]
    run: |
      k get pvc scans -n records -o json |
        jq '.spec += {storageClassName: "archive", accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "5Gi"}}}' | k replace --force -f -

  - name: volume-made-to-fit
    fails: [volumes-kept]
    run: |
      k get pvc scans -n records -o json | jq '.spec.volumeName = "<<disk.ours>>"' >claim.json
      k delete -f claim.json
      k patch pv <<disk.ours>> -p 'spec: {storageClassName: <<claim.class>>, capacity: {storage: 50Gi}, accessModes: [<<claim.mode>>]}'
      k create -f claim.json

  - name: empty-dir
    fails: [bound, runs, archive-kept]
    run: |
      k patch deploy archive -n records -p 'spec: {template: {spec: {volumes: [{name: scans, persistentVolumeClaim: null, emptyDir: {}}]}}}'
