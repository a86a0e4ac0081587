format: 1
id: own-kind
title: A kind of your own
summary: Define a custom resource whose schema turns bad objects away.
track: architecture
order: 390
domain: architecture
covers: [write-crd]
exam: true
minutes: 10
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  group: [orders, platform, selfserve]
  ns: [search, mobile, growth]
  kind:
    - {name: Cache, plural: caches, short: cch}
    - {name: Queue, plural: queues, short: qu}
    - {name: Database, plural: databases, short: db}
  number: [shards, members, copies]
  limit: [{most: 5, over: 6}, {most: 9, over: 10}, {most: 12, over: 13}]
  tier: [{usual: basic, other: premium}, {usual: shared, other: dedicated}]

setup:
  - apply: namespace.yaml

checks:
  - id: defined
    title: The kind <<kind.name>> is served, with its names and scope
    discover: [Namespaced, <<kind.plural>>.<<group>>.example.com]
    matches:
      of: crd/<<kind.plural>>.<<group>>.example.com
      manifest:
        spec:
          scope: Namespaced
          names: {kind: <<kind.name>>, shortNames: [<<kind.short>>]}
          versions: [{name: v1, served: true}]
        status: {conditions: [{type: Established, status: "True"}]}
    hints:
      - Its name must be `<<kind.plural>>.<<group>>.example.com`. See `kubectl explain crd.spec`.

  - id: bounded
    title: <<number>> is a required integer from 1 to <<limit.most>>
    points: 2
    all:
      - accepted: {namespace: <<ns>>, object: {<<: &kind {apiVersion: <<group>>.example.com/v1, kind: <<kind.name>>}, spec: {<<number>>: 1, tier: <<tier.other>>}}}
      - accepted: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: <<limit.most>>, tier: <<tier.other>>}}}
      - refused: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: 0, tier: <<tier.other>>}}, because: is invalid}
      - refused: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: <<limit.over>>, tier: <<tier.other>>}}, because: is invalid}
      - refused: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: 2.5, tier: <<tier.other>>}}, because: is invalid}
      - refused: {namespace: <<ns>>, object: {<<: *kind, spec: {tier: <<tier.other>>}}, because: is invalid}
    hints:
      - "`minimum` and `maximum` go on the field. `required: [<<number>>]` goes beside the `properties` of `spec`."

  - id: tiered
    title: tier is one of the two, and <<tier.usual>> if it is left out
    points: 2
    all:
      - accepted: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: 2}}, becomes: {spec: {tier: <<tier.usual>>}}}
      - accepted: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: 2, tier: <<tier.other>>}}}
      - refused: {namespace: <<ns>>, object: {<<: *kind, spec: {<<number>>: 2, tier: golden}}, because: is invalid}
    hints:
      - Use `enum` and `default`.

  - id: first
    title: The <<kind.name>> first is in <<ns>>
    matches:
      of: <<kind.plural>>.<<group>>.example.com/first
      namespace: <<ns>>
      manifest: {metadata: {namespace: <<ns>>}, spec: {<<number>>: 2, tier: <<tier.other>>}}
    hints:
      - Its `apiVersion` is `<<group>>.example.com/v1`.

answers:
  - name: openapi
    passes: true
    run: |
      kubectl apply -f - <<'END'
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: <<kind.plural>>.<<group>>.example.com}
      spec:
        group: <<group>>.example.com
        scope: Namespaced
        names: {kind: <<kind.name>>, plural: <<kind.plural>>, shortNames: [<<kind.short>>]}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                required: [spec]
                properties:
                  spec:
                    type: object
                    required: [<<number>>]
                    properties:
                      <<number>>: {type: integer, minimum: 1, maximum: <<limit.most>>}
                      tier: {type: string, enum: [<<tier.usual>>, <<tier.other>>], default: <<tier.usual>>}
      END
      kubectl wait crd <<kind.plural>>.<<group>>.example.com --for condition=Established   # optional

      kubectl apply -f - <<'END'
      apiVersion: <<group>>.example.com/v1
      kind: <<kind.name>>
      metadata: {name: first, namespace: <<ns>>}
      spec: {<<number>>: 2, tier: <<tier.other>>}
      END

  - name: cel-and-a-pattern
    passes: true
    run: |
      k apply -f - <<'END'
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: <<kind.plural>>.<<group>>.example.com}
      spec: {group: <<group>>.example.com, scope: Namespaced, names: {kind: <<kind.name>>, plural: <<kind.plural>>, shortNames: [<<kind.short>>]},
        versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
          x-kubernetes-validations: [{rule: "self.<<number>> > 0 && self.<<number>> < <<limit.over>>"}], required: [<<number>>],
          properties: {<<number>>: {type: integer}, tier: {type: string, default: <<tier.usual>>, pattern: "^(<<tier.usual>>|<<tier.other>>)$"}}}}}}}]}
      END
      k wait crd <<kind.plural>>.<<group>>.example.com --for condition=Established
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"<<kind.name>>","metadata":{"name":"first"},"spec":{"<<number>>":2,"tier":"<<tier.other>>"}}' | k create -n <<ns>> -f -

  - name: anything-goes
    fails: [bounded, tiered]
    run: |
      k apply -f - <<'END'
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: <<kind.plural>>.<<group>>.example.com}
      spec: {group: <<group>>.example.com, scope: Namespaced, names: {kind: <<kind.name>>, plural: <<kind.plural>>, shortNames: [<<kind.short>>]},
        versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
          x-kubernetes-preserve-unknown-fields: true}}}}}]}
      END
      k wait crd <<kind.plural>>.<<group>>.example.com --for condition=Established
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"<<kind.name>>","metadata":{"name":"first"},"spec":{"<<number>>":2,"tier":"<<tier.other>>"}}' | k create -n <<ns>> -f -

  - name: not-required-and-tier-left-out
    fails: [bounded, first]
    run: |
      k apply -f - <<'END'
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: <<kind.plural>>.<<group>>.example.com}
      spec: {group: <<group>>.example.com, scope: Namespaced, names: {kind: <<kind.name>>, plural: <<kind.plural>>, shortNames: [<<kind.short>>]},
        versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
          properties: {<<number>>: {type: integer, minimum: 1, maximum: <<limit.most>>}, tier: {type: string, enum: [<<tier.usual>>, <<tier.other>>], default: <<tier.usual>>}}}}}}}]}
      END
      k wait crd <<kind.plural>>.<<group>>.example.com --for condition=Established
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"<<kind.name>>","metadata":{"name":"first"},"spec":{"<<number>>":2}}' | k create -n <<ns>> -f -

  - name: no-short-name-and-no-default
    fails: [defined, tiered]
    run: |
      k apply -f - <<'END'
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: <<kind.plural>>.<<group>>.example.com}
      spec: {group: <<group>>.example.com, scope: Namespaced, names: {kind: <<kind.name>>, plural: <<kind.plural>>},
        versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
          required: [<<number>>], properties: {<<number>>: {type: integer, minimum: 1, maximum: <<limit.most>>}, tier: {type: string, enum: [<<tier.usual>>, <<tier.other>>]}}}}}}}]}
      END
      k wait crd <<kind.plural>>.<<group>>.example.com --for condition=Established
      echo '{"apiVersion":"<<group>>.example.com/v1","kind":"<<kind.name>>","metadata":{"name":"first"},"spec":{"<<number>>":2,"tier":"<<tier.other>>"}}' | k create -n <<ns>> -f -
