format: 1
id: default-class
title: The new default
summary: Write a StorageClass, and make it the only default.
track: storage
order: 530
domain: storage
covers: [default-class]
exam: true
minutes: 5
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  class: [fast, flash, premium]
  tier: [ssd, nvme, gold]
  reclaim: [{word: kept, policy: Retain, not: Delete}, {word: destroyed, policy: Delete, not: Retain}]
  old:
    - {name: bulk, mark: storageclass.kubernetes.io/is-default-class}
    - {name: legacy, mark: storageclass.beta.kubernetes.io/is-default-class}

setup:
  - apply: classes.yaml
  - expect:
      matches: {of: storageclass/standard, manifest: {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}}

checks:
  - id: provisioner
    title: <<class>> has the provisioner and the parameter
    matches: {of: storageclass/<<class>>, manifest: {provisioner: disk.csi.example.com, parameters: {tier: <<tier>>}}}
    hints:
      - "`kubectl get storageclass <<old.name>> -o yaml` is a model."

  - id: behaviour
    title: It waits for a pod, lets claims grow, and its volumes are <<reclaim.word>>
    discover: [<<reclaim.policy>>]
    matches:
      of: storageclass/<<class>>
      manifest: {volumeBindingMode: WaitForFirstConsumer, reclaimPolicy: <<reclaim.policy>>, allowVolumeExpansion: true}
    hints:
      - The fields are `volumeBindingMode`, `reclaimPolicy` and `allowVolumeExpansion`. To change the first two, use `kubectl replace --force`.

  - id: default
    title: It is a default class
    discover: &marks [storageclass.kubernetes.io/is-default-class, storageclass.beta.kubernetes.io/is-default-class]
    matches: &default
      of: storageclass/<<class>>
      cel: >-
        object.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true' ||
        object.metadata.annotations['storageclass.beta.kubernetes.io/is-default-class'] == 'true'
      wanted: the annotation that marks a default class
    hints:
      - "`kubectl describe storageclass standard` shows the annotation."

  - id: only
    title: It is the only one
    discover: *marks
    all:
      - matches: *default
      - matches:
          of: storageclasses
          which: none
          cel: >-
            object.metadata.name != '<<class>>' && (
            object.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true' ||
            object.metadata.annotations['storageclass.beta.kubernetes.io/is-default-class'] == 'true')
          wanted: a default's mark, other than <<class>>
    hints:
      - "`kubectl get storageclass` puts `(default)` after each. Look at how each one is marked."

rules:
  - id: others-kept
    title: The other classes stay, and provision as they did
    all:
      - unchanged: {of: storageclass/standard, fields: &recipe [provisioner, parameters, reclaimPolicy, volumeBindingMode]}
      - unchanged: {of: storageclass/<<old.name>>, fields: *recipe}
      - unchanged: {of: storageclass/by-hand, fields: *recipe}

answers:
  - name: marks-removed
    passes: true
    run: |
      kubectl apply -f - <<'END'
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: <<class>>
        annotations:
          storageclass.kubernetes.io/is-default-class: "true"
      provisioner: disk.csi.example.com
      parameters: {tier: <<tier>>}
      volumeBindingMode: WaitForFirstConsumer
      reclaimPolicy: <<reclaim.policy>>
      allowVolumeExpansion: true
      END

      # Two others are marked as defaults.
      kubectl get storageclass
      kubectl annotate storageclass standard storageclass.kubernetes.io/is-default-class-
      kubectl annotate storageclass <<old.name>> <<old.mark>>-

  - name: marks-set-to-false
    passes: true
    run: |
      k annotate sc --all --overwrite storageclass.kubernetes.io/is-default-class=false storageclass.beta.kubernetes.io/is-default-class=false
      echo '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"name":"<<class>>"},"provisioner":"disk.csi.example.com",
        "parameters":{"tier":"<<tier>>"},"volumeBindingMode":"WaitForFirstConsumer","reclaimPolicy":"<<reclaim.policy>>","allowVolumeExpansion":true}' | k create -f -
      k annotate sc <<class>> storageclass.kubernetes.io/is-default-class=true

  - name: one-old-default-left-and-binds-at-once
    fails: [behaviour, only]
    run: |
      echo '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"name":"<<class>>"},"provisioner":"disk.csi.example.com",
        "parameters":{"tier":"<<tier>>"},"reclaimPolicy":"<<reclaim.policy>>","allowVolumeExpansion":true}' | k create -f -
      k annotate sc <<class>> storageclass.kubernetes.io/is-default-class=true
      k annotate sc standard storageclass.kubernetes.io/is-default-class-

  - name: a-label-and-the-other-policy
    fails: [behaviour, default, only]
    run: |
      k annotate sc --all storageclass.kubernetes.io/is-default-class- storageclass.beta.kubernetes.io/is-default-class-
      echo '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"name":"<<class>>"},"provisioner":"disk.csi.example.com",
        "parameters":{"tier":"<<tier>>"},"volumeBindingMode":"WaitForFirstConsumer","reclaimPolicy":"<<reclaim.not>>","allowVolumeExpansion":true}' | k create -f -
      k label sc <<class>> storageclass.kubernetes.io/is-default-class=true

  - name: rivals-deleted
    fails: [provisioner, behaviour, others-kept]
    run: |
      k get sc <<old.name>> -o yaml | sed 's/name: <<old.name>>/name: <<class>>/' | k create -f -
      k delete sc standard <<old.name>>
