format: 1
id: applications
title: Applications
domain: workloads
brief: brief.md
vars: {colour: [red]}
addOns: [gateway-api]
setup:
  - apply: objects.yaml
  - copy: {from: base}
  - copy: {from: base/kept.yaml, to: deep/er/one file.yaml}
  - charts:
      repo: acme
      publish: [{from: chart}, {from: chart, version: 1.1.0, appVersion: "1.27"}, {from: chart, version: 2.0.0}]
  - shell: |
      helm repo add acme http://charts.example/acme
      helm install shop acme/notes --version 1.0.0
      helm install old acme/notes
      kubectl create configmap from-shell
  - expect: {all: [{running: {of: deployment/web}}, {running: {of: pod/db}}, {release: {name: old, version: 2.0.0}}]}
checks:
  - {id: release, title: t, release: {name: shop, chart: notes, version: 1.1.0, minRevision: 2, values: {size: 3, colour: red, image: {tag: "1.27"}}}}
  - {id: gone, title: t, release: {name: old, status: uninstalled}}
  - id: rendered
    title: t
    file:
      path: out.yaml
      documents: [{kind: ConfigMap, which: all, cel: object.data.app == '1.27'}, {kind: Secret, which: none}]
  - {id: edited, title: t, file: {path: base/edited.yaml, documents: [{cel: has(object.colour)}]}}
  - {id: empty, title: t, file: {path: none.yaml, documents: [{kind: Secret, which: none}]}}
  - id: sorted
    title: t
    file:
      path: sorted.txt
      lines: {select: {of: pods, selector: sized, sortBy: "object.spec.containers[0].resources.requests.cpu"}}
  - {id: decoded, title: t, file: {path: password.txt, lines: {select: {of: secret/db, value: string(base64.decode(object.data.password))}}}}
  - id: policy
    title: t
    connections:
      allowed: [{from: [{of: deployment/web}], to: [{of: pod/db}], ports: [5432], only: true}]
      denied: [{from: [{labels: {}}, {namespace: other, labels: {app: web}}, {address: 203.0.113.9}], to: [{of: pod/db}]}]
  - id: ingress
    title: t
    routes:
      ingress: shop
      requests:
        - {url: "https://shop.example/api/v1", certificate: tls, to: [{service: web, port: 80}]}
        - {url: "http://shop.example/apiary", to: []}
  - id: gateway
    title: t
    routes:
      gateway: edge
      requests:
        - {url: "http://shop.example/", to: [{service: web, percent: 67}, {service: next, percent: 33}]}
        - {url: "http://shop.example/", headers: {x-far: "yes"}, to: [{service: far, namespace: other}]}
  - id: schema
    title: t
    all:
      - accepted: {object: {apiVersion: example.com/v1, kind: Widget, spec: {size: 3}}, becomes: {spec: {colour: red}}}
      - refused: {object: {apiVersion: example.com/v1, kind: Widget, spec: {size: 9}}, because: spec.size, what: a Widget of size 9}
  - id: guarded
    title: t
    all:
      - refused: {namespace: other, because: PodSecurity, object: {apiVersion: v1, kind: Pod, spec: {hostPID: true, containers: [{name: c, image: nginx}]}}}
      - accepted: {namespace: other, warning: restricted, object: {apiVersion: v1, kind: Pod, spec: {containers: [{name: c, image: nginx}]}}}
  - id: budget
    title: t
    all: [{refused: {evict: deployment/web, because: disruption budget}}, {accepted: {evict: pod/db}}]
  - id: env
    title: t
    container: {of: deployment/web, env: [{name: MODE, value: fast}, {name: DB_password, secret: db, key: password}]}
  - id: mounts
    title: t
    container:
      of: deployment/web
      mounts: [{path: /etc/app/app.conf, configMap: app, key: app.conf}, {path: /logs, emptyDir: true, readOnly: false, sharedWith: init}]
  - id: security
    title: t
    container: {of: deployment/web, security: {runAsUser: 1000, privileged: false, capabilities: {add: [NET_ADMIN]}}}
rules:
  - {id: kept, title: t, file: {path: base/kept.yaml, contains: ["colour: red"]}}
  - {id: lone, title: t, file: {path: deep/er/one file.yaml}}
  - {id: stays, title: t, undisturbed: {of: pod/db}}
