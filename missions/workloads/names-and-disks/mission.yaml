format: 1
id: names-and-disks
title: A name and a disk for each
summary: Run replicas that are not interchangeable, and say what becomes of their disks.
track: workloads
order: 276
domain: workloads
covers: [statefulset]
exam: true
minutes: 9
brief: brief.md
debrief: debrief.md

vars:
  name: [scores, sessions]
  replicas: [3, 2]
  disk: [{size: 2Gi, same: 2048Mi, class: fast}, {size: 5Gi, same: 5120Mi, class: bulk}, {size: 1Gi, same: 1024Mi, class: fast}]

setup:
  - apply: arcade.yaml
  - expect:
      matches: {of: serviceaccount/default, namespace: arcade}

checks:
  - id: runs
    title: The StatefulSet <<name>> has <<replicas>> Ready pods of redis:7.2
    all:
      - running: &set {of: statefulset/<<name>>, namespace: arcade, image: "redis:7.2"}
      - matches: {of: statefulset/<<name>>, namespace: arcade, manifest: {spec: {replicas: <<replicas>>}}}
    hints:
      - "`kubectl create` has no StatefulSet. Generate a Deployment, change its kind, and take out `strategy`."

  - id: names
    title: Each pod has a DNS name of its own, under the Service <<name>>-peers
    points: 2
    all:
      - matches: {of: service/<<name>>-peers, namespace: arcade, manifest: {spec: {clusterIP: None, ports: [{port: 6379}]}}}
      - matches: {of: statefulset/<<name>>, namespace: arcade, manifest: {spec: {serviceName: <<name>>-peers}}}
      - selects: {service: <<name>>-peers, of: statefulset/<<name>>, namespace: arcade}
      - endpoints: {service: <<name>>-peers, namespace: arcade, port: 6379}
    discover: [None]
    hints:
      - "The Service must be headless, with `clusterIP: None`, and the StatefulSet must name it in `serviceName`."

  - id: disks
    title: Each pod has a <<disk.size>> volume of the class <<disk.class>>, at /data
    points: 2
    all:
      - running: *set
      - container: {of: statefulset/<<name>>, namespace: arcade, mounts: [{path: /data, claim: data, readOnly: false}]}
      - matches:
          of: statefulset/<<name>>
          namespace: arcade
          manifest:
            spec:
              volumeClaimTemplates:
                - metadata: {name: data}
                  spec: &claim {storageClassName: <<disk.class>>, accessModes: [ReadWriteOnce], resources: {requests: {storage: <<disk.size>>}}}
      - matches: {of: pvc/data-<<name>>-0, namespace: arcade, manifest: {spec: *claim}}
      - matches: {of: pvc/data-<<name>>-1, namespace: arcade, manifest: {spec: *claim}}
    discover: [data-<<name>>-0, data-<<name>>-1]
    hints:
      - "`kubectl explain statefulset.spec.volumeClaimTemplates`. A mount refers to the template by its name."
      - A claim that exists is used again as it is. After a mistake, delete the claims as well as the StatefulSet.

  - id: retention
    title: Scaling down deletes a pod's claim, and deleting the StatefulSet does not
    matches:
      of: statefulset/<<name>>
      namespace: arcade
      manifest: {spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Retain}}}
    discover: [Delete, Retain]
    hints:
      - "`kubectl explain statefulset.spec.persistentVolumeClaimRetentionPolicy`"

answers:
  - name: service-and-set
    passes: true
    run: |
      kubectl apply -f - <<END
      apiVersion: v1
      kind: Service
      metadata: {name: <<name>>-peers, namespace: arcade}
      spec:
        clusterIP: None
        selector: {app: <<name>>}
        ports:
          - {port: 6379}
      END

      kubectl apply -f - <<END
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: <<name>>, namespace: arcade}
      spec:
        serviceName: <<name>>-peers
        replicas: <<replicas>>
        persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Retain}
        selector:
          matchLabels: {app: <<name>>}
        template:
          metadata:
            labels: {app: <<name>>}
          spec:
            containers:
              - name: redis
                image: redis:7.2
                volumeMounts:
                  - {name: data, mountPath: /data}
        volumeClaimTemplates:
          - metadata: {name: data}
            spec:
              storageClassName: <<disk.class>>
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: <<disk.size>>}
      END

  - name: from-a-deployment
    passes: true
    run: |
      k create service clusterip <<name>>-peers -n arcade --clusterip None --tcp 6379
      k create deploy <<name>>-peers -n arcade --image redis:7.2 --replicas <<replicas>> --dry-run=client -o json | jq '
        .kind = "StatefulSet" | .metadata.name = "<<name>>" | del(.spec.strategy, .status) | .spec.template.spec.containers[0].volumeMounts = [{name: "data", mountPath: "/data/"}] |
        .spec += {serviceName: "<<name>>-peers", podManagementPolicy: "Parallel", persistentVolumeClaimRetentionPolicy: {whenScaled: "Delete"}, volumeClaimTemplates: [
          {metadata: {name: "data"}, spec: {storageClassName: "<<disk.class>>", accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "<<disk.same>>"}}}}]}' | k create -f -

  - name: ordinary-service-and-never-mounted
    fails: [names, disks]
    run: |
      k create service clusterip <<name>>-peers -n arcade --tcp 6379
      k create deploy <<name>>-peers -n arcade --image redis:7.2 --replicas <<replicas>> --dry-run=client -o json | jq '
        .kind = "StatefulSet" | .metadata.name = "<<name>>" | del(.spec.strategy, .status) |
        .spec += {serviceName: "<<name>>-peers", podManagementPolicy: "Parallel", persistentVolumeClaimRetentionPolicy: {whenScaled: "Delete"}, volumeClaimTemplates: [
          {metadata: {name: "data"}, spec: {storageClassName: "<<disk.class>>", accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "<<disk.size>>"}}}}]}' | k create -f -

  - name: no-service-name-and-an-empty-dir
    fails: [names, disks, retention]
    run: |
      k create service clusterip <<name>>-peers -n arcade --clusterip None --tcp 6379
      k create deploy <<name>>-peers -n arcade --image redis:7.2 --replicas <<replicas>> --dry-run=client -o json | jq '
        .kind = "StatefulSet" | .metadata.name = "<<name>>" | del(.spec.strategy, .status) |
        .spec.persistentVolumeClaimRetentionPolicy = {whenScaled: "Delete", whenDeleted: "Delete"} |
        .spec.template.spec |= (.volumes = [{name: "data", emptyDir: {}}] | .containers[0].volumeMounts = [{name: "data", mountPath: "/data"}])' | k create -f -

  - name: a-deployment
    fails: [runs, names, disks, retention]
    run: |
      k create deploy <<name>> -n arcade --image redis:7.2 --replicas <<replicas>>
      k expose deploy <<name>> -n arcade --name <<name>>-peers --port 6379 --cluster-ip None
