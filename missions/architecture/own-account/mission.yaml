format: 1
id: own-account
title: An account of its own
summary: Run a workload under a service account that may do just what it needs.
track: architecture
order: 310
domain: architecture
covers: [role, service-account]
exam: true
minutes: 8
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [orders, billing, fleet]
  app: [indexer, tracker, courier]
  watched: [{these: pods, not: services}, {these: deployments, not: pods}, {these: jobs, not: pods}]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: <<ns>>}
        - running: {of: deployment/front, namespace: <<ns>>}
        - matches: &front-token
            of: pods
            namespace: <<ns>>
            selector: app=front
            cel: object.spec.volumes.exists(v, has(v.projected) && v.projected.sources.exists(s, has(s.serviceAccountToken)))
            wanted: a service account token

checks:
  - id: identity
    title: <<app>> runs under its own account, and has the token
    all:
      - matches: {of: serviceaccount/<<app>>, namespace: <<ns>>}
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
      - matches: {<<: *front-token, selector: app=<<app>>, manifest: {spec: {serviceAccountName: <<app>>}}}
    hints:
      - A pod names its account in `spec.serviceAccountName`. For a Deployment, that is in the template.
      - "`kubectl set serviceaccount --help`"

  - id: watches
    title: The account may read <<watched.these>> in <<ns>>, and no more widely
    all:
      - access:
          serviceAccount: <<app>>
          namespace: <<ns>>
          may: [get <<watched.these>>, list <<watched.these>>, watch <<watched.these>>]
          mayNot:
            - create <<watched.these>>
            - update <<watched.these>>
            - patch <<watched.these>>
            - delete <<watched.these>>
            - get <<watched.not>>
            - list <<watched.not>>
            - get pods/log
            - get secrets
            - list secrets
      - access: {serviceAccount: <<ns>>/<<app>>, namespace: default, mayNot: [get <<watched.these>>, list <<watched.these>>]}
    hints:
      - "`kubectl create role` and `kubectl create rolebinding` do it. A service account is given as `--serviceaccount NAMESPACE:NAME`."

  - id: state
    title: The account may get and update <<app>>-state, and no other ConfigMap
    all:
      - access:
          serviceAccount: <<app>>
          namespace: <<ns>>
          may: [get configmaps <<app>>-state, update configmaps <<app>>-state]
          mayNot:
            - patch configmaps <<app>>-state
            - delete configmaps <<app>>-state
            - get configmaps front-settings
            - update configmaps front-settings
            - list configmaps
            - watch configmaps
            - create configmaps
      - access: {serviceAccount: <<ns>>/<<app>>, namespace: default, mayNot: [get configmaps <<app>>-state]}
    hints:
      - This needs a rule of its own, with `resourceNames`. The flag is `--resource-name`.

  - id: tokenless
    title: front's pods run with no token
    all:
      - running: {of: deployment/front, namespace: <<ns>>}
      - matches: {<<: *front-token, which: none}
    hints:
      - "`kubectl explain pod.spec.automountServiceAccountToken`"
      - The token is added when a pod is created. Pods that already have one must be replaced.

rules:
  - id: default-powerless
    title: The default service account gains nothing
    access: {serviceAccount: default, namespace: <<ns>>, mayNot: [list <<watched.these>>, get configmaps <<app>>-state]}
  - id: workloads-kept
    title: Both Deployments keep their sizes and images
    all:
      - unchanged: {of: deployment/<<app>>, namespace: <<ns>>, fields: &kept [spec.replicas, spec.template.spec.containers.image]}
      - unchanged: {of: deployment/front, namespace: <<ns>>, fields: *kept}

answers:
  - name: two-roles
    passes: true
    run: |
      kubectl create serviceaccount <<app>> -n <<ns>>
      kubectl set serviceaccount deployment <<app>> <<app>> -n <<ns>>

      # The two resources need different verbs, so they cannot share a rule.
      kubectl create role watcher -n <<ns>> --verb get,list,watch --resource <<watched.these>>
      kubectl create rolebinding watcher -n <<ns>> --role watcher --serviceaccount <<ns>>:<<app>>
      kubectl create role state -n <<ns>> --verb get,update --resource configmaps --resource-name <<app>>-state
      kubectl create rolebinding state -n <<ns>> --role state --serviceaccount <<ns>>:<<app>>

      kubectl patch deployment front -n <<ns>> --patch 'spec: {template: {spec: {automountServiceAccountToken: false}}}'

  - name: cluster-role-bound-here-and-account-without-token
    passes: true
    run: |
      k config set-context --current --namespace <<ns>>
      k create sa <<app>>
      k create clusterrole <<app>> --verb watch,list,get --resource <<watched.these>>
      k patch clusterrole <<app>> --type json -p '[{"op":"add","path":"/rules/-","value":
        {"apiGroups":[""],"resources":["configmaps"],"resourceNames":["<<app>>-state"],"verbs":["update","get"]}}]'
      k create rolebinding <<app>> --clusterrole <<app>> --user system:serviceaccount:<<ns>>:<<app>>
      k patch deploy <<app>> -p '{"spec":{"template":{"spec":{"serviceAccountName":"<<app>>"}}}}'
      k patch sa default -p '{"automountServiceAccountToken":false}'
      k rollout restart deploy front

  - name: one-rule-for-both-and-old-pods
    fails: [watches, state, tokenless]
    run: |
      k config set-context --current --namespace <<ns>>
      k create sa <<app>>
      k set sa deploy <<app>> <<app>>
      k create role all --verb get,list,watch,update --resource <<watched.these>>,configmaps
      k create rolebinding all --role all --serviceaccount <<ns>>:<<app>>
      k patch sa default -p '{"automountServiceAccountToken":false}'

  - name: bound-everywhere-and-account-never-made
    fails: [identity, watches, state, tokenless]
    run: |
      k set sa deploy <<app>> <<app>> -n <<ns>>
      k create clusterrole watcher --verb get,list,watch --resource <<watched.these>>
      k create clusterrolebinding watcher --clusterrole watcher --serviceaccount <<ns>>:<<app>>

  - name: granted-to-every-account-and-front-stopped
    fails: [state, tokenless, default-powerless, workloads-kept]
    run: |
      k config set-context --current --namespace <<ns>>
      k create sa <<app>>
      k set sa deploy <<app>> <<app>>
      k create role watcher --verb get,list,watch --resource <<watched.these>>
      k create rolebinding watcher --role watcher --group system:serviceaccounts:<<ns>>
      k scale deploy front --replicas 0
