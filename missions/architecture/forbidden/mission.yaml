format: 1
id: forbidden
title: Forbidden since the tidy-up
summary: Follow an account's bindings and Roles to the links that are broken.
track: architecture
order: 330
domain: architecture
covers: [forbidden, role]
exam: true
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [insights, sales, depot]
  account: [reporter, digest, tally]
  first:
    - {group: extensions, resource: deployments, kind: Role}
    - {group: apps, resource: deployment, kind: Role}
    - {group: apps, resource: deployments, kind: ClusterRole}
  second:
    - {fault: role, role: pod-reader, resource: pods/log}
    - {fault: subject, role: log-reader, resource: pods/log}
    - {fault: resource, role: log-reader, resource: pods/logs}

setup:
  - apply: access.yaml
  - {apply: stray-subject.yaml, when: {second.fault: subject}}
  - expect:
      all:
        - access: {serviceAccount: <<account>>, namespace: <<ns>>, mayNot: [list deployments, get pods/log]}
        - access: &dashboard {serviceAccount: dashboard, namespace: <<ns>>, may: [get pods, list pods], mayNot: [get pods/log, list deployments]}

checks:
  - id: deployments
    title: <<account>> may get and list Deployments, and no more widely
    all:
      - access:
          serviceAccount: <<account>>
          namespace: <<ns>>
          may: [get deployments, list deployments]
          mayNot: [watch deployments, create deployments, update deployments, patch deployments, delete deployments, list statefulsets, get secrets, list configmaps]
      - access: {serviceAccount: <<ns>>/<<account>>, namespace: default, mayNot: [list deployments]}
    hints:
      - Compare the Role with `kubectl api-resources | grep deployments`, letter by letter.
      - Look at the binding's `roleRef` too, at its kind as well as its name.

  - id: logs
    title: <<account>> may get and list pods and get their logs, and no more widely
    all:
      - access:
          serviceAccount: <<account>>
          namespace: <<ns>>
          may: [get pods, list pods, get pods/log]
          mayNot: [watch pods, create pods, patch pods, delete pods, get pods/exec, create pods/exec, get secrets, list configmaps]
      - access: {serviceAccount: <<ns>>/<<account>>, namespace: default, mayNot: [list pods, get pods/log]}
    hints:
      - "`kubectl get rolebindings -n <<ns>> -o wide` shows each binding's Role, and each account with its namespace."
      - The subresource is `pods/log`. A `roleRef` cannot be edited, so delete the binding and create it again.

rules:
  - id: dashboard-kept
    title: dashboard keeps just the access that it had
    access: *dashboard

answers:
  - name: mended
    passes: true
    run: |
      kubectl auth can-i --list -n <<ns>> --as system:serviceaccount:<<ns>>:<<account>>
      kubectl get rolebindings -n <<ns>> -o wide
      kubectl describe roles -n <<ns>>

      # Each chain has one broken link, in its Role or in its binding. reconcile mends both kinds:
      # it adds the rules and subjects that are missing, and remakes a binding whose roleRef differs.
      kubectl auth reconcile --remove-extra-permissions --remove-extra-subjects -f - <<'END'
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: {name: deployment-reader, namespace: <<ns>>}
      rules:
        - {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: report-deployments, namespace: <<ns>>}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: deployment-reader}
      subjects:
        - {kind: ServiceAccount, name: <<account>>, namespace: <<ns>>}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: {name: log-reader, namespace: <<ns>>}
      rules:
        - {apiGroups: [""], resources: [pods], verbs: [get, list]}
        - {apiGroups: [""], resources: [pods/log], verbs: [get]}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: report-logs, namespace: <<ns>>}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: log-reader}
      subjects:
        - {kind: ServiceAccount, name: <<account>>, namespace: <<ns>>}
      END

  - name: replaced
    passes: true
    run: |
      k delete rolebinding report-deployments report-logs -n <<ns>>
      k create role report -n <<ns>> --verb get,list --resource deployments,pods,pods/log
      k create rolebinding report -n <<ns>> --role report --serviceaccount <<ns>>:<<account>>

  - name: logs-forgotten
    fails: [logs]
    run: |
      k create role report -n <<ns>> --verb get,list --resource deployments,pods
      k create rolebinding report -n <<ns>> --role report --serviceaccount <<ns>>:<<account>>

  - name: built-in-view
    fails: [deployments, logs]
    run: k create rolebinding report -n <<ns>> --clusterrole view --serviceaccount <<ns>>:<<account>>

  - name: shared-role-widened
    fails: [dashboard-kept]
    run: |
      k create role pod-reader -n <<ns>> --verb get,list --resource deployments,pods,pods/log --dry-run=client -o yaml | k replace -f -
      k create rolebinding report -n <<ns>> --role pod-reader --serviceaccount <<ns>>:<<account>>
