format: 1
id: never-ready
title: It works on the developer's laptop
summary: A sound program is never Ready, and is restarted again and again.
track: troubleshooting
order: 604
domain: troubleshooting
covers: [probes, logs]
exam: true
minutes: 8
brief: brief.md
debrief: debrief.md

vars:
  ready: [{port: 80, path: readyz}, {port: http, path: ready}]
  live:
    - {port: http, path: healthz, start: 0}
    - {port: 8081, path: livez, start: 0}
    - {port: http, path: livez, start: 5}

images:
  - name: registry.example.com/maps/routes
    tags: ["2.0"]
    script: |
      echo "routes 2.0 will serve on :8080, with /livez (the process is well) and /readyz (it can take requests)"
      echo "loading the map"
      sleep <<live.start>>
      echo "loaded the map in <<live.start>> s"
      listen 8080 /livez /readyz

setup:
  - apply: routes.yaml
  - expect:
      matches:
        of: pods
        namespace: maps
        which: some
        cel: object.status.containerStatuses.exists(c, c.restartCount > 0 && !c.ready)

checks:
  - id: readiness
    title: The readiness probe asks the program whether it can take requests
    matches:
      of: deployment/routes
      namespace: maps
      cel: >-
        object.spec.template.spec.containers.exists(c, c.readinessProbe.httpGet.path in ['/readyz', 'readyz'] &&
          (string(c.readinessProbe.httpGet.port) == '8080' || c.ports.exists(p, p.name == string(c.readinessProbe.httpGet.port) && p.containerPort == 8080)))
      wanted: an HTTP readiness probe of the port and the path that the program has for that
    discover: [/readyz, readyz]
    hints:
      - "`kubectl describe pod -n maps` shows what each probe asks, and how it fails. `kubectl logs` shows what the program offers."

  - id: stays-up
    title: routes is Ready and stays up, and would be restarted within a minute if it hung
    points: 2
    all:
      - running: {of: deployment/routes, namespace: maps}
      - matches:
          of: deployment/routes
          namespace: maps
          cel: >-
            object.spec.template.spec.containers.exists(c, c.livenessProbe.httpGet.path in ['/livez', 'livez'] &&
              (string(c.livenessProbe.httpGet.port) == '8080' || c.ports.exists(p, p.name == string(c.livenessProbe.httpGet.port) && p.containerPort == 8080)) &&
              c.livenessProbe.periodSeconds * c.livenessProbe.failureThreshold <= 60)
          wanted: an HTTP liveness probe of the port and the path that the program has for that, which gives up within 60 seconds
    discover: [/livez, livez]
    hints:
      - Only a liveness or a startup probe restarts a container. A refused connection is the wrong port or too early, and a 404 is the wrong path.
      - If the log ends before the map is loaded, the program was not given the time. A `startupProbe` holds the other two off.

rules:
  - id: routes-kept
    title: routes keeps its size, image and command
    unchanged:
      of: deployment/routes
      namespace: maps
      fields: [spec.replicas, spec.template.spec.containers.image, spec.template.spec.containers.command, spec.template.spec.containers.args]

answers:
  - name: with-a-startup-probe
    passes: true
    run: |
      kubectl describe pods -n maps
      kubectl logs deployment/routes -n maps

      kubectl patch deployment routes -n maps --patch '
      spec:
        template:
          spec:
            containers:
              - name: routes
                readinessProbe:
                  httpGet: {port: http, path: /readyz}
                livenessProbe:
                  httpGet: {port: http, path: /livez}
                startupProbe:
                  httpGet: {port: http, path: /livez}
                  periodSeconds: 1
                  failureThreshold: 60'

  - name: with-a-delay
    passes: true
    run: |
      k patch deploy routes -n maps -p 'spec: {template: {spec: {containers: [{name: routes, readinessProbe: {httpGet: {port: 8080, path: /readyz}},
        livenessProbe: {httpGet: {port: 8080, path: /livez}, initialDelaySeconds: 30, periodSeconds: 10}}]}}}'

  - name: readiness-only
    fails: [stays-up]
    run: |
      k patch deploy routes -n maps -p 'spec: {template: {spec: {containers: [{name: routes, readinessProbe: {httpGet: {port: 8080, path: /readyz}}}]}}}'

  - name: probes-removed
    fails: [readiness, stays-up]
    run: |
      k patch deploy routes -n maps -p 'spec: {template: {spec: {containers: [{name: routes, readinessProbe: null, livenessProbe: null}]}}}'

  - name: liveness-never-gives-up
    fails: [stays-up]
    run: |
      k patch deploy routes -n maps -p 'spec: {template: {spec: {containers: [{name: routes, readinessProbe: {httpGet: {port: 8080, path: /readyz}},
        livenessProbe: {httpGet: {port: 8080, path: /livez}, failureThreshold: 9999}}]}}}'
