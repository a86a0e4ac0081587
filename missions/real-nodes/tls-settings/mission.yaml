format: 1
id: tls-settings
title: What the auditor wants
summary: Change a server's TLS settings through its ConfigMap, and prove with curl that they took.
track: real-nodes
order: 720
domain: workloads
covers: [tls-settings, configmap]
exam: true
minutes: 7
needs: [containers]

vars:
  app: [portal, vault, checkout]
  age: [31536000, 86400, 604800]
  immutable: [false, true]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - run:
      of: node/cp-1
      script: |
        cd "$(mktemp -d)"
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 365 -subj /CN=<<app>> -keyout key -out cert
        kubectl create namespace secure
        kubectl create secret tls <<app>>-tls -n secure --cert cert --key key
        rm -r "$PWD"
  - apply: workloads.yaml
  - expect:
      succeeds: {of: deployment/<<app>>, namespace: secure, script: "curl -sk --tls-max 1.2 https://127.0.0.1 && ! curl -sk --tlsv1.3 https://127.0.0.1"}

brief: brief.md
debrief: debrief.md

checks:
  - id: protocols
    title: <<app>> accepts TLS 1.3 and nothing older, and so will its next pod
    points: 2
    all:
      - running: {of: deployment/<<app>>, namespace: secure}
      - succeeds:
          of: deployment/<<app>>
          namespace: secure
          script: |
            fail() { echo "$*"; exit 1; }
            [ "$(curl -sk -m 3 --tlsv1.3 https://127.0.0.1)" = "<<app>> is open" ] || fail "The running pod does not serve its page over TLS 1.3."
            curl -sk -m 3 -o /dev/null --tls-max 1.2 https://127.0.0.1 && fail "The running pod still accepts TLS 1.2."
            echo "TLS 1.3 is accepted, and TLS 1.2 refused."
      - succeeds: &lasts
          of: node/cp-1
          script: |
            export KUBECONFIG=/etc/kubernetes/admin.conf
            names=$(kubectl get deployment <<app>> -n secure -o jsonpath='{..configMap.name}')
            loaded=$(kubectl exec -n secure --pod-running-timeout 1s deployment/<<app>> -- nginx -T 2>/dev/null)
            if ! kubectl get configmap $names -n secure -o json | jq -e --arg loaded "$loaded" '
                [.. | .data? // empty | .[] | select(test("ssl_protocols"))] | length > 0 and all(rtrimstr("\n") | inside($loaded))' >/dev/null; then
              echo "The running pod's settings are not those in the Deployment's ConfigMap, so the next pod would differ."
              exit 1
            fi
            echo "The next pod gets the same settings."
    hints:
      - "`ssl_protocols` lists all that nginx accepts. If the ConfigMap is immutable, `kubectl replace --force` makes it anew."
      - A file that is mounted with `subPath` never changes in a running pod. `kubectl rollout restart` gives you a new one.
      - A node keeps its copy of an immutable ConfigMap until no pod there uses it. Give the new one another name, or scale to 0 and back.

  - id: header
    title: <<app>> sends Strict-Transport-Security with max-age=<<age>>, and so will its next pod
    all:
      - succeeds:
          of: deployment/<<app>>
          namespace: secure
          script: |
            if ! curl -ski -m 3 https://127.0.0.1 | grep -qiE '^Strict-Transport-Security: *max-age=<<age>>([^0-9]|$)'; then
              echo "The running pod does not send that header."
              exit 1
            fi
            echo "The header is sent."
      - succeeds: *lasts
    hints:
      - '`add_header NAME "VALUE";` goes in the `server` block.'

rules:
  - id: server-kept
    title: <<app>> keeps its certificate, image and command
    all:
      - unchanged: {of: secret/<<app>>-tls, namespace: secure, fields: [data]}
      - unchanged:
          of: deployment/<<app>>
          namespace: secure
          fields: [spec.template.spec.containers.image, spec.template.spec.containers.command, spec.template.spec.containers.args]

answers:
  - name: replaced-and-restarted
    passes: true
    run: |
      # --force deletes and creates, which an immutable ConfigMap needs.
      kubectl get configmap <<app>> -n secure -o jsonpath='{.data.default\.conf}' >default.conf
      sed -i 's/ssl_protocols .*/ssl_protocols TLSv1.3;\n  add_header Strict-Transport-Security "max-age=<<age>>";/' default.conf
      kubectl create configmap <<app>> -n secure --from-file default.conf --dry-run=client -o yaml | kubectl replace --force -f -

      # A kubelet keeps an immutable ConfigMap for as long as a pod there uses it, so the old pod must be gone first.
      kubectl scale deployment <<app>> -n secure --replicas 0
      kubectl wait pod -n secure -l app=<<app>> --for delete --timeout 60s   # optional: by hand, you are slower than it
      kubectl scale deployment <<app>> -n secure --replicas 1

  - name: second-config-map
    passes: true
    run: |
      k get cm <<app>> -n secure -o jsonpath='{.data.default\.conf}' |
        sed 's/TLSv1.2;/TLSv1.3; add_header strict-transport-security max-age=<<age>> always;/' >default.conf
      k create cm <<app>>-v2 -n secure --from-file default.conf
      # The old pod serves on for some seconds, and the verdict must wait for the new one.
      k patch deploy <<app>> -n secure -p 'spec: {template: {spec: {volumes: [{name: config, configMap: {name: <<app>>-v2}}],
        containers: [{name: nginx, readinessProbe: {tcpSocket: {port: 443}, initialDelaySeconds: 12}}]}}}'

  - name: not-restarted
    fails: [protocols, header]
    run: |
      k get cm <<app>> -n secure -o yaml | sed 's/TLSv1.2;/TLSv1.3; add_header Strict-Transport-Security max-age=<<age>>;/' | k replace --force -f -

  - name: both-versions
    fails: [protocols]
    run: |
      k get cm <<app>> -n secure -o yaml | sed 's/TLSv1.2;/TLSv1.2 TLSv1.3; add_header Strict-Transport-Security max-age=<<age>>;/' | k replace --force -f -
      k scale deploy <<app>> -n secure --replicas 0
      k wait pod -n secure -l app=<<app>> --for delete --timeout 60s
      k scale deploy <<app>> -n secure --replicas 1

  - name: config-map-put-back
    fails: [protocols, header]
    run: |
      k get cm <<app>> -n secure -o yaml >old.yaml
      sed 's/TLSv1.2;/TLSv1.3; add_header Strict-Transport-Security max-age=<<age>>;/' old.yaml | k replace --force -f -
      k scale deploy <<app>> -n secure --replicas 0
      k wait pod -n secure -l app=<<app>> --for delete --timeout 60s
      k scale deploy <<app>> -n secure --replicas 1
      k rollout status deploy <<app>> -n secure
      k replace --force -f old.yaml
