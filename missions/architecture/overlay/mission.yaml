format: 1
id: overlay
title: One base, another setting
summary: Write a Kustomize overlay, and apply it.
track: architecture
order: 370
domain: architecture
covers: [kustomize]
exam: true
minutes: 10
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  app: [menu, agenda, roster]
  env: [staging, prod, demo]
  replicas: [3, 2, 4]
  level: [debug, warn, error]
  memory: [128Mi, 256Mi, 192Mi]

setup:
  - apply: namespace.yaml
  - copy: {from: base, to: <<app>>/base}

# Each check asks for the overlay too, since the same objects could be made by hand.
checks:
  - id: placed
    title: The overlay puts the Deployment and the Service in <<env>>, with the prefix
    discover: &worked-out [<<env>>-<<app>>, '(^|/)base/?$']
    all:
      - file: &overlay
          path: <<app>>/overlays/<<env>>/kustomization.yaml
          documents:
            - cel: (object.?resources.orValue([]) + object.?bases.orValue([])).exists(r, r.matches('(^|/)base/?$'))
              wanted: the base among its resources
      - endpoints: {service: <<env>>-<<app>>, of: deployment/<<env>>-<<app>>, namespace: <<env>>}
    hints:
      - "From the overlay's folder, the base is `../../base`. Then set `namespace` and `namePrefix`."
      - "`kubectl apply -k ~/<<app>>/overlays/<<env>>`"

  - id: sized
    title: It runs <<replicas>> replicas of nginx:1.27
    discover: *worked-out
    all:
      - file: *overlay
      - matches: {of: deployment/<<env>>-<<app>>, namespace: <<env>>, manifest: {spec: {replicas: <<replicas>>}}}
      - running: {of: deployment/<<env>>-<<app>>, namespace: <<env>>, image: "nginx:1.27"}
    hints:
      - "An item of `replicas` has a `name` and a `count`. One of `images` has a `name` and a `newTag`, which must be quoted here."

  - id: configured
    title: The generated ConfigMap gives it LOG_LEVEL=<<level>>, and the base's other setting
    discover: [<<env>>-<<app>>, '(^|/)base/?$', '^<<env>>-settings-[a-z0-9]{10}$']
    all:
      - file: *overlay
      - container: {of: deployment/<<env>>-<<app>>, namespace: <<env>>, name: server, env: [{name: LOG_LEVEL, value: <<level>>}, {name: REGION, value: north}]}
      - matches:
          of: configmaps
          namespace: <<env>>
          which: some
          manifest: {data: {LOG_LEVEL: <<level>>, REGION: north}}
          cel: object.metadata.name.matches('^<<env>>-settings-[a-z0-9]{10}$')
          wanted: the generator's name, with its prefix and its hash
    hints:
      - "Repeat the generator's name in the overlay, with `behavior: merge` and only the key that differs."

  - id: limited
    title: The container has a memory limit of <<memory>>
    discover: *worked-out
    all:
      - file: *overlay
      - matches:
          of: deployment/<<env>>-<<app>>
          namespace: <<env>>
          manifest: {spec: {template: {spec: {containers: [{name: server, resources: {limits: {memory: <<memory>>}}}]}}}}
    hints:
      - No field does this, so it takes an item under `patches`. Name the Deployment and the container as the base does.

rules:
  - id: base-kept
    title: The base is not changed
    all:
      - file:
          path: <<app>>/base/kustomization.yaml
          documents:
            - manifest: {namespace: null, namePrefix: null, images: null, replicas: null, patches: null, configMapGenerator: [{literals: [LOG_LEVEL=info, REGION=north]}]}
      - file:
          path: <<app>>/base/deployment.yaml
          documents:
            - manifest:
                metadata: {name: <<app>>, namespace: null}
                spec: {replicas: 1, template: {spec: {containers: [{image: "nginx:1.26", resources: null}]}}}
      - file:
          path: <<app>>/base/service.yaml
          documents:
            - manifest: {metadata: {name: <<app>>, namespace: null}}

answers:
  - name: fields-and-one-patch
    passes: true
    run: |
      mkdir -p ~/<<app>>/overlays/<<env>>
      cat > ~/<<app>>/overlays/<<env>>/kustomization.yaml <<'END'
      resources:
        - ../../base
      namespace: <<env>>
      namePrefix: <<env>>-
      replicas:
        - {name: <<app>>, count: <<replicas>>}
      images:
        - {name: nginx, newTag: "1.27"}
      configMapGenerator:
        - name: settings
          behavior: merge
          literals: [LOG_LEVEL=<<level>>]
      patches:
        - patch: |
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: <<app>>}
            spec:
              template:
                spec:
                  containers:
                    - name: server
                      resources:
                        limits: {memory: <<memory>>}
      END
      kubectl apply -k ~/<<app>>/overlays/<<env>>

  - name: json-patch-and-an-env-file
    passes: true
    run: |
      mkdir -p <<app>>/overlays/<<env>> && cd <<app>>/overlays/<<env>>
      printf '%s\n' LOG_LEVEL=<<level>> REGION=north >settings.env
      echo '[{"op":"replace","path":"/spec/replicas","value":<<replicas>>},
        {"op":"replace","path":"/spec/template/spec/containers/0/image","value":"nginx:1.27"},
        {"op":"add","path":"/spec/template/spec/containers/0/resources","value":{"limits":{"memory":"<<memory>>"}}}]' >patch.json
      printf '%s\n' 'bases: [../../base/]' 'namespace: <<env>>' 'namePrefix: <<env>>-' 'patches: [{path: patch.json, target: {kind: Deployment}}]' \
        'configMapGenerator: [{name: settings, behavior: replace, envs: [settings.env]}]' >kustomization.yaml
      k kustomize | k apply -f -

  - name: setting-lost-and-no-limit
    fails: [configured, limited]
    run: |
      mkdir -p <<app>>/overlays/<<env>> && cd <<app>>/overlays/<<env>>
      printf '%s\n' 'resources: [../../base]' 'namespace: <<env>>' 'namePrefix: <<env>>-' 'replicas: [{name: <<app>>, count: <<replicas>>}]' 'images: [{name: nginx, newTag: "1.27"}]' \
        'configMapGenerator: [{name: settings, behavior: replace, literals: [LOG_LEVEL=<<level>>]}]' >kustomization.yaml
      k apply -k .

  - name: base-edited
    fails: [limited, base-kept]
    run: |
      mkdir -p <<app>>/overlays/<<env>> && cd <<app>>/overlays/<<env>>
      sed -i.old 's/1\.26/1.27/; s/replicas: 1/replicas: <<replicas>>/; s/=info/=<<level>>/' ../../base/*.yaml
      printf '%s\n' 'resources: [../../base]' 'namespace: <<env>>' 'namePrefix: <<env>>-' >kustomization.yaml
      k apply -k .

  - name: made-by-hand
    fails: [placed, sized, configured, limited]
    run: |
      k create deploy <<env>>-<<app>> -n <<env>> --image nginx:1.27 --replicas <<replicas>>
      k expose deploy <<env>>-<<app>> -n <<env>> --port 80
      k set resources deploy <<env>>-<<app>> -n <<env>> --limits memory=<<memory>>
