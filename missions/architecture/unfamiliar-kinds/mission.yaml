format: 1
id: unfamiliar-kinds
title: No manual
summary: Find your way round installed custom resources, with only the cluster to ask.
track: architecture
order: 380
domain: architecture
covers: [explain-crd]
exam: true
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  group: [keeper, stash, harbor]
  ns: [ledger, library, lab]
  name: [books, index, samples]
  copies: [7, 14, 5]
  kind: [{plural: restores, name: Restore}, {plural: recoveries, name: Recovery}, {plural: replays, name: Replay}]
  field:
    - {explain: retention, says: deleted, count: depth, days: window}
    - {explain: source, says: copied, count: window, days: depth}

setup:
  - apply: definitions.yaml
  - expect:
      matches: {of: crd, manifest: {status: {conditions: [{type: Established, status: "True"}]}}}

checks:
  - id: listed
    title: crds.txt names the group's definitions
    file:
      path: crds.txt
      lists: {select: {of: crd, cel: "object.spec.group == '<<group>>.example.com'"}}
    hints:
      - "`kubectl api-resources --api-group GROUP -o name` matches the group exactly. `grep` does not."

  - id: explained
    title: <<field.explain>>.txt explains that field of the group's Plan
    file:
      path: <<field.explain>>.txt
      pattern: '(FIELD|RESOURCE):\s+<<field.explain>> '
      contains: [Says what is <<field.says>>]
    hints:
      - Read the `GROUP` line of the output. `--api-version` chooses another.

  - id: planned
    title: The Plan <<name>> backs up the claim, and keeps the newest <<copies>> copies
    points: 2
    matches:
      of: plans.<<group>>.example.com/<<name>>
      namespace: <<ns>>
      manifest:
        spec:
          source: {claim: <<name>>-data}
          retention: {<<field.count>>: <<copies>>, <<field.days>>: null}
    hints:
      - Explain `spec.source` and `spec.retention`, and read what each field means.

rules:
  - id: definitions-kept
    title: The definitions stay as they are
    all:
      - unchanged: {of: crd/plans.<<group>>.example.com, fields: [spec]}
      - unchanged: {of: crd/plans.classic.<<group>>.example.com, fields: [spec]}
      - unchanged: {of: crd/targets.<<group>>.example.com, fields: [spec]}
      - unchanged: {of: crd/<<kind.plural>>.<<group>>.example.com, fields: [spec]}
      - unchanged: {of: crd/probes.watch.example.com, fields: [spec]}

answers:
  - name: asked-the-cluster
    passes: true
    run: |
      kubectl api-resources --api-group <<group>>.example.com -o name > ~/crds.txt

      # Another group has a Plan too, so say which.
      kubectl explain plan.spec.<<field.explain>> --api-version <<group>>.example.com/v1 > ~/<<field.explain>>.txt

      kubectl explain plan.spec.retention --api-version <<group>>.example.com/v1
      kubectl apply -f - <<'END'
      apiVersion: <<group>>.example.com/v1
      kind: Plan
      metadata: {name: <<name>>, namespace: <<ns>>}
      spec:
        source: {claim: <<name>>-data}
        retention: {<<field.count>>: <<copies>>}
      END

  - name: by-name-and-recursive
    passes: true
    run: |
      k get crd -o name | grep -E '/[a-z]+\.<<group>>\.' >crds.txt
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"Plan","metadata":{"name":"<<name>>"},
        "spec":{"source":{"claim":"<<name>>-data"},"retention":{"<<field.count>>":<<copies>>}}}' | k create -n <<ns>> -f -
      k explain plans.spec.<<field.explain>> --api-version=<<group>>.example.com/v1 --recursive > <<field.explain>>.txt

  - name: the-other-group
    fails: [listed, explained, planned]
    run: |
      k get crd -o name | grep <<group>>.example.com >crds.txt
      k explain plan.spec.<<field.explain>> --api-version classic.<<group>>.example.com/v1 > <<field.explain>>.txt
      echo '{"apiVersion":"classic.<<group>>.example.com/v1","kind":"Plan","metadata":{"name":"<<name>>"},
        "spec":{"source":"<<name>>-data","retention":<<copies>>}}' | k create -n <<ns>> -f -

  - name: whole-schema-and-days-for-copies
    fails: [explained, planned]
    run: |
      k api-resources --api-group <<group>>.example.com -o name >crds.txt
      k get crd plans.<<group>>.example.com -o yaml > <<field.explain>>.txt
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"Plan","metadata":{"name":"<<name>>"},
        "spec":{"source":{"claim":"<<name>>-data"},"retention":{"<<field.days>>":<<copies>>}}}' | k create -n <<ns>> -f -

  - name: rival-deleted-and-both-fields-set
    fails: [explained, planned, definitions-kept]
    run: |
      k delete crd plans.classic.<<group>>.example.com
      k get crd -o name | grep <<group>> >crds.txt
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"Plan","metadata":{"name":"<<name>>"},
        "spec":{"source":{"claim":"<<name>>-data"},"retention":{"depth":<<copies>>,"window":<<copies>>}}}' | k create -n <<ns>> -f -
