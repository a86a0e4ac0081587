apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1beta2, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
{apiVersion: example.com/v1beta2, kind: Widget, metadata: {name: knob}, spec: {size: 1}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: old}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: junk, labels: {junk: true}}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: far}
handler: runc
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "0 0 1 1 *"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: nginx}]}}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: c, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]}
  volumeClaimTemplates:
    - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: first}, spec: {nodeName: n2, containers: [{name: c, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: second}, spec: {nodeName: n2, containers: [{name: c, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {nodeName: n3, containers: [{name: c, image: nginx}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: humble}
spec:
  nodeSelector: {kubernetes.io/hostname: small}
  containers: [{name: c, image: nginx, resources: {requests: {cpu: 400m}}}]
