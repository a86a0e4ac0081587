format: 1
id: service-no-traffic
title: A Service that serves nothing
summary: The pods are healthy and no request reaches them. Follow one from the client to the container.
track: real-nodes
order: 740
domain: networking
covers: [no-traffic, no-endpoints]
exam: true
minutes: 8
needs: [containers]

vars:
  app: [catalog, basket, search]
  port: [8080, 8081, 9000]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: shop}
        - running: {of: deployment/client, namespace: shop}
  # The symptom.
  - run:
      of: deployment/client
      namespace: shop
      script: if wget -q -T 1 -O - http://<<app>>; then exit 1; fi

brief: brief.md
debrief: debrief.md

checks:
  - id: selects
    title: The Service <<app>> follows the <<app>> pods, and no others
    selects: {service: <<app>>, of: deployment/<<app>>, namespace: shop}
    hints:
      - "`kubectl get endpointslices -n shop` shows where a Service sends its traffic."
      - Compare the Service's selector with `kubectl get pods -n shop --show-labels`. A pod must have every label in it.

  - id: answers
    title: A request from client to http://<<app>> is answered by <<app>>
    points: 2
    succeeds:
      of: deployment/client
      namespace: shop
      withinSeconds: 10
      script: |
        fail() { echo "$*"; exit 1; }
        grep -qw <<app>> /etc/hosts && fail "client has <<app>> in its /etc/hosts, which goes around the Service."
        # Several, since each may go to another pod.
        for try in 1 2 3 4 5 6; do
          page=$(wget -q -T 2 -O - http://<<app>> 2>/dev/null) || fail "client got no answer from http://<<app>>."
          [ "$page" = "<<app>> is open" ] || fail "Something other than <<app>> answered at http://<<app>>."
        done
        echo "client asked http://<<app>>, and got: $page."
    hints:
      - Once there are endpoints, try a pod's own address from client. Which port does it answer on?
      - "`port` is where the Service listens, and `targetPort` is where it sends. nginx's own port is in the ConfigMap `<<app>>`."

rules:
  - id: workloads-kept
    title: <<app>> and client end with the replica counts and pod specs that they began with
    all:
      - unchanged: {of: deployment/<<app>>, namespace: shop, fields: &whole [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/client, namespace: shop, fields: *whole}

answers:
  - name: selector-and-target-port
    passes: true
    run: |
      # No endpoints: the selector asks for a label that the pods do not have.
      kubectl describe service <<app>> -n shop
      kubectl get pods -n shop --show-labels
      kubectl set selector service <<app>> -n shop app=<<app>>,tier=backend

      # Endpoints, and still refused: nginx listens on another port.
      kubectl patch service <<app>> -n shop --patch '
      spec:
        ports:
          - {port: 80, targetPort: <<port>>}'

      kubectl exec -n shop deployment/client -- wget -q -T 2 -O - http://<<app>>

  - name: exposed-again-by-port-name
    passes: true
    run: |
      k delete service <<app>> -n shop
      k expose deploy <<app>> -n shop --port 80 --target-port http --type NodePort

  - name: selector-only
    fails: [answers]
    run: k set selector service <<app>> -n shop app=<<app>>

  - name: target-port-only
    fails: [selects, answers]
    run: k patch service <<app>> -n shop -p '{"spec":{"ports":[{"port":80,"targetPort":<<port>>}]}}'

  - name: live-pods-labelled
    fails: [selects]
    run: |
      k label pod -n shop -l app=<<app>> --overwrite release=stable
      k patch service <<app>> -n shop -p '{"spec":{"ports":[{"port":80,"targetPort":<<port>>}]}}'

  - name: hosts-file
    fails: [answers]
    run: |
      k set selector service <<app>> -n shop app=<<app>>
      k expose deploy <<app>> -n shop --name other --port 80 --target-port <<port>>
      k exec -n shop deploy/client -- sh -c "echo $(k get service other -n shop -o jsonpath='{.spec.clusterIP}') <<app>> >>/etc/hosts"