answers:
  - name: right
    passes: true
    run: |
      set -e
      helm repo update
      test "$(helm search repo acme/notes --versions -o json | jq -r 'map(.version) | join(" ")')" = "2.0.0 1.1.0 1.0.0"
      helm upgrade shop acme/notes --version 1.1.0 --set size=3,image.tag=1.27
      helm uninstall old
      helm template x acme/notes --version 1.1.0 >out.yaml
      yq -i '.colour = "blue"' base/edited.yaml
      k get cm app -o json >none.yaml
      k get pods -l sized --sort-by '.spec.containers[0].resources.requests.cpu' -o name >sorted.txt
      k get secret db -o yaml | yq .data.password | base64 -d >password.txt
      k create ingress shop --rule 'shop.example/api*=web:80,tls=tls'
      k label ns other pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/warn=restricted
      k create pdb web --selector app=web --min-available 1
      k patch deployment web -p '
      spec:
        template:
          spec:
            securityContext: {runAsUser: 1000}
            volumes: [{name: a, configMap: {name: app}}, {name: b, emptyDir: {}}]
            initContainers: [{name: init, image: busybox, command: ["true"], volumeMounts: [{name: b, mountPath: /b}]}]
            containers:
              - name: app
                image: registry.k8s.io/pause:3.10
                envFrom: [{configMapRef: {name: app}}, {prefix: DB_, secretRef: {name: db}}]
                volumeMounts: [{name: a, mountPath: /etc/app/}, {name: b, mountPath: /logs}]
                securityContext: {capabilities: {add: [NET_ADMIN]}}'
      k create -f - <<'END'
      apiVersion: v1
      kind: List
      items:
        - apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {name: db}
          spec: {podSelector: {matchLabels: {app: db}}, ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: sql}]}]}
        - apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: edge}
          spec: {gatewayClassName: any, listeners: [{name: http, protocol: HTTP, port: 80}]}
        - apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: shop}
          spec:
            parentRefs: [{name: edge}]
            rules:
              - backendRefs: [{name: web, port: 80, weight: 2}, {name: next, port: 80}]
              - {matches: [{headers: [{name: X-Far, value: "yes"}]}], backendRefs: [{name: far, namespace: other, port: 80}]}
        - apiVersion: gateway.networking.k8s.io/v1
          kind: ReferenceGrant
          metadata: {name: far, namespace: other}
          spec: {from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: default}], to: [{group: "", kind: Service}]}
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: widgets.example.com}
          spec:
            group: example.com
            scope: Namespaced
            names: {kind: Widget, plural: widgets}
            versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties: {spec: {type: object, properties: {size: {type: integer, maximum: 5}, colour: {type: string, default: red}}}}
      END
  - name: spelt-otherwise
    fails: [ingress, gateway, schema, guarded, budget, empty]
    run: |
      set -e
      printf 'size: 3\nimage: {tag: 1.27}\n' >values.yaml
      helm upgrade shop acme/notes --version 1.1.0 -f values.yaml
      helm upgrade shop acme/notes --reset-values
      helm rollback shop
      helm uninstall old --keep-history
      k get cm -l app.kubernetes.io/managed-by=Helm -o json >out.yaml
      echo '{"colour": 1}' >base/edited.yaml
      printf 'NAME\n  tie-b\n\ntie-a\r\ndb' >sorted.txt
      k get secret db -o json | jq -r '.data.password | @base64d' >password.txt
      k patch deployment web -p '
      spec:
        template:
          spec:
            securityContext: {runAsUser: 7}
            volumes: [{name: a, projected: {sources: [{configMap: {name: app, items: [{key: app.conf, path: x/y}]}}]}}, {name: b}]
            containers:
              - name: app
                image: registry.k8s.io/pause:3.10
                env:
                  - {name: HALF, value: fa}
                  - {name: MODE, value: $(HALF)st}
                  - {name: DB_password, valueFrom: {secretKeyRef: {name: db, key: password}}}
                volumeMounts: [{name: a, mountPath: /etc/app/app.conf, subPath: x/y}, {name: b, mountPath: /logs}]
                securityContext: {runAsUser: 1000, capabilities: {add: [net_admin]}}
              - {name: init, image: registry.k8s.io/pause:3.10, volumeMounts: [{name: b, mountPath: /b}]}'
      k create -f - <<'END'
      {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: none}, spec: {podSelector: {}}}
      ---
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: some}
      spec:
        podSelector: {}
        ingress:
          - ports: [{port: 5432, endPort: 5432}]
            from:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}
                podSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
      END
  - name: near-misses
    fails: [release, gone, rendered, edited, empty, sorted, decoded, policy, ingress, gateway, schema, guarded, budget, env, mounts, security, kept]
    run: |
      set -e
      helm uninstall shop
      helm install shop acme/notes --version 1.1.0 --set size=2,image.tag=1.27
      { helm template x acme/notes; echo ---; k get secret db -o yaml; } >out.yaml
      : >none.yaml
      echo 'colour: blue' >base/kept.yaml
      k get pods -l sized -o name >sorted.txt
      echo open sesame >password.txt
      k create ingress shop --rule 'shop.example/*=web:http'
      k label ns other pod-security.kubernetes.io/warn=baseline
      k create pdb web --selector app=db --min-available 1
      k patch deployment web -p '
      spec:
        template:
          spec:
            securityContext: {runAsUser: 1000}
            volumes: [{name: a, configMap: {name: app, items: [{key: MODE, path: app.conf}]}}, {name: b}]
            containers:
              - name: app
                image: registry.k8s.io/pause:3.10
                envFrom: [{configMapRef: {name: app}}]
                env: [{name: MODE, value: slow}, {name: DB_password, value: Open Sesame}]
                volumeMounts: [{name: a, mountPath: /etc/app}, {name: b, mountPath: /logs}]
                securityContext: {runAsUser: 0, capabilities: {add: [NET_ADMIN, SYS_ADMIN]}}'
      k create -f - <<'END'
      apiVersion: v1
      kind: List
      items:
        - apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {name: db}
          spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app: web}}}], ports: [{port: 5432, endPort: 5433}]}]}
        - apiVersion: gateway.networking.k8s.io/v1
          kind: Gateway
          metadata: {name: edge}
          spec: {gatewayClassName: any, listeners: [{name: http, protocol: HTTP, port: 80}]}
        - apiVersion: gateway.networking.k8s.io/v1
          kind: HTTPRoute
          metadata: {name: shop}
          spec:
            parentRefs: [{name: edge}]
            rules:
              - backendRefs: [{name: web, port: 80}, {name: next, port: 8080}]
              - {matches: [{headers: [{name: X-Far, value: "yes"}]}], backendRefs: [{name: far, namespace: other, port: 80}]}
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: widgets.example.com}
          spec:
            group: example.com
            scope: Namespaced
            names: {kind: Widget, plural: widgets}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}}]
      END
