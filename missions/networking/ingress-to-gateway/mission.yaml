format: 1
id: ingress-to-gateway
title: From an Ingress to a Gateway
summary: Carry a TLS Ingress over to the Gateway API, redirect included.
track: networking
order: 470
domain: networking
covers: [ingress-to-gateway, gateway]
exam: true
writtenOnly: true
minutes: 12
addOns: [gateway-api]
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [bank, school, cinema]
  site: [online, portal, members]
  class: [envoy, proxy, balancer]
  secret: [{used: cert-b, old: cert-a}, {used: cert-a, old: cert-b}]
  path: [{api: api, auth: login}, {api: v1, auth: session}, {api: data, auth: signin}]
  port: [{api: 8080, auth: 9000}, {api: 3000, auth: 8443}, {api: 8000, auth: 4180}]

setup:
  - apply: workloads.yaml
  - expect:
      routes:
        ingress: <<site>>
        namespace: <<ns>>
        requests: &served
          - &home {url: "https://<<site>>.example.com/", to: &web [{service: web, port: 80}]}
          - {url: "https://<<site>>.example.com/about/us", to: *web}
          - {url: "https://<<site>>.example.com/<<path.api>>", to: &api [{service: api, port: <<port.api>>}]}
          - {url: "https://<<site>>.example.com/<<path.api>>/items/3", to: *api}
          - {url: "https://<<site>>.example.com/<<path.auth>>", to: [{service: auth, port: <<port.auth>>}]}
          - {url: "https://<<site>>.example.com/<<path.auth>>/help", to: *web}

checks:
  - id: listener
    title: The Gateway has the class, and ends TLS on port 443 with the Ingress's certificate
    discover: [Terminate]
    matches:
      of: gateways.gateway.networking.k8s.io/<<site>>
      namespace: <<ns>>
      manifest:
        spec:
          gatewayClassName: <<class>>
          listeners: [{protocol: HTTPS, port: 443, tls: {mode: Terminate, certificateRefs: [{name: <<secret.used>>}]}}]
    hints:
      - "`kubectl explain gateway.spec.listeners.tls`. The Ingress names the Secret."

  - id: routed
    title: HTTPS requests go where the Ingress sent them, and other hosts go nowhere
    points: 2
    discover: [other.example.com]
    all:
      - routes: {gateway: <<site>>, namespace: <<ns>>, requests: *served}
      - routes:
          gateway: <<site>>
          namespace: <<ns>>
          requests:
            - {url: "https://other.example.com/", to: []}
    hints:
      - Keep each path's type. A path with no type is a prefix.
      - One backend names its port. A `backendRef` needs the number, from `kubectl get services -n <<ns>>`.

  - id: redirected
    title: Plain HTTP is redirected to HTTPS, on every path
    routes:
      gateway: <<site>>
      namespace: <<ns>>
      requests:
        - {url: "http://<<site>>.example.com/", redirect: "https://<<site>>.example.com/"}
        - {url: "http://<<site>>.example.com/<<path.api>>/items/3", redirect: "https://<<site>>.example.com/<<path.api>>/items/3"}
        - {url: "http://<<site>>.example.com/<<path.auth>>", redirect: "https://<<site>>.example.com/<<path.auth>>"}
    hints:
      - Add an HTTP listener, and a second route whose one rule has a `RequestRedirect` filter and no backend.
      - Tie each route to its own listener with `sectionName`.

  - id: retired
    title: The Gateway serves the site, and the Ingress is gone
    all:
      - routes: {gateway: <<site>>, namespace: <<ns>>, requests: [*home]}
      - matches: {of: ingress/<<site>>, namespace: <<ns>>, which: none}
    hints:
      - Delete it last. It is your only record of the rules.

rules:
  - id: rest-kept
    title: The Services and the Secret stay as they are
    all:
      - unchanged: {of: service/web, namespace: <<ns>>, fields: &kept [spec.ports, spec.selector]}
      - unchanged: {of: service/api, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: service/auth, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: secret/<<secret.used>>, namespace: <<ns>>, fields: [data]}

