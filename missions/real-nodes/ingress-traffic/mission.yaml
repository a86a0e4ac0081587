format: 1
id: ingress-traffic
title: Open for business
summary: Publish two Services under one host, with TLS, through a real Ingress controller.
track: real-nodes
order: 820
domain: networking
covers: [ingress]
exam: true
minutes: 8
addOns: [traefik]

vars:
  host: [shop.example, store.example, market.example]
  path: [api, v2, orders]
  port: [8080, 9000]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - run:
      of: node/cp-1
      script: |
        mkdir /root/tls
        cd /root/tls
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 365 -subj /CN=<<host>> -addext subjectAltName=DNS:<<host>> -keyout tls.key -out tls.crt
  - expect:
      all:
        - endpoints: {service: web, namespace: shop}
        - endpoints: {service: api, namespace: shop}
        - succeeds: {of: node/cp-1, script: "curl -s --connect-to ::127.0.0.1: http://<<host>>/ | grep 404"}

brief: brief.md
debrief: debrief.md

checks:
  - id: routed
    title: On <<host>> alone, /<<path>> leads to api and all else to web
    points: 2
    all:
      - matches: {of: ingress/shop, namespace: shop}
      - succeeds:
          of: node/cp-1
          script: |
            ask() { curl -s -m 2 --connect-to ::127.0.0.1: "http://$1"; }
            for want in /=web /about=web /<<path>>=api /<<path>>/17=api /<<path>>-news=web; do
              got=$(ask "<<host>>${want%=*}")
              [ "$got" = "${want#*=}" ] || { echo "http://<<host>>${want%=*} should reach ${want#*=}, and gave: ${got:-nothing}."; exit 1; }
            done
            if { ask other.example/; ask other.example/<<path>>; } | grep -qxE 'web|api'; then echo "Other hosts reach the shop too."; exit 1; fi
            echo "Five paths each reach the right Service."
    hints:
      - "`kubectl get ingressclass` and `kubectl get services -n shop` have what the brief leaves out. `kubectl create ingress --help` has examples."
      - "In `--rule`, a path that ends with `*` is a Prefix, and any other is Exact."

  - id: secure
    title: https://<<host>> answers, with the shop's own certificate
    succeeds:
      of: node/cp-1
      script: |
        page=$(curl -s -m 2 --connect-to ::127.0.0.1: --cacert /root/tls/tls.crt https://<<host>>/) || { echo "https://<<host>> does not show the certificate in /root/tls."; exit 1; }
        [ "$page" = web ] || { echo "https://<<host>>/ should reach web, and gave: $page."; exit 1; }
        echo "https://<<host>>/ reaches web, with the shop's certificate."
    hints:
      - "`kubectl create secret tls`, on cp-1, and name the Secret under the Ingress's `tls`."

answers:
  - name: imperative
    passes: true
    run: |
      kubectl get ingressclass
      kubectl get services -n shop

      ssh cp-1 kubectl create secret tls shop-tls -n shop --cert /root/tls/tls.crt --key /root/tls/tls.key
      kubectl create ingress shop -n shop --class traefik \
        --rule '<<host>>/<<path>>*=api:<<port>>,tls=shop-tls' --rule '<<host>>/*=web:80'

  - name: default-class-and-named-ports
    passes: true
    run: |
      k annotate ingressclass traefik ingressclass.kubernetes.io/is-default-class=true
      k create secret tls cert -n shop --cert <(ssh cp-1 cat tls/tls.crt) --key <(ssh cp-1 cat tls/tls.key)
      k apply -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop, namespace: shop}
      spec:
        tls: [{hosts: [<<host>>], secretName: cert}]
        rules:
          - host: <<host>>
            http:
              paths:
                - {path: /, pathType: Prefix, backend: {service: {name: web, port: {name: http}}}}
                - {path: /<<path>>, pathType: Prefix, backend: {service: {name: api, port: {name: http}}}}
      END

  - name: exact-path
    fails: [routed]
    run: |
      ssh cp-1 kubectl create secret tls shop-tls -n shop --cert tls/tls.crt --key tls/tls.key
      k create ingress shop -n shop --class traefik --rule '<<host>>/<<path>>=api:<<port>>,tls=shop-tls' --rule '<<host>>/*=web:80'

  - name: every-host-and-secret-elsewhere
    fails: [routed, secure]
    run: |
      ssh cp-1 kubectl create secret tls shop-tls --cert tls/tls.crt --key tls/tls.key
      k create ingress shop -n shop --class traefik --rule '/<<path>>*=api:<<port>>,tls=shop-tls' --rule '/*=web:80'

  - name: no-class
    fails: [routed, secure]
    run: |
      ssh cp-1 kubectl create secret tls shop-tls -n shop --cert tls/tls.crt --key tls/tls.key
      k create ingress shop -n shop --rule '<<host>>/<<path>>*=api:<<port>>,tls=shop-tls' --rule '<<host>>/*=web:80'
