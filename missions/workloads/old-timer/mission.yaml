format: 1
id: old-timer
title: An old program learns manners
summary: It logs to a file and tells nobody how it is. Give it a sidecar and two probes.
track: workloads
order: 277
domain: workloads
covers: [probes, sidecar]
exam: true
minutes: 10
brief: brief.md
debrief: debrief.md

vars:
  app: [{port: 8080, path: status}, {port: 9000, path: ping}, {port: 7070, path: ok}]
  every: [2, 3]
  delay: [15, 30]
  edition: [K7Q2, M4X9, T8B5]

images:
  - name: registry.example.com/press/gazette
    tags: ["0.9"]
    script: |
      mkdir -p /var/log/gazette
      echo "gazette 0.9 has opened edition <<edition>>" >> /var/log/gazette/app.log
      listen <<app.port>> /<<app.path>>

setup:
  - apply: gazette.yaml
  - expect:
      running: &gazette {of: deployment/gazette, namespace: press}

checks:
  - id: sidecar
    title: The sidecar log-reader runs beside gazette, and shares its log folder
    points: 2
    all:
      - running: *gazette
      - matches:
          of: deployment/gazette
          namespace: press
          cel: >-
            object.spec.template.spec.initContainers.exists(c, c.name == 'log-reader' && c.restartPolicy == 'Always' &&
              c.image.endsWith('busybox:1.36') && (c.?command.orValue([]) + c.?args.orValue([])).exists(word, word.contains('app.log')))
          wanted: a sidecar log-reader of busybox:1.36, which starts first and follows app.log
      - container:
          of: deployment/gazette
          namespace: press
          name: gazette
          mounts: [{path: /var/log/gazette, emptyDir: true, sharedWith: log-reader}]
    discover: [Always]
    hints:
      - "A sidecar is an entry under `initContainers` with `restartPolicy: Always`. Both containers must mount the volume."
      - It starts before the file exists. `tail -f` gives up then, and `tail -F` waits.

  - id: read
    title: gazette.log has what the sidecar printed
    file: {path: gazette.log, contains: [<<edition>>]}
    discover: [<<edition>>]
    hints:
      - "`kubectl logs deployment/gazette -n press -c log-reader`, once the rollout has finished."

  - id: readiness
    title: gazette is Ready by a probe of /<<app.path>>, every <<every>> seconds
    all:
      - running: *gazette
      - matches:
          of: deployment/gazette
          namespace: press
          cel: >-
            object.spec.template.spec.containers.exists(c, c.name == 'gazette' && c.readinessProbe.periodSeconds == <<every>> &&
              c.readinessProbe.httpGet.path in ['/<<app.path>>', '<<app.path>>'] && string(c.readinessProbe.httpGet.port) in ['<<app.port>>', 'web'])
          wanted: an HTTP readiness probe of /<<app.path>> on port <<app.port>>, every <<every>> seconds
    hints:
      - "`kubectl explain pod.spec.containers.readinessProbe`"

  - id: liveness
    title: gazette is restarted if its port stops taking connections
    matches:
      of: deployment/gazette
      namespace: press
      cel: >-
        object.spec.template.spec.containers.exists(c, c.name == 'gazette' && c.livenessProbe.initialDelaySeconds == <<delay>> &&
          string(c.livenessProbe.tcpSocket.port) in ['<<app.port>>', 'web'])
      wanted: a TCP liveness probe of port <<app.port>>, which begins after <<delay>> seconds
    hints:
      - A `tcpSocket` probe only opens a connection.

rules:
  - id: gazette-kept
    title: The container gazette keeps its image and command
    matches:
      of: deployment/gazette
      namespace: press
      manifest: {spec: {template: {spec: {containers: [{name: gazette, image: "registry.example.com/press/gazette:0.9", command: null, args: null}]}}}}

answers:
  - name: sidecar-and-probes
    passes: true
    run: |
      kubectl patch deployment gazette -n press --patch '
      spec:
        template:
          spec:
            volumes:
              - {name: logs, emptyDir: {}}
            initContainers:
              - name: log-reader
                image: busybox:1.36
                restartPolicy: Always
                command: [tail, -F, /var/log/gazette/app.log]
                volumeMounts:
                  - {name: logs, mountPath: /var/log/gazette}
            containers:
              - name: gazette
                volumeMounts:
                  - {name: logs, mountPath: /var/log/gazette}
                readinessProbe:
                  httpGet: {port: <<app.port>>, path: /<<app.path>>}
                  periodSeconds: <<every>>
                livenessProbe:
                  tcpSocket: {port: <<app.port>>}
                  initialDelaySeconds: <<delay>>'

      kubectl rollout status deployment gazette -n press --timeout 1m   # optional: the old pod has no sidecar
      kubectl logs deployment/gazette -n press -c log-reader > gazette.log

  - name: own-path-and-named-port
    passes: true
    run: |
      k patch deploy gazette -n press -p 'spec: {template: {spec: {volumes: [{name: v, emptyDir: {medium: Memory}}],
        initContainers: [{name: log-reader, image: "busybox:1.36", restartPolicy: Always, command: [sh, -c], args: ["touch /in/app.log; tail -n +1 -f /in/app.log"], volumeMounts: [{name: v, mountPath: /in}]}],
        containers: [{name: gazette, volumeMounts: [{name: v, mountPath: /var/log/gazette/}],
          readinessProbe: {httpGet: {port: web, path: /<<app.path>>}, periodSeconds: <<every>>}, livenessProbe: {tcpSocket: {port: web}, initialDelaySeconds: <<delay>>}}]}}}'
      k rollout status deploy gazette -n press --timeout 1m
      k logs deploy/gazette -n press --all-containers --prefix > gazette.log

  - name: ordinary-container-and-no-probes
    fails: [sidecar, readiness, liveness]
    run: |
      k patch deploy gazette -n press -p 'spec: {template: {spec: {volumes: [{name: v, emptyDir: {}}], containers: [
        {name: gazette, volumeMounts: [{name: v, mountPath: /var/log/gazette}]},
        {name: log-reader, image: "busybox:1.36", command: [tail, -F, /var/log/gazette/app.log], volumeMounts: [{name: v, mountPath: /var/log/gazette}]}]}}}'
      k rollout status deploy gazette -n press --timeout 1m
      k logs deploy/gazette -n press -c log-reader > gazette.log

  - name: volume-not-shared
    fails: [sidecar, read]
    run: |
      k patch deploy gazette -n press -p 'spec: {template: {spec: {volumes: [{name: v, emptyDir: {}}],
        initContainers: [{name: log-reader, image: "busybox:1.36", restartPolicy: Always, command: [tail, -F, /var/log/gazette/app.log], volumeMounts: [{name: v, mountPath: /var/log/gazette}]}],
        containers: [{name: gazette, readinessProbe: {httpGet: {port: web, path: /<<app.path>>}, periodSeconds: <<every>>}, livenessProbe: {tcpSocket: {port: web}, initialDelaySeconds: <<delay>>}}]}}}'
      k rollout status deploy gazette -n press --timeout 1m
      k logs deploy/gazette -n press -c log-reader > gazette.log

  - name: probes-swapped
    fails: [sidecar, read, readiness, liveness]
    run: |
      k patch deploy gazette -n press -p 'spec: {template: {spec: {containers: [{name: gazette,
        livenessProbe: {httpGet: {port: web, path: /<<app.path>>}, initialDelaySeconds: <<delay>>}, readinessProbe: {tcpSocket: {port: web}, periodSeconds: <<every>>}}]}}}'