answers:
  - name: a-route-for-each-listener
    passes: true
    run: |
      kubectl get ingress <<site>> -n <<ns>> -o yaml
      kubectl get gatewayclasses,services -n <<ns>>

      kubectl apply -n <<ns>> -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<site>>}
      spec:
        gatewayClassName: <<class>>
        listeners:
          - {name: http, protocol: HTTP, port: 80, hostname: <<site>>.example.com}
          - name: https
            protocol: HTTPS
            port: 443
            hostname: <<site>>.example.com
            tls:
              certificateRefs: [{name: <<secret.used>>}]
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: <<site>>}
      spec:
        parentRefs: [{name: <<site>>, sectionName: https}]
        rules:
          - matches: [{path: {type: PathPrefix, value: /<<path.api>>}}]
            backendRefs: [{name: api, port: <<port.api>>}]
          - matches: [{path: {type: Exact, value: /<<path.auth>>}}]
            backendRefs: [{name: auth, port: <<port.auth>>}]
          - backendRefs: [{name: web, port: 80}]
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: to-https}
      spec:
        parentRefs: [{name: <<site>>, sectionName: http}]
        rules:
          - filters:
              - type: RequestRedirect
                requestRedirect: {scheme: https, statusCode: 301}
      END

      kubectl delete ingress <<site>> -n <<ns>>

  - name: hosts-on-the-routes-and-listeners-by-port
    passes: true
    run: |
      route() { echo "{kind: HTTPRoute, apiVersion: gateway.networking.k8s.io/v1, metadata: {name: $1},
        spec: {parentRefs: [{name: <<site>>, port: $2}], hostnames: [<<site>>.example.com], rules: [$3]}}" | sed '1i ---' | k apply -n <<ns>> -f -; }
      k delete ingress <<site>> -n <<ns>>
      k apply -n <<ns>> -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<site>>}
      spec: {gatewayClassName: <<class>>, listeners: [{name: a, protocol: HTTP, port: 80},
        {name: b, protocol: HTTPS, port: 443, tls: {mode: Terminate, certificateRefs: [{kind: Secret, name: <<secret.used>>, namespace: <<ns>>}]}}]}
      END
      route web 443 '{backendRefs: [{name: web, port: 80}]}'
      route api 443 '{matches: [{path: {value: /<<path.api>>}}], backendRefs: [{name: api, port: <<port.api>>}]}'
      route auth 443 '{matches: [{path: {type: Exact, value: /<<path.auth>>}}], backendRefs: [{name: auth, port: <<port.auth>>}]}'
      route plain 80 '{filters: [{type: RequestRedirect, requestRedirect: {scheme: https, port: 443}}]}'

  - name: served-in-the-clear-and-ingress-left
    fails: [redirected, retired]
    run: |
      k apply -n <<ns>> -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<site>>}
      spec: {gatewayClassName: <<class>>, listeners: [{name: a, protocol: HTTP, port: 80}, {name: b, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: <<secret.used>>}]}}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: a}
      spec: {parentRefs: [{name: <<site>>, sectionName: a}], rules: [{filters: [{type: RequestRedirect, requestRedirect: {scheme: https}}]}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: b}
      spec:
        parentRefs: [{name: <<site>>}]
        hostnames: [<<site>>.example.com]
        rules:
          - {matches: [{path: {value: /<<path.api>>}}], backendRefs: [{name: api, port: <<port.api>>}]}
          - {matches: [{path: {type: Exact, value: /<<path.auth>>}}], backendRefs: [{name: auth, port: <<port.auth>>}]}
          - {backendRefs: [{name: web, port: 80}]}
      END

  - name: all-prefixes-and-the-old-certificate
    fails: [listener, routed, redirected]
    run: |
      k delete ingress <<site>> -n <<ns>>
      k apply -n <<ns>> -f - <<'END'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<site>>}
      spec: {gatewayClassName: <<class>>, listeners: [{name: b, protocol: HTTPS, port: 443, hostname: <<site>>.example.com, tls: {certificateRefs: [{name: <<secret.old>>}]}}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: b}
      spec:
        parentRefs: [{name: <<site>>}]
        rules:
          - {matches: [{path: {value: /<<path.api>>}}], backendRefs: [{name: api, port: <<port.api>>}]}
          - {matches: [{path: {value: /<<path.auth>>}}], backendRefs: [{name: auth, port: <<port.auth>>}]}
          - {backendRefs: [{name: web, port: 80}]}
      END

  - name: only-deleted
    fails: [listener, routed, redirected, retired]
    run: k delete ingress <<site>> -n <<ns>>
