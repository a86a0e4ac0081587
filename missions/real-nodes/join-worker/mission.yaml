format: 1
id: join-worker
title: One more machine
summary: Make a token, join a worker with kubeadm, and clear up after it.
track: real-nodes
order: 840
domain: architecture
covers: [kubeadm-join]
exam: true
minutes: 6
needs: [containers, node-shell]

vars:
  node: [worker-1, worker-7, edge-2]
  pool: [general, batch, edge]
  app: [catalog, basket]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: <<node>>}

setup:
  - run: {of: node/<<node>>, script: "kubeadm reset --force; rm -f /etc/cni/net.d/* /kind/kubeadm.conf"}
  - run:
      of: node/cp-1
      script: |
        kubectl delete node <<node>>
        kubectl delete pods --all-namespaces --field-selector spec.nodeName=<<node>> --force
        kubectl delete secrets -n kube-system --field-selector type=bootstrap.kubernetes.io/token
        kubectl delete csr --all
  - apply: workloads.yaml
  - expect:
      pending: {of: deployment/<<app>>, namespace: shop}

brief: brief.md
debrief: debrief.md

checks:
  - id: joined
    title: <<node>> is a Ready node
    points: 2
    all: &joined
      - ready: {of: node/<<node>>}
      # Anyone can write a Node.
      - succeeds:
          of: node/<<node>>
          script: |
            if ! systemctl is-active --quiet kubelet || ! openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem | grep -q 'system:node:<<node>>$'; then
              echo "No kubelet on <<node>> runs with a certificate for that name."
              exit 1
            fi
            echo "Its kubelet runs, with a certificate of its own."
    hints:
      - On cp-1, `kubeadm token create --print-join-command`. Run what it prints on <<node>>.

  - id: used
    title: <<app>> is Ready on <<node>>
    running: {of: deployment/<<app>>, namespace: shop, onlyOn: [<<node>>]}
    hints:
      - "`kubectl label node`"

  - id: no-token
    title: <<node>> has joined, and no bootstrap token is left
    discover: [bootstrap.kubernetes.io/token]
    all:
      - all: *joined
      - matches: {of: secrets, namespace: kube-system, which: none, manifest: {type: bootstrap.kubernetes.io/token}}
    hints:
      - "`kubeadm token list`, on cp-1."

rules:
  - id: app-kept
    title: <<app>> ends with the pod template that it began with
    unchanged: {of: deployment/<<app>>, namespace: shop, fields: [spec.template.spec]}

answers:
  - name: printed-command
    passes: true
    run: |
      join=$(ssh cp-1 kubeadm token create --print-join-command)
      ssh <<node>> "$join --ignore-preflight-errors=all"
      kubectl wait node/<<node>> --for create
      kubectl label node <<node>> pool=<<pool>>

      ssh cp-1 kubeadm token delete "$(echo "$join" | grep -oE '[a-z0-9]{6}\.[a-z0-9]{16}')"

  - name: configuration-file
    passes: true
    run: |
      token=$(ssh cp-1 kubeadm token create --ttl 10m)
      server=$(ssh cp-1 kubectl config view -o 'jsonpath={..server}')
      ssh <<node>> 'cat >join.yaml; kubeadm join --config join.yaml --ignore-preflight-errors=all' <<END
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      discovery:
        bootstrapToken: {apiServerEndpoint: "${server#https://}", token: $token, unsafeSkipCAVerification: true}
      nodeRegistration:
        kubeletExtraArgs: [{name: node-labels, value: pool=<<pool>>}]
      END
      k delete secret -n kube-system "bootstrap-token-${token%.*}"

  - name: token-left
    fails: [no-token]
    run: |
      ssh <<node>> "$(ssh cp-1 kubeadm token create --ttl 0 --print-join-command) --ignore-preflight-errors=all"
      k wait node/<<node>> --for create
      k label node <<node>> pool=<<pool>>

  - name: node-made-up
    fails: [joined, used, no-token]
    run: |
      echo '{"apiVersion":"v1","kind":"Node","metadata":{"name":"<<node>>"},"status":{"conditions":[{"type":"Ready","status":"True"}]}}' | k create -f -

  - name: control-plane-used
    fails: [joined, used, no-token]
    run: |
      k label node cp-1 pool=<<pool>>
      k taint node cp-1 node-role.kubernetes.io/control-plane-
