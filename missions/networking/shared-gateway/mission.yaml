format: 1
id: shared-gateway
title: A Gateway for one team
summary: Open a Gateway to one namespace, and route by host, path, header and weight.
track: networking
order: 460
domain: networking
covers: [gateway]
exam: true
writtenOnly: true
minutes: 12
addOns: [gateway-api]
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [radio, weather, games]
  site: [listen, forecast, play]
  gateway: [public, main, outer]
  class: [envoy, proxy, balancer]
  port: [80, 8080, 8000]
  path: [static, assets, downloads]
  header: [x-canary, x-preview, x-beta]
  split: [{stable: 90, next: 10, ratio: 9}, {stable: 80, next: 20, ratio: 4}, {stable: 75, next: 25, ratio: 3}]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - endpoints: {service: stable, namespace: <<ns>>}
        - endpoints: {service: next, namespace: <<ns>>}
        - endpoints: {service: files, namespace: <<ns>>}

checks:
  - id: listener
    title: The Gateway has the class and the listener
    matches:
      of: gateways.gateway.networking.k8s.io/<<gateway>>
      namespace: edge
      manifest: {spec: {gatewayClassName: <<class>>, listeners: [{protocol: HTTP, port: <<port>>, hostname: "*.example.com"}]}}
    hints:
      - "`kubectl explain gateway.spec.listeners`. Quote the hostname, since YAML gives `*` a meaning."

  - id: path
    title: The route <<site>> sends /<<path>> to files
    all:
      - matches: {of: httproutes.gateway.networking.k8s.io/<<site>>, namespace: <<ns>>}
      - routes:
          gateway: <<gateway>>
          namespace: edge
          requests:
            - &file {url: "http://<<site>>.example.com:<<port>>/<<path>>/a/b.css", to: &files [{service: files, namespace: <<ns>>, port: 8080}]}
            - {url: "http://<<site>>.example.com:<<port>>/<<path>>", headers: {<<header>>: always}, to: *files}
    hints:
      - The route's `parentRefs` must give the Gateway's namespace, and the listener's `allowedRoutes` must admit the route's.
      - A backend's port is the Service's.

  - id: header
    title: Other requests with the header go to next
    routes:
      gateway: <<gateway>>
      namespace: edge
      requests:
        - {url: "http://<<site>>.example.com:<<port>>/", headers: {<<header>>: always}, to: &next [{service: next, namespace: <<ns>>, port: 80}]}
        - {url: "http://<<site>>.example.com:<<port>>/news/today", headers: {<<header>>: always}, to: *next}
    hints:
      - "`kubectl explain httproute.spec.rules.matches.headers`"

  - id: split
    title: The rest is split <<split.stable>> to <<split.next>>
    discover: [never]
    routes:
      gateway: <<gateway>>
      namespace: edge
      requests:
        - url: "http://<<site>>.example.com:<<port>>/"
          to: &split
            - {service: stable, namespace: <<ns>>, port: 80, percent: <<split.stable>>}
            - {service: next, namespace: <<ns>>, port: 80, percent: <<split.next>>}
        - {url: "http://<<site>>.example.com:<<port>>/news/today", headers: {<<header>>: never}, to: *split}
    hints:
      - Put both Services in the `backendRefs` of one rule, each with a `weight`.

  - id: fenced
    title: The Gateway serves <<site>>.example.com, but no other host, and not the route in trials
    discover: [other.example.com]
    routes:
      gateway: <<gateway>>
      namespace: edge
      requests:
        - *file
        - {url: "http://offers.example.com:<<port>>/", to: []}
        - {url: "http://other.example.com:<<port>>/<<path>>", to: []}
    hints:
      - "`allowedRoutes.namespaces` can be `from: Selector`. Every namespace has the label `kubernetes.io/metadata.name`."
      - A route with no `hostnames` takes all of the listener's.

rules:
  - id: rest-kept
    title: The Services and the route in trials stay as they are
    all:
      - unchanged: {of: httproutes.gateway.networking.k8s.io/offers, namespace: trials, fields: [spec]}
      - unchanged: {of: service/stable, namespace: <<ns>>, fields: &kept [spec.ports, spec.selector]}
      - unchanged: {of: service/next, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: service/files, namespace: <<ns>>, fields: *kept}

