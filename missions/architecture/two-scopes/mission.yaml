format: 1
id: two-scopes
title: Everywhere, and only here
summary: Bind one ClusterRole across the cluster, and another in two namespaces.
track: architecture
order: 320
domain: architecture
covers: [cluster-role]
exam: true
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  group: [auditors, capacity, finance]
  user: [mara, tomas, ines]
  app: [shop, ledger, maps]
  stock:
    - {a: nodes, b: persistentvolumes, not: storageclasses}
    - {a: storageclasses, b: persistentvolumes, not: nodes}
    - {a: namespaces, b: priorityclasses, not: nodes}
  also: [statefulsets, configmaps, cronjobs]

setup:
  - apply: namespaces.yaml
  - expect:
      access: {user: <<user>>, namespace: <<app>>-dev, mayNot: [list deployments]}

checks:
  - id: inventory
    title: Through inventory, the group <<group>> may read <<stock.a>> and <<stock.b>>, and no more
    discover: [a-member]
    points: 2
    all:
      - matches: {of: clusterrole/inventory}
      - matches: {of: clusterrolebindings, which: some, manifest: {roleRef: {name: inventory}, subjects: [{name: <<group>>}]}}
      - access:
          user: a-member
          groups: [<<group>>]
          may: [get <<stock.a>>, list <<stock.a>>, get <<stock.b>>, list <<stock.b>>]
          mayNot:
            - watch <<stock.a>>
            - create <<stock.a>>
            - update <<stock.a>>
            - patch <<stock.a>>
            - delete <<stock.a>>
            - watch <<stock.b>>
            - create <<stock.b>>
            - update <<stock.b>>
            - patch <<stock.b>>
            - delete <<stock.b>>
            - list <<stock.not>>
            - list pods
            - list deployments
            - get secrets
    hints:
      - These resources are in no namespace, so a RoleBinding cannot grant them.
      - A binding's subject has a kind. `--group` and `--user` are not the same, even with the same name.

  - id: releaser
    title: Through releaser, <<user>> may get, list and patch them in dev and staging, and no more
    points: 2
    all:
      - matches: {of: clusterrole/releaser}
      - matches: &bound
          of: rolebindings
          namespace: <<app>>-dev
          which: some
          manifest: {roleRef: {kind: ClusterRole, name: releaser}, subjects: [{name: <<user>>}]}
      - matches: {<<: *bound, namespace: <<app>>-staging}
      - access: &releases
          user: <<user>>
          namespace: <<app>>-dev
          may: [get deployments, list deployments, patch deployments, get <<also>>, list <<also>>, patch <<also>>]
          mayNot:
            - watch deployments
            - create deployments
            - update deployments
            - delete deployments
            - create <<also>>
            - update <<also>>
            - delete <<also>>
            - list pods
            - list daemonsets
            - get secrets
      - access: {<<: *releases, namespace: <<app>>-staging}
    hints:
      - A RoleBinding can refer to a ClusterRole. You need one in each namespace.

  - id: confined
    title: <<user>>'s access stops at those namespaces
    all:
      - access: {user: <<user>>, namespace: <<app>>-dev, may: [patch deployments]}
      - access: &outside {user: <<user>>, namespace: <<app>>-prod, mayNot: [get deployments, list deployments, patch deployments, get <<also>>, list <<stock.a>>]}
      - access: {<<: *outside, namespace: default}
    hints:
      - A ClusterRoleBinding has no namespace, whatever `-n` said when you made it.

rules:
  - id: nobody-else
    title: Nobody else gains access
    discover: [a-stranger]
    access: {user: a-stranger, namespace: <<app>>-dev, mayNot: [list <<stock.a>>, list deployments]}

answers:
  - name: imperative
    passes: true
    run: |
      kubectl create clusterrole inventory --verb get,list --resource <<stock.a>>,<<stock.b>>
      kubectl create clusterrolebinding inventory --clusterrole inventory --group <<group>>

      # A RoleBinding confines a ClusterRole to the binding's namespace.
      kubectl create clusterrole releaser --verb get,list,patch --resource deployments,<<also>>
      kubectl create rolebinding releaser -n <<app>>-dev --clusterrole releaser --user <<user>>
      kubectl create rolebinding releaser -n <<app>>-staging --clusterrole releaser --user <<user>>

  - name: aggregated
    passes: true
    run: |
      for kind in <<stock.a>> <<stock.b>>; do
        k create clusterrole "count-$kind" --verb list --verb get --resource "$kind"
        k label clusterrole "count-$kind" part-of=inventory
      done
      k create clusterrole inventory --aggregation-rule part-of=inventory
      k create clusterrolebinding counting --clusterrole inventory --group <<group>>
      k create clusterrole releaser --verb patch,get,list --resource <<also>> --resource deployments.apps
      for stage in staging dev; do k create rolebinding "<<user>>-$stage" -n "<<app>>-$stage" --clusterrole releaser --user <<user>>; done

  - name: bindings-swapped
    fails: [inventory, releaser, confined]
    run: |
      k create clusterrole inventory --verb get,list --resource <<stock.a>>,<<stock.b>>
      k create rolebinding inventory --clusterrole inventory --group <<group>>
      k create clusterrole releaser --verb get,list,patch --resource deployments,<<also>>
      k create clusterrolebinding releaser -n <<app>>-dev --clusterrole releaser --user <<user>>

  - name: group-as-a-user-and-one-namespace
    fails: [inventory, releaser]
    run: |
      k create clusterrole inventory --verb get,list --resource <<stock.a>>,<<stock.b>>
      k create clusterrolebinding inventory --clusterrole inventory --user <<group>>
      k create clusterrole releaser --verb get,list,patch --resource deployments,<<also>>
      k create rolebinding releaser -n <<app>>-dev --clusterrole releaser --user <<user>>

  - name: too-generous
    fails: [releaser, confined, nobody-else]
    run: |
      k create clusterrole inventory --verb get,list --resource <<stock.a>>,<<stock.b>>
      k create clusterrolebinding inventory --clusterrole inventory --group <<group>> --group system:authenticated
      k create clusterrole releaser --verb '*' --resource deployments,<<also>>
      for stage in dev staging; do k create rolebinding releaser -n "<<app>>-$stage" --clusterrole releaser --user <<user>>; done
