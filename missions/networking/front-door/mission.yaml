format: 1
id: front-door
title: The front door
summary: Route two hosts and their paths with an Ingress, one of them over TLS.
track: networking
order: 450
domain: networking
covers: [ingress]
exam: true
writtenOnly: true
minutes: 7
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [tickets, recipes, rentals]
  site: [www, shop, app]
  extra: [docs, blog, help]
  path: [api, v2, graph]
  port: [{api: 8080, extra: 3000}, {api: 9000, extra: 8000}, {api: 8081, extra: 4000}]
  class: [{public: north, private: south}, {public: south, private: north}]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - endpoints: {service: web, namespace: <<ns>>}
        - endpoints: {service: api, namespace: <<ns>>}
        - endpoints: {service: <<extra>>, namespace: <<ns>>}

checks:
  - id: class
    title: The Ingress has the public class
    matches: {of: ingress/<<ns>>, namespace: <<ns>>, manifest: {spec: {ingressClassName: <<class.public>>}}}
    hints:
      - "`kubectl get ingressclasses` shows each one's controller. The field is `spec.ingressClassName`."

  - id: paths
    title: Each path of <<site>>.example.com goes to its Service
    points: 2
    routes:
      ingress: <<ns>>
      namespace: <<ns>>
      requests:
        - {url: "http://<<site>>.example.com/<<path>>", to: &api [{service: api, port: <<port.api>>}]}
        - {url: "http://<<site>>.example.com/<<path>>/orders/7", to: *api}
        - {url: "http://<<site>>.example.com/status", to: *api}
        - {url: "http://<<site>>.example.com/status/history", to: &web [{service: web, port: 80}]}
        - {url: "http://<<site>>.example.com/", to: *web}
        - {url: "http://<<site>>.example.com/images/logo.png", to: *web}
    hints:
      - Two of the paths are `Prefix`, and one is `Exact`.
      - The port is the Service's, as `kubectl get services -n <<ns>>` shows it.

  - id: hosts
    title: <<extra>>.example.com goes to <<extra>>, and other hosts go nowhere
    routes:
      ingress: <<ns>>
      namespace: <<ns>>
      requests:
        - {url: "http://<<extra>>.example.com/", to: &extra [{service: <<extra>>, port: <<port.extra>>}]}
        - {url: "http://<<extra>>.example.com/<<path>>/intro", to: *extra}
        - {url: "http://other.example.com/", to: []}
        - {url: "http://other.example.com/<<path>>", to: []}
        - {url: "http://other.example.com/status", to: []}
    discover: [other.example.com]
    hints:
      - Give every rule a host, and set no `defaultBackend`.

  - id: tls
    title: <<site>>.example.com is served over HTTPS, with its Secret
    routes:
      ingress: <<ns>>
      namespace: <<ns>>
      requests:
        - {url: "https://<<site>>.example.com/", certificate: <<site>>-tls, to: [{service: web}]}
    hints:
      - "`kubectl explain ingress.spec.tls`"

rules:
  - id: rest-kept
    title: The Services and the classes stay as they are
    all:
      - unchanged: {of: service/web, namespace: <<ns>>, fields: &kept [spec.ports, spec.selector]}
      - unchanged: {of: service/api, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: service/<<extra>>, namespace: <<ns>>, fields: *kept}
      - unchanged: {of: ingressclass/<<class.public>>, fields: [spec.controller]}
      - unchanged: {of: ingressclass/<<class.private>>, fields: [spec.controller]}

answers:
  - name: one-command
    passes: true
    run: |
      kubectl get ingressclasses
      kubectl get services -n <<ns>>

      # A path that ends in * is a Prefix. Any other is Exact.
      kubectl create ingress <<ns>> -n <<ns>> --class <<class.public>> \
        --rule '<<site>>.example.com/<<path>>*=api:<<port.api>>,tls=<<site>>-tls' \
        --rule '<<site>>.example.com/status=api:<<port.api>>' \
        --rule '<<site>>.example.com/*=web:80' \
        --rule '<<extra>>.example.com/*=<<extra>>:<<port.extra>>'

  - name: named-ports-in-another-order
    passes: true
    run: |
      k apply -n <<ns>> -f - <<'END'
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: <<ns>>}
      spec:
        ingressClassName: <<class.public>>
        tls: [{hosts: [<<site>>.example.com], secretName: <<site>>-tls}]
        rules:
          - host: <<extra>>.example.com
            http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: <<extra>>, port: {name: http}}}}]}
          - host: <<site>>.example.com
            http:
              paths:
                - {path: /, pathType: Prefix, backend: {service: {name: web, port: {name: http}}}}
                - {path: /<<path>>/, pathType: Prefix, backend: {service: {name: api, port: {name: http}}}}
                - {path: /status, pathType: Exact, backend: {service: {name: api, port: {name: http}}}}
      END

  - name: all-exact-in-the-default-class
    fails: [class, paths, hosts]
    run: |
      k create ingress <<ns>> -n <<ns>> --rule '<<site>>.example.com/<<path>>=api:<<port.api>>,tls=<<site>>-tls' --rule '<<site>>.example.com/status=api:<<port.api>>' \
        --rule '<<site>>.example.com/=web:80' --rule '<<extra>>.example.com/=<<extra>>:<<port.extra>>'

  - name: the-pods-ports
    fails: [paths, hosts]
    run: |
      k create ingress <<ns>> -n <<ns>> --class <<class.public>> --rule '<<site>>.example.com/<<path>>*=api:80,tls=<<site>>-tls' --rule '<<site>>.example.com/status=api:80' \
        --rule '<<site>>.example.com/*=web:80' --rule '<<extra>>.example.com/*=<<extra>>:80'

  - name: catch-all-and-no-tls
    fails: [hosts, tls]
    run: |
      k create ingress <<ns>> -n <<ns>> --class <<class.public>> --rule '<<site>>.example.com/<<path>>*=api:<<port.api>>' --rule '<<site>>.example.com/status=api:<<port.api>>' \
        --default-backend web:80 --rule '<<extra>>.example.com/*=<<extra>>:<<port.extra>>'
