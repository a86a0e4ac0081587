format: 1
id: tightest-policy
title: Five drafts
summary: Read five NetworkPolicies, and apply the one that allows just enough.
track: networking
order: 430
domain: networking
covers: [choose-policy]
exam: true
minutes: 5
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [pricing, routing, scoring]
  front: [counter, dispatch, arcade]
  client: [till, planner, board]
  server: [rates, paths, ranks]
  port: [8080, 9000, 8443]
  draft:
    - {tight: draft-4, either: draft-2, all: draft-5, anywhere: draft-1, service: draft-3}
    - {tight: draft-2, either: draft-5, all: draft-3, anywhere: draft-4, service: draft-1}
    - {tight: draft-5, either: draft-1, all: draft-2, anywhere: draft-3, service: draft-4}
    - {tight: draft-3, either: draft-4, all: draft-1, anywhere: draft-5, service: draft-2}

setup:
  - apply: workloads.yaml
  - copy: {from: tight.yaml, to: drafts/<<draft.tight>>.yaml}
  - copy: {from: either.yaml, to: drafts/<<draft.either>>.yaml}
  - copy: {from: all.yaml, to: drafts/<<draft.all>>.yaml}
  - copy: {from: anywhere.yaml, to: drafts/<<draft.anywhere>>.yaml}
  - copy: {from: service.yaml, to: drafts/<<draft.service>>.yaml}
  # The order of their times would tell which is which.
  - shell: touch drafts/draft-?.yaml
  - expect:
      connections:
        denied:
          - from: [&client {of: deployment/<<client>>, namespace: <<front>>}]
            to: [&server {of: deployment/<<server>>, namespace: <<ns>>}]

checks:
  - id: reaches
    title: <<client>> may reach <<server>>
    connections:
      allowed:
        - {from: [*client], to: [*server], ports: [80]}
    hints:
      - Which port does the pod itself listen on?

  - id: tightest
    title: The tightest draft that works is applied, and no other
    points: 3
    all:
      - connections:
          allowed:
            - {from: [*client], to: [*server], ports: [80], only: true}
          denied:
            - from:
                - {of: deployment/kiosk, namespace: <<front>>}
                - {namespace: <<ns>>, labels: {app: <<client>>}}
                - {namespace: default, labels: {app: <<client>>}}
              to: [*server]
            - {from: [*client], to: [{of: deployment/ledger, namespace: <<ns>>}]}
      - matches:
          of: networkpolicies
          namespace: <<ns>>
          cel: object.metadata.name in ['deny-ingress', '<<draft.tight>>']
          wanted: to be deleted, as it is not the tightest draft
    hints:
      - "`diff` two drafts. Count the dashes under `from`, and look for empty selectors."
      - If you tried another draft first, delete it. Policies add up.

rules:
  - id: rest-kept
    title: The policy that was there, the Deployments and the namespaces' labels stay as they are
    all:
      - unchanged: {of: networkpolicy/deny-ingress, namespace: <<ns>>, fields: [spec]}
      - unchanged: {of: deployment/<<server>>, namespace: <<ns>>, fields: &kept [spec.template.metadata.labels, spec.template.spec]}
      - unchanged: {of: deployment/<<client>>, namespace: <<front>>, fields: *kept}
      - unchanged: {of: namespace/<<ns>>, fields: [metadata.labels]}
      - unchanged: {of: namespace/<<front>>, fields: [metadata.labels]}

answers:
  - name: read-and-applied
    passes: true
    run: |
      # Only this one has both selectors in one item, protects one app, and names the pod's own port.
      kubectl apply -f ~/drafts/<<draft.tight>>.yaml

  - name: all-tried-and-the-rest-removed
    passes: true
    run: |
      k create -f drafts
      k delete netpol -n <<ns>> <<draft.either>> <<draft.all>> <<draft.anywhere>> <<draft.service>>

  - name: all-applied
    fails: [tightest]
    run: k apply -f drafts

  - name: either-selector
    fails: [tightest]
    run: k apply -f drafts/<<draft.either>>.yaml

  - name: the-services-port
    fails: [reaches, tightest]
    run: k apply -f drafts/<<draft.service>>.yaml

  - name: denial-deleted
    fails: [tightest, rest-kept]
    run: k delete netpol deny-ingress -n <<ns>>
