apiVersion: v1
kind: Namespace
metadata: {name: <<ns>>}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: plans.<<group>>.example.com}
spec:
  group: <<group>>.example.com
  scope: Namespaced
  names: {kind: Plan, plural: plans}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A Plan makes a copy of a volume each night.
          properties:
            spec:
              type: object
              required: [source]
              properties:
                source:
                  type: object
                  description: Says what is copied.
                  properties:
                    claim: {type: string, description: The name of a PersistentVolumeClaim in the Plan's namespace.}
                    volume: {type: string, description: The name of a PersistentVolume that has no claim.}
                retention:
                  type: object
                  description: Says what is deleted. A copy goes as soon as either limit is passed, and a limit that is not set does not apply.
                  properties:
                    <<field.count>>: {type: integer, minimum: 1, description: How many of the newest copies are kept.}
                    <<field.days>>: {type: integer, minimum: 1, description: For how many days a copy is kept.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: targets.<<group>>.example.com}
spec:
  group: <<group>>.example.com
  scope: Cluster
  names: {kind: Target, plural: targets}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A Target is a place where copies are stored.
          properties:
            spec:
              type: object
              properties:
                bucket: {type: string, description: The name of the bucket.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: <<kind.plural>>.<<group>>.example.com}
spec:
  group: <<group>>.example.com
  scope: Namespaced
  names: {kind: <<kind.name>>, plural: <<kind.plural>>}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Fills a new claim from a Plan's latest copy.
          properties:
            spec:
              type: object
              properties:
                plan: {type: string, description: The name of the Plan.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: plans.classic.<<group>>.example.com}
spec:
  group: classic.<<group>>.example.com
  scope: Namespaced
  names: {kind: Plan, plural: plans}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A Plan of the operator that was used before. Nothing reads it now.
          properties:
            spec:
              type: object
              properties:
                source: {type: string, description: A path on the node.}
                retention: {type: integer, description: A number of weeks.}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.watch.example.com}
spec:
  group: watch.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: A Probe checks an address from outside.
          properties:
            spec:
              type: object
              properties:
                url: {type: string, description: The address to check.}
