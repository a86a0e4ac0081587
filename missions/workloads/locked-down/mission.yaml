format: 1
id: locked-down
title: Nothing more than it needs
summary: Enforce the strictest Pod Security level on a namespace, and keep its application running.
track: workloads
order: 278
domain: workloads
covers: [pod-security, security-context]
exam: true
minutes: 9
brief: brief.md
debrief: debrief.md

vars:
  # Each has one more thing that the level forbids.
  habit:
    - {privileged: "true", hostPID: "false", hostPort: 0}
    - {privileged: "false", hostPID: "true", hostPort: 0}
    - {privileged: "false", hostPID: "false", hostPort: 8080}
  id: [{user: 10001, group: 3000}, {user: 2500, group: 2600}]

images:
  - name: registry.example.com/hr/payslips
    tags: ["3.3"]
    script: |
      echo "payslips is running as user $(id -u)"
      listen 8080

setup:
  - apply: payslips.yaml
  - expect:
      running: &payslips {of: deployment/payslips, namespace: payroll}

checks:
  - id: enforced
    title: The namespace payroll enforces the level restricted, as it is in the latest version
    matches: &enforced
      of: namespace/payroll
      cel: >-
        object.metadata.labels['pod-security.kubernetes.io/enforce'] == 'restricted' &&
        object.metadata.labels[?'pod-security.kubernetes.io/enforce-version'].orValue('latest') == 'latest'
      wanted: the label that enforces restricted, and none that pins a version
    discover: &labels [pod-security.kubernetes.io/enforce, pod-security.kubernetes.io/enforce-version]
    hints:
      - A level is a label on the namespace, `pod-security.kubernetes.io/MODE=LEVEL`.

  - id: admitted
    title: payslips is Ready, with pods that the level admits
    points: 2
    all:
      - matches: *enforced
      - running: *payslips
      - container: {of: deployment/payslips, namespace: payroll, security: {allowPrivilegeEscalation: false}}
    discover: *labels
    hints:
      - The pod that was there is not judged again, but its replacement will be. `kubectl rollout restart` prints all that it would be refused for.
      - Init containers count too. Capabilities and privilege escalation can be set only on a container.

  - id: identity
    title: The container payslips runs as <<id.user>>:<<id.group>>, and cannot write to its image
    points: 2
    all:
      - running: *payslips
      - container:
          of: deployment/payslips
          namespace: payroll
          name: payslips
          security: {runAsUser: <<id.user>>, runAsGroup: <<id.group>>, readOnlyRootFilesystem: true}
    hints:
      - "`kubectl explain pod.spec.containers.securityContext`. What a container sets wins over what the pod sets."

rules:
  - id: payslips-kept
    title: payslips keeps its size and its containers
    unchanged: {of: deployment/payslips, namespace: payroll, fields: [spec.replicas, spec.template.spec.containers.image, spec.template.spec.initContainers.image]}

answers:
  - name: on-the-pod-where-it-can-be
    passes: true
    run: |
      # The warning lists what the present pod would be refused for.
      kubectl label namespace payroll pod-security.kubernetes.io/enforce=restricted

      kubectl patch deployment payslips -n payroll --patch '
      spec:
        template:
          spec:
            hostPID: false
            securityContext:
              runAsNonRoot: true
              runAsUser: <<id.user>>
              runAsGroup: <<id.group>>
              seccompProfile: {type: RuntimeDefault}
            initContainers:
              - name: greet
                securityContext:
                  privileged: false
                  allowPrivilegeEscalation: false
                  capabilities: {drop: [ALL]}
            containers:
              - name: payslips
                ports:
                  - {containerPort: 8080, hostPort: null}
                securityContext:
                  readOnlyRootFilesystem: true
                  allowPrivilegeEscalation: false
                  capabilities: {drop: [ALL]}'

  - name: on-each-container
    passes: true
    run: |
      k get deploy payslips -n payroll -o json | jq '.spec.template.spec |= (del(.hostPID, .containers[0].ports) |
        (.containers[], .initContainers[]).securityContext = {runAsNonRoot: true, runAsUser: <<id.user>>, runAsGroup: <<id.group>>, readOnlyRootFilesystem: true,
          allowPrivilegeEscalation: false, capabilities: {drop: ["ALL"]}, seccompProfile: {type: "RuntimeDefault"}})' | k replace -f -
      k label ns payroll pod-security.kubernetes.io/{enforce,warn}=restricted pod-security.kubernetes.io/enforce-version=latest

  - name: label-only
    fails: [admitted, identity]
    run: k label ns payroll pod-security.kubernetes.io/enforce=restricted

  - name: half-hardened-before-the-label
    fails: [admitted, identity]
    run: |
      k patch deploy payslips -n payroll -p 'spec: {template: {spec: {containers: [{name: payslips, securityContext: {runAsNonRoot: true, runAsUser: <<id.user>>, runAsGroup: <<id.group>>,
        readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}}]}}}'
      k rollout status deploy payslips -n payroll --timeout 1m
      k label ns payroll pod-security.kubernetes.io/enforce=restricted

  - name: only-a-warning-and-the-init-container-dropped
    fails: [enforced, admitted, identity, payslips-kept]
    run: |
      k label ns payroll pod-security.kubernetes.io/warn=restricted
      k patch deploy payslips -n payroll -p 'spec: {template: {spec: {initContainers: null, securityContext: {runAsUser: <<id.user>>, fsGroup: <<id.group>>}}}}'
