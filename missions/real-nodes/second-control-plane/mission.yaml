format: 1
id: second-control-plane
title: A second control plane
summary: Join a control-plane node with its own etcd member, and work out what that buys.
track: real-nodes
order: 850
domain: architecture
covers: [second-control-plane]
exam: true
minutes: 10
needs: [containers, node-shell]

vars:
  node: [cp-2, cp-west]
  size: [{members: four, spare: 1}, {members: five, spare: 2}, {members: two, spare: 0}]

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
  - expect:
      matches: {of: nodes, manifest: {metadata: {name: cp-1}}}

brief: brief.md
debrief: debrief.md

checks:
  - id: serves
    title: <<node>> is Ready, and runs an API server, a scheduler and a controller manager
    points: 2
    all:
      - ready: {of: node/<<node>>}
      - succeeds:
          of: node/<<node>>
          withinSeconds: 8
          script: |
            fail() { echo "$*"; exit 1; }
            for part in 'API server=6443/readyz' 'scheduler=10259/healthz' 'controller manager=10257/healthz'; do
              curl -skf -m 3 -o /dev/null "https://127.0.0.1:${part#*=}" || fail "No ${part%=*} is well on <<node>>."
            done
            echo "All three are well on <<node>>."
    hints:
      - On cp-1, `kubeadm init phase upload-certs --upload-certs` prints a key, and `kubeadm token create --print-join-command` a command.
      - Add `--control-plane --certificate-key KEY` to that command.

  - id: member
    title: <<node>> is a voting member of the cluster's etcd
    points: 2
    all:
      # With one member of two away, etcd stops, and the API server with it.
      - apiServer: up
      - succeeds:
          of: node/cp-1
          script: |
            cd /etc/kubernetes/pki/etcd
            members=$(etcdctl --cacert ca.crt --cert server.crt --key server.key member list) || exit
            if ! echo "$members" | grep -q ', started, <<node>>, .*, false$'; then
              echo "etcd has no voting member named <<node>>."
              exit 1
            fi
            echo "etcd has $(echo "$members" | wc -l) members, and <<node>> votes."
    hints:
      - kubeadm adds the member as a part of a control-plane join. After a join as a worker, `kubeadm reset` lets you start again.

  - id: quorum
    title: quorum.txt says how many of <<size.members>> members etcd could lose
    discover: ["<<size.spare>>"]
    file: {path: quorum.txt, pattern: '\A\s*<<size.spare>>\s*\z'}
    hints:
      - More than half must remain.

answers:
  - name: uploaded-certificates
    passes: true
    run: |
      key=$(ssh cp-1 kubeadm init phase upload-certs --upload-certs --config /kind/kubeadm.conf | tail -1)
      join=$(ssh cp-1 kubeadm token create --print-join-command)
      ssh <<node>> "$join --control-plane --certificate-key $key --ignore-preflight-errors=all"
      kubectl wait node <<node>> --for condition=Ready

      # More than half must remain.
      echo <<size.spare>> >quorum.txt

  - name: keys-copied-by-hand
    passes: true
    run: |
      ssh cp-1 'cd /etc/kubernetes && tar -c pki/{ca,front-proxy-ca,etcd/ca}.{crt,key} pki/sa.{key,pub}' | ssh <<node>> tar -x -C /etc/kubernetes
      ssh <<node>> "$(ssh cp-1 kubeadm token create --print-join-command) --control-plane --ignore-preflight-errors=all"
      printf <<size.spare>> >quorum.txt

  - name: worker-with-a-label
    fails: [serves, member]
    run: |
      ssh <<node>> "$(ssh cp-1 kubeadm token create --print-join-command) --ignore-preflight-errors=all"
      k label node <<node>> node-role.kubernetes.io/control-plane=
      echo <<size.spare>> >quorum.txt

  - name: no-keys
    fails: [serves, member, quorum]
    run: |
      ssh <<node>> "$(ssh cp-1 kubeadm token create --print-join-command) --control-plane --ignore-preflight-errors=all"
      echo 3 >quorum.txt

  - name: member-only-announced
    fails: [serves, member, quorum]
    run: |
      ssh cp-1 'cd /etc/kubernetes/pki/etcd; etcdctl --cacert ca.crt --cert server.crt --key server.key member add <<node>> --learner --peer-urls https://127.0.0.1:2390'
      echo 0 1 2 >quorum.txt