answers:
  - name: by-the-namespaces-name
    passes: true
    run: |
      kubectl get gatewayclasses
      kubectl apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>, namespace: edge}
      spec:
        gatewayClassName: <<class>>
        listeners:
          - name: http
            protocol: HTTP
            port: <<port>>
            hostname: "*.example.com"
            allowedRoutes:
              namespaces:
                from: Selector
                selector:
                  matchLabels: {kubernetes.io/metadata.name: <<ns>>}
      END

      kubectl get services -n <<ns>>
      kubectl apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>, namespace: <<ns>>}
      spec:
        parentRefs:
          - {name: <<gateway>>, namespace: edge}
        hostnames: [<<site>>.example.com]
        rules:
          - matches:
              - path: {type: PathPrefix, value: /<<path>>}
            backendRefs:
              - {name: files, port: 8080}
          - matches:
              - headers: [{name: <<header>>, value: always}]
            backendRefs:
              - {name: next, port: 80}
          - backendRefs:
              - {name: stable, port: 80, weight: <<split.stable>>}
              - {name: next, port: 80, weight: <<split.next>>}
      END

  - name: own-label-small-weights-and-reversed
    passes: true
    run: |
      k label ns <<ns>> published=here
      k apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>, namespace: edge}
      spec: {gatewayClassName: <<class>>, listeners: [{name: web, protocol: HTTP, port: <<port>>, hostname: "*.example.com",
        allowedRoutes: {kinds: [{kind: HTTPRoute}], namespaces: {from: Selector, selector: {matchExpressions: [{key: published, operator: Exists}]}}}}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>, namespace: <<ns>>}
      spec:
        parentRefs: [{name: <<gateway>>, namespace: edge, sectionName: web}]
        hostnames: [<<site>>.example.com]
        rules:
          - {matches: [{path: {value: /}}], backendRefs: [{name: next, port: 80}, {name: stable, port: 80, weight: <<split.ratio>>}]}
          - {matches: [{path: {value: /}, headers: [{type: Exact, name: <<header>>, value: always}]}], backendRefs: [{name: next, port: 80}]}
          - {matches: [{path: {value: /<<path>>}}], backendRefs: [{name: files, port: 8080}]}
      END

  - name: open-to-all-and-even-shares
    fails: [split, fenced]
    run: |
      k apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>, namespace: edge}
      spec: {gatewayClassName: <<class>>, listeners: [{name: web, protocol: HTTP, port: <<port>>, hostname: "*.example.com", allowedRoutes: {namespaces: {from: All}}}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>, namespace: <<ns>>}
      spec:
        parentRefs: [{name: <<gateway>>, namespace: edge}]
        hostnames: [<<site>>.example.com]
        rules:
          - {backendRefs: [{name: next, port: 80}, {name: stable, port: 80}]}
          - {matches: [{headers: [{name: <<header>>, value: always}]}], backendRefs: [{name: next, port: 80}]}
          - {matches: [{path: {value: /<<path>>}}], backendRefs: [{name: files, port: 8080}]}
      END

  - name: never-admitted
    fails: [path, header, split, fenced]
    run: |
      k apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>, namespace: edge}
      spec: {gatewayClassName: <<class>>, listeners: [{name: web, protocol: HTTP, port: <<port>>, hostname: "*.example.com"}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>, namespace: <<ns>>}
      spec:
        parentRefs: [{name: <<gateway>>, namespace: edge}]
        hostnames: [<<site>>.example.com]
        rules:
          - {backendRefs: [{name: next, port: 80}, {name: stable, port: 80, weight: <<split.ratio>>}]}
          - {matches: [{headers: [{name: <<header>>, value: always}]}], backendRefs: [{name: next, port: 80}]}
          - {matches: [{path: {value: /<<path>>}}], backendRefs: [{name: files, port: 8080}]}
      END

  - name: rival-deleted-and-header-as-an-alternative
    fails: [listener, split, fenced, rest-kept]
    run: |
      k delete httproute offers -n trials
      k apply -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>, namespace: edge}
      spec: {gatewayClassName: <<class>>, listeners: [{name: web, protocol: HTTP, port: <<port>>, allowedRoutes: {namespaces: {from: All}}}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>, namespace: <<ns>>}
      spec:
        parentRefs: [{name: <<gateway>>, namespace: edge}]
        rules:
          - {matches: [{path: {value: /}}, {headers: [{name: <<header>>, value: always}]}], backendRefs: [{name: next, port: 80}]}
          - {backendRefs: [{name: next, port: 80}, {name: stable, port: 80, weight: <<split.ratio>>}]}
          - {matches: [{path: {value: /<<path>>}}], backendRefs: [{name: files, port: 8080}]}
      END
