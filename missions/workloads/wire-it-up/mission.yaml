format: 1
id: wire-it-up
title: Settings outside the image
summary: Give a program a file, a variable and a password, each from the right kind of object.
track: workloads
order: 273
domain: workloads
covers: [configmap, secret]
exam: true
minutes: 9
brief: brief.md
debrief: debrief.md

vars:
  level: [debug, warning]
  folder: [etc/mailer, opt/mailer/conf]
  password: [Otter-58-lamp, Fjord-13-quilt, Birch-77-radio]
  token: [Zk4-tR9w-Qm2, Hy7-pL3x-Vb8]

images:
  - name: registry.example.com/post/mailer
    tags: ["1.5"]
    script: |
      echo "the log level is ${LOG_LEVEL:-info}"
      if [ -f /<<folder>>/mailer.conf ]; then cat /<<folder>>/mailer.conf; else echo "there is no /<<folder>>/mailer.conf"; fi
      if [ -f /run/smtp/password ]; then echo "there is a password"; else echo "there is no /run/smtp/password"; fi
      listen 2525

setup:
  - copy: {from: mailer.conf}
  - apply: mailer.yaml
  - expect:
      running: &mailer {of: deployment/mailer, namespace: post}

checks:
  - id: configmap
    title: The ConfigMap mailer has the file and the log level
    matches:
      of: configmap/mailer
      namespace: post
      cel: >-
        object.data['log-level'] == '<<level>>' &&
        object.data['mailer.conf'].trim() == 'relay = smtp.example.com\nretries = 4'
      wanted: log-level, and mailer.conf with the text of the file
    hints:
      - "`kubectl create configmap` takes `--from-file` and `--from-literal` together."

  - id: configured
    title: mailer runs with LOG_LEVEL and mailer.conf from that ConfigMap
    points: 2
    all:
      - running: *mailer
      - container:
          of: deployment/mailer
          namespace: post
          env: [{name: LOG_LEVEL, configMap: mailer, key: log-level}]
          mounts: [{path: /<<folder>>/mailer.conf, configMap: mailer, key: mailer.conf}]
    hints:
      - The variable's name is not the key's, so it takes `valueFrom.configMapKeyRef`.
      - A ConfigMap that is mounted at a folder has a file there for each key. `kubectl logs` shows what the program found.

  - id: secret
    title: The Secret smtp has the password
    matches:
      of: secret/smtp
      namespace: post
      cel: string(base64.decode(object.data.password)) == '<<password>>'
      wanted: just the password, with no line break after it
    hints:
      - "`kubectl create secret generic` does the encoding. By hand, use `echo -n`."

  - id: mounted
    title: mailer runs with the password as a file
    all:
      - running: *mailer
      - container:
          of: deployment/mailer
          namespace: post
          mounts: [{path: /run/smtp/password, secret: smtp, key: password}]
    hints:
      - A `secret` volume names its Secret under `secretName`.

  - id: decoded
    title: token.txt has the old relay's token
    file:
      path: token.txt
      lines: {select: {of: secret/old-relay, namespace: post, value: string(base64.decode(object.data.token))}}
    hints:
      - "`-o jsonpath='{.data.token}'` gives it encoded, and `base64 -d` decodes it."

rules:
  - id: mailer-kept
    title: mailer keeps its image
    unchanged: {of: deployment/mailer, namespace: post, fields: [spec.template.spec.containers.image]}

answers:
  - name: two-volumes
    passes: true
    run: |
      kubectl create configmap mailer -n post --from-file mailer.conf --from-literal log-level=<<level>>
      kubectl create secret generic smtp -n post --from-literal password=<<password>>

      kubectl patch deployment mailer -n post --patch '
      spec:
        template:
          spec:
            containers:
              - name: mailer
                env:
                  - name: LOG_LEVEL
                    valueFrom:
                      configMapKeyRef: {name: mailer, key: log-level}
                volumeMounts:
                  - {name: config, mountPath: /<<folder>>}
                  - {name: smtp, mountPath: /run/smtp}
            volumes:
              - {name: config, configMap: {name: mailer}}
              - {name: smtp, secret: {secretName: smtp}}'

      kubectl get secret old-relay -n post -o jsonpath='{.data.token}' | base64 -d > token.txt

  - name: one-projected-volume
    passes: true
    run: |
      k create cm mailer -n post --from-literal mailer.conf="$(cat mailer.conf)" --from-literal log-level=<<level>>
      k apply -n post -f - <<<'{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "smtp"}, "stringData": {"password": "<<password>>"}}'
      k patch deploy mailer -n post -p 'spec: {template: {spec: {
        volumes: [{name: all, projected: {sources: [{configMap: {name: mailer}}, {secret: {name: smtp}}]}}],
        containers: [{name: mailer, env: [{name: LOG_LEVEL, valueFrom: {configMapKeyRef: {name: mailer, key: log-level}}}],
          volumeMounts: [{name: all, mountPath: /<<folder>>/mailer.conf, subPath: mailer.conf}, {name: all, mountPath: /run/smtp/password, subPath: password}]}]}}}'
      k get secret old-relay -n post -o json | jq -r '.data.token | @base64d' > token.txt

  - name: level-written-in-and-a-line-break
    fails: [configured, secret, decoded]
    run: |
      k create cm mailer -n post --from-file mailer.conf --from-literal log-level=<<level>>
      echo <<password>> | k create secret generic smtp -n post --from-file password=/dev/stdin
      k patch deploy mailer -n post -p 'spec: {template: {spec: {
        volumes: [{name: config, configMap: {name: mailer}}, {name: smtp, secret: {secretName: smtp}}],
        containers: [{name: mailer, env: [{name: LOG_LEVEL, value: <<level>>}], volumeMounts: [{name: config, mountPath: /<<folder>>}, {name: smtp, mountPath: /run/smtp}]}]}}}'
      k get secret old-relay -n post -o jsonpath='{.data.token}' > token.txt

  - name: folders-where-files-should-be
    fails: [configured, mounted]
    run: |
      k create cm mailer -n post --from-file mailer.conf --from-literal log-level=<<level>>
      k create secret generic smtp -n post --from-literal password=<<password>>
      k patch deploy mailer -n post -p 'spec: {template: {spec: {
        volumes: [{name: config, configMap: {name: mailer}}, {name: smtp, secret: {secretName: smtp}}],
        containers: [{name: mailer, env: [{name: LOG_LEVEL, valueFrom: {configMapKeyRef: {name: mailer, key: log-level}}}],
          volumeMounts: [{name: config, mountPath: /<<folder>>/mailer.conf}, {name: smtp, mountPath: /run/smtp/password}]}]}}}'
      echo <<token>> > token.txt

  - name: objects-only-and-the-name-for-the-text
    fails: [configmap, configured, mounted, decoded]
    run: |
      k create cm mailer -n post --from-literal mailer.conf=mailer.conf --from-literal log-level=<<level>>
      k create secret generic smtp -n post --from-literal password=<<password>>
