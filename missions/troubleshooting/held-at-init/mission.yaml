format: 1
id: held-at-init
title: It never gets as far as the app
summary: The events say nothing useful, and the application has no log yet.
track: troubleshooting
order: 603
domain: troubleshooting
covers: [logs, will-not-start]
exam: true
minutes: 7
brief: brief.md
debrief: debrief.md

vars:
  # One of port, folder and schema is wrong in each.
  fault:
    - {container: migrate, code: MIG-31, port: 5432, folder: licence, schema: 12}
    - {container: preflight, code: PRE-17, port: 5432, folder: keys, schema: current}
    - {container: preflight, code: PRE-08, port: 3306, folder: licence, schema: current}
  schema: [14, 19, 23]

images:
  - name: registry.example.com/library/preflight
    tags: ["1.2"]
    script: |
      echo "preflight 1.2"
      [ -f /etc/licence/key ] || { echo "PRE-17 cannot open /etc/licence/key: no such file"; exit 1; }
      echo "the licence is there"
      until [ "$DB_PORT" = 5432 ]; do echo "PRE-08 the Service db does not answer on port $DB_PORT; trying again"; sleep 10; done
      echo "the database answers"
  - name: registry.example.com/library/migrate
    tags: ["4.0"]
    script: |
      echo "migrate 4.0"
      case "$TARGET_SCHEMA" in
        current|<<schema>>) echo "the database is at schema <<schema>>; nothing to do" ;;
        *) echo "MIG-31 TARGET_SCHEMA is '$TARGET_SCHEMA', and must be the schema that the database is at, which is <<schema>>"; exit 3 ;;
      esac
  - {name: registry.example.com/library/loans, like: nginx, tags: ["4.0"]}

setup:
  - apply: library.yaml
  - expect:
      all:
        - running: {of: deployment/db, namespace: library}
        - matches:
            of: pods
            namespace: library
            selector: app=loans
            cel: object.status.initContainerStatuses.exists(c, c.name == '<<fault.container>>' && (c.restartCount > 0 || has(c.state.running)))

checks:
  - id: evidence
    title: cause.log has the log of the container that held the pod up
    file: {path: cause.log, contains: [<<fault.code>>]}
    discover: [<<fault.code>>]
    hints:
      - "`Init:0/2` counts the init containers that have finished. `kubectl logs -c` takes the name of the next one."
      - If you have mended it already, `kubectl rollout undo` brings the broken pod back.

  - id: runs
    title: loans is Ready
    points: 2
    running: {of: deployment/loans, namespace: library}
    hints:
      - The log names a variable, a file or a port. Compare it with that container's part of the template, and with the Service `db`.

rules:
  - id: containers-kept
    title: loans keeps its size, and its containers with their images and commands
    unchanged:
      of: deployment/loans
      namespace: library
      fields:
        - spec.replicas
        - spec.template.spec.containers.image
        - spec.template.spec.initContainers.image
        - spec.template.spec.initContainers.command
        - spec.template.spec.initContainers.args
        - spec.template.spec.initContainers.restartPolicy
  - id: db-kept
    title: The database and its Service are left alone
    all:
      - unchanged: {of: deployment/db, namespace: library, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: service/db, namespace: library, fields: [spec.ports]}

answers:
  - name: schema-mended
    when: {fault.code: MIG-31}
    passes: true
    run: |
      kubectl get pods -n library
      kubectl logs deployment/loans -n library -c migrate > cause.log
      cat cause.log

      kubectl patch deployment loans -n library --patch '
      spec:
        template:
          spec:
            initContainers:
              - name: preflight
              - name: migrate
                env: [{name: TARGET_SCHEMA, value: "<<schema>>"}]'

  - name: mount-mended
    when: {fault.code: PRE-17}
    passes: true
    run: |
      kubectl get pods -n library
      kubectl logs deployment/loans -n library -c preflight > cause.log
      cat cause.log

      kubectl patch deployment loans -n library --type json --patch '
      - {op: replace, path: /spec/template/spec/initContainers/0/volumeMounts/0/mountPath, value: /etc/licence}'

  - name: port-mended
    when: {fault.code: PRE-08}
    passes: true
    run: |
      kubectl get pods -n library
      kubectl logs deployment/loans -n library -c preflight > cause.log
      cat cause.log
      kubectl get service db -n library

      kubectl patch deployment loans -n library --patch '
      spec:
        template:
          spec:
            initContainers:
              - name: preflight
                env: [{name: DB_PORT, value: "5432"}]'

  - name: one-line-and-one-file
    passes: true
    run: |
      k logs -n library -l app=loans -c <<fault.container>> --prefix --timestamps --tail 1 > ~/cause.log
      k get deploy loans -n library -o json | jq '.spec.template.spec.initContainers |= (
        .[0].env[0].value = "5432" | .[0].volumeMounts += [{name: "licence", mountPath: "/etc/licence/key", subPath: "key"}] |
        del(.[0].volumeMounts[0]) | .[1].env[0].value = "<<schema>>")' | k replace -f -

  - name: described-and-restarted
    fails: [evidence, runs]
    run: |
      k describe pods -n library > cause.log
      k rollout restart deploy loans -n library

  - name: init-containers-removed
    fails: [containers-kept]
    run: |
      k logs deploy/loans -n library -c <<fault.container>> > cause.log
      k patch deploy loans -n library -p 'spec: {template: {spec: {initContainers: null}}}'

  - name: init-containers-silenced
    fails: [evidence, containers-kept]
    run: |
      k logs deploy/loans -n library -c loans &> cause.log
      k patch deploy loans -n library -p 'spec: {template: {spec: {initContainers: [{name: preflight, command: ["true"]}, {name: migrate, command: ["true"]}]}}}'
