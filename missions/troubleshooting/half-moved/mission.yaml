format: 1
id: half-moved
title: After the move
summary: An application has a new namespace, and has not started since it got there.
track: troubleshooting
order: 602
domain: troubleshooting
covers: [will-not-start, configmap, secret]
exam: true
minutes: 8
brief: brief.md
debrief: debrief.md

vars:
  # One of the three is wrong in each.
  fault:
    - {key: region, volume: rates, item: rates.csv}
    - {key: REGION, volume: billing-rates, item: rates.csv}
    - {key: REGION, volume: rates, item: rates.txt}
  password: [plum-7-anchor, heron-42-brick, maple-9-tunnel]

images:
  - name: registry.example.com/finance/billing
    tags: ["3.1"]
    script: |
      echo "billing 3.1 is starting in the region '$REGION'"
      listen 8080

setup:
  - apply: billing.yaml
  - expect:
      matches:
        of: events
        namespace: billing
        which: some
        cel: object.type == 'Warning' && object.reason in ['Failed', 'FailedMount']

checks:
  - id: secret
    title: The namespace billing has the Secret db-login, with the same password
    matches:
      of: secret/db-login
      namespace: billing
      cel: string(base64.decode(object.data.password)) == '<<password>>'
      wanted: the password that it had before the move
    hints:
      - A pod can use only the Secrets of its own namespace. `kubectl get secrets -A` shows where this one is.

  - id: runs
    title: billing is Ready, with its region, its password and its rates
    points: 2
    all:
      - running: {of: deployment/billing, namespace: billing}
      - container:
          of: deployment/billing
          namespace: billing
          env:
            - {name: REGION, configMap: settings, key: REGION}
            - {name: DB_PASSWORD, secret: db-login, key: password, value: <<password>>}
          mounts:
            - {path: /etc/billing/rates.csv, configMap: rates, key: rates.csv}
    hints:
      - "`kubectl describe pod -n billing` names one missing thing at a time. Look again after each fix."
      - Compare each name and key in the template with `kubectl describe configmaps -n billing`. Case matters.

rules:
  - id: sources-kept
    title: The ConfigMaps stay as they are
    all:
      - unchanged: {of: configmap/settings, namespace: billing, fields: [data]}
      - unchanged: {of: configmap/rates, namespace: billing, fields: [data]}
  - id: billing-kept
    title: billing keeps its size and image
    unchanged: {of: deployment/billing, namespace: billing, fields: [spec.replicas, spec.template.spec.containers.image]}

answers:
  - name: secret-copied-and-references-mended
    passes: true
    run: |
      kubectl describe pods -n billing
      kubectl describe configmaps -n billing
      kubectl get secrets -A

      kubectl get secret db-login -n shared -o yaml | yq '.metadata = {"name": "db-login"}' | kubectl create -n billing -f -

      # One of these names was wrong: the variable's key, the volume's ConfigMap, or the volume's key.
      kubectl patch deployment billing -n billing --patch '
      spec:
        template:
          spec:
            containers:
              - name: billing
                env:
                  - name: REGION
                    valueFrom:
                      configMapKeyRef: {name: settings, key: REGION}
            volumes:
              - name: rates
                configMap:
                  name: rates
                  items: [{key: rates.csv, path: rates.csv}]'

  - name: whole-configmaps
    passes: true
    run: |
      k create secret generic db-login -n billing --from-literal password="$(k get secret db-login -n shared -o jsonpath='{.data.password}' | base64 -d)"
      k get deploy billing -n billing -o json | jq '.spec.template.spec |= (
        .volumes[0].configMap = {name: "rates"} | .containers[0] |= (del(.env[0]) | .envFrom = [{configMapRef: {name: "settings"}}]))' | k replace -f -

  - name: secret-only
    fails: [runs]
    run: k create secret generic db-login -n billing --from-literal password=<<password>>

  - name: encoded-twice
    fails: [secret, runs]
    run: |
      k create secret generic db-login -n billing --from-literal password="$(k get secret db-login -n shared -o jsonpath='{.data.password}')"
      k get deploy billing -n billing -o json | jq '.spec.template.spec |= (
        .volumes[0].configMap = {name: "rates"} | .containers[0].env[0].valueFrom.configMapKeyRef.key = "REGION")' | k replace -f -

  - name: made-optional
    fails: [runs]
    run: |
      k create secret generic db-login -n billing --from-literal password=<<password>>
      k get deploy billing -n billing -o json | jq '.spec.template.spec |= (
        .volumes[0].configMap.optional = true | .containers[0].env[0].valueFrom.configMapKeyRef.optional = true)' | k replace -f -
