format: 1
id: gateway-traffic
title: From Ingress to Gateway, live
summary: Move a TLS site to the Gateway API, and route by a header. Real requests decide.
track: real-nodes
order: 830
domain: networking
covers: [gateway, ingress-to-gateway]
exam: true
minutes: 12
addOns: [traefik]

vars:
  host: [shop.example, store.example, market.example]
  gateway: [edge, public, front]
  path: [api, v2, orders]
  port: [8080, 9000]
  header: [{name: X-Channel, value: beta}, {name: X-Preview, value: next}, {name: X-Team, value: testers}]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - run:
      of: node/cp-1
      script: |
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 365 -subj /CN=<<host>> -addext subjectAltName=DNS:<<host>> -keyout /root/shop.key -out /root/shop.crt
        kubectl create secret tls shop-tls -n shop --cert /root/shop.crt --key /root/shop.key
        rm /root/shop.key
  - expect:
      all:
        - endpoints: {service: web, namespace: shop}
        - endpoints: {service: preview, namespace: shop}
        - succeeds: {of: node/cp-1, script: "curl -s --connect-to ::127.0.0.1: --cacert /root/shop.crt https://<<host>>/<<path>> | grep -x api"}

brief: brief.md
debrief: debrief.md

checks:
  - id: listens
    title: The Gateway <<gateway>> listens for HTTPS, with the shop's certificate
    matches:
      of: gateways.gateway.networking.k8s.io/<<gateway>>
      namespace: shop
      manifest:
        spec:
          listeners: [{protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: shop-tls}]}}]
        status:
          conditions: [{type: Programmed, status: "True"}]
    hints:
      - "`kubectl get gatewayclass`, and `kubectl explain gateway.spec.listeners.tls`."

  - id: moved
    title: With no Ingress left, <<host>> is routed as it was
    points: 2
    all:
      - matches: {of: ingresses, namespace: "*", which: none}
      - succeeds:
          of: node/cp-1
          script: |
            for want in /=web /about=web /<<path>>=api /<<path>>/17=api; do
              got=$(curl -s -m 2 --connect-to ::127.0.0.1: --cacert /root/shop.crt "https://<<host>>${want%=*}") || { echo "https://<<host>> does not show the shop's certificate."; exit 1; }
              [ "$got" = "${want#*=}" ] || { echo "https://<<host>>${want%=*} should reach ${want#*=}, and gave: $got."; exit 1; }
            done
            if curl -sk -m 2 --connect-to ::127.0.0.1: https://other.example/ | grep -qx web; then echo "Other hosts reach the shop too."; exit 1; fi
            echo "Four paths each reach the right Service."
    hints:
      - An HTTPRoute has `parentRefs`, `hostnames` and `rules`. A `backendRef` needs the Service's port as a number.

  - id: preview
    title: "<<header.name>>: <<header.value>> leads to preview, except under /<<path>>"
    succeeds:
      of: node/cp-1
      script: |
        want() {
          got=$(curl -sk -m 2 --connect-to ::127.0.0.1: -H "<<header.name>>: $1" "https://<<host>>$2")
          [ "$got" = "$3" ] || { echo "$2 with <<header.name>>: $1 should reach $3, and gave: ${got:-nothing}."; exit 1; }
        }
        want <<header.value>> / preview
        want <<header.value>> /about preview
        want <<header.value>> /<<path>>/17 api
        want other / web
        echo "The header chooses between web and preview."
    hints:
      - "`kubectl explain httproute.spec.rules.matches.headers`"

answers:
  - name: gateway-and-route
    passes: true
    run: |
      kubectl get ingress shop -n shop -o yaml
      kubectl get gatewayclass,services -n shop

      kubectl apply -n shop -f - <<END
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: <<gateway>>}
      spec:
        gatewayClassName: traefik
        listeners:
          - name: https
            protocol: HTTPS
            port: 443
            tls: {certificateRefs: [{name: shop-tls}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop}
      spec:
        parentRefs: [{name: <<gateway>>}]
        hostnames: [<<host>>]
        rules:
          - matches: [{path: {type: PathPrefix, value: /<<path>>}}]
            backendRefs: [{name: api, port: <<port>>}]
          - matches: [{headers: [{name: <<header.name>>, value: <<header.value>>}]}]
            backendRefs: [{name: preview, port: 80}]
          - backendRefs: [{name: web, port: 80}]
      END

      kubectl delete ingress shop -n shop

  - name: host-on-the-listener-and-two-routes
    passes: true
    run: |
      make() { printf 'apiVersion: gateway.networking.k8s.io/v1\nkind: %s\nmetadata: {name: %s}\nspec: %s\n' "$@" | k apply -n shop -f -; }
      k delete ing shop -n shop
      make Gateway <<gateway>> '{gatewayClassName: traefik, listeners: [{name: tls, hostname: <<host>>, protocol: HTTPS, port: 443, tls: {mode: Terminate, certificateRefs: [{kind: Secret, name: shop-tls}]}}]}'
      make HTTPRoute site '{parentRefs: [{name: <<gateway>>, sectionName: tls}], rules: [{backendRefs: [{name: web, port: 80}]}, {matches: [{path: {value: /}, headers: [{name: <<header.name>>, value: <<header.value>>}]}], backendRefs: [{name: preview, port: 80}]}]}'
      make HTTPRoute api '{parentRefs: [{name: <<gateway>>}], rules: [{matches: [{path: {value: /<<path>>}}], backendRefs: [{name: api, port: <<port>>}]}]}'

  - name: ingress-does-the-work
    fails: [moved, preview]
    run: |
      make() { printf 'apiVersion: gateway.networking.k8s.io/v1\nkind: %s\nmetadata: {name: %s}\nspec: %s\n' "$@" | k apply -n shop -f -; }
      make Gateway <<gateway>> '{gatewayClassName: traefik, listeners: [{name: tls, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: shop-tls}]}}]}'

  - name: either-header-or-path
    fails: [moved, preview]
    run: |
      make() { printf 'apiVersion: gateway.networking.k8s.io/v1\nkind: %s\nmetadata: {name: %s}\nspec: %s\n' "$@" | k apply -n shop -f -; }
      k delete ing shop -n shop
      make Gateway <<gateway>> '{gatewayClassName: traefik, listeners: [{name: tls, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: shop-tls}]}}]}'
      make HTTPRoute shop '{parentRefs: [{name: <<gateway>>}], hostnames: [<<host>>], rules: [
        {matches: [{path: {value: /<<path>>}}], backendRefs: [{name: api, port: <<port>>}]},
        {matches: [{path: {value: /}}, {headers: [{name: <<header.name>>, value: <<header.value>>}]}], backendRefs: [{name: preview, port: 80}]}]}'

  - name: class-that-nobody-serves
    fails: [listens, moved, preview]
    run: |
      make() { printf 'apiVersion: gateway.networking.k8s.io/v1\nkind: %s\nmetadata: {name: %s}\nspec: %s\n' "$@" | k apply -n shop -f -; }
      k delete ing shop -n shop
      make Gateway <<gateway>> '{gatewayClassName: nginx, listeners: [{name: tls, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: shop-tls}]}}]}'
      make HTTPRoute shop '{parentRefs: [{name: <<gateway>>}], hostnames: [<<host>>], rules: [{backendRefs: [{name: web, port: 80}]}]}'
