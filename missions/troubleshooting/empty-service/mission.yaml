format: 1
id: empty-service
title: Nobody behind the Service
summary: The pods are Ready, and their Service has nowhere to send a request.
track: troubleshooting
order: 610
domain: troubleshooting
covers: [no-endpoints]
exam: true
minutes: 6
brief: brief.md
debrief: debrief.md

vars:
  app: [orders, invoices, returns]
  fault: [misspelt, one-label-too-many, no-selector]
  target: [web, 80]

setup:
  - apply: workloads.yaml
  - apply: <<fault>>.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: sales}
        - running: {of: deployment/<<app>>-preview, namespace: sales}
        - matches: {of: endpointslices, namespace: sales, which: none, cel: object.endpoints != null && size(object.endpoints) > 0}

checks:
  - id: selects
    title: The Service follows <<app>>'s pods, and no others
    selects: {service: <<app>>, of: deployment/<<app>>, namespace: sales}
    hints:
      - Compare `kubectl describe service <<app>> -n sales` with `kubectl get pods -n sales --show-labels`.
      - A pod must have every label in the selector. Which labels tell the two Deployments apart?

  - id: port
    title: Its port 80 leads to the port that the pods serve on
    all:
      - endpoints: {service: <<app>>, namespace: sales, ready: 3, port: 8080}
      - matches:
          of: service/<<app>>
          namespace: sales
          cel: object.spec.ports.exists(p, p.port == 80 && p.protocol == 'TCP' && string(p.targetPort) in ['8080', 'http'])
          wanted: TCP port 80, sent to the container's port
    discover: [TCP]
    hints:
      - "`kubectl get endpointslices -n sales` shows the port as well as the addresses."
      - "`targetPort` is the number or the name of a port of the container."

rules:
  - id: workloads-kept
    title: The two Deployments keep their templates and sizes
    all:
      - unchanged: {of: deployment/<<app>>, namespace: sales, fields: &whole [spec.replicas, spec.template.spec, spec.template.metadata.labels]}
      - unchanged: {of: deployment/<<app>>-preview, namespace: sales, fields: *whole}

answers:
  - name: selector-and-target-port
    passes: true
    run: |
      kubectl describe service <<app>> -n sales
      kubectl get pods -n sales --show-labels

      # app alone would take the preview pod too.
      kubectl set selector service <<app>> -n sales app=<<app>>,track=live

      # The container's port is 8080, and is named http.
      kubectl patch service <<app>> -n sales --patch '
      spec:
        ports:
          - {port: 80, targetPort: http}'

  - name: exposed-again
    passes: true
    run: |
      k delete service <<app>> -n sales
      k expose deploy <<app>> -n sales --port 80 --target-port 8080

  - name: selector-only
    fails: [port]
    run: k set selector service <<app>> -n sales app=<<app>>,track=live

  - name: preview-taken-too
    fails: [selects]
    run: |
      k set selector service <<app>> -n sales app=<<app>>
      k patch service <<app>> -n sales -p 'spec: {ports: [{port: 80, targetPort: 8080}]}'

  - name: preview-deleted-and-port-moved
    fails: [port, workloads-kept]
    run: |
      k delete deploy <<app>>-preview -n sales --cascade=foreground
      k delete service <<app>> -n sales
      k create service clusterip <<app>> -n sales --tcp 8080:8080
