format: 1
id: stopped-kubelet
title: A node gone quiet
summary: A worker is NotReady. Find out why on the node itself, and mend it.
track: real-nodes
order: 730
domain: troubleshooting
covers: [kubelet]
exam: true
minutes: 5
needs: [containers, node-shell]

vars:
  node: [worker-1, worker-2]

setup:
  # Disabled too, or a restart of the machine would solve it.
  - run: {of: node/<<node>>, script: systemctl disable kubelet}
  - node: {name: <<node>>, heartbeat: stopped}
  - apply: workloads.yaml
  - expect:
      all:
        - notReady: {of: node/<<node>>}
        - pending: {of: deployment/ledger, namespace: books}

brief: brief.md
debrief: debrief.md

checks:
  - id: mended
    title: <<node>> is Ready, and will be after a reboot
    points: 2
    all:
      - ready: {of: node/<<node>>}
      # Anyone can write a node's status. The words give away no more than the learner has found.
      - succeeds:
          of: node/<<node>>
          script: |
            fail() { echo "$*"; exit 1; }
            if ! systemctl is-active --quiet kubelet; then
              pgrep --exact kubelet >/dev/null && fail "A kubelet runs, but not as the node's service, so nothing would start it again."
              fail "Nothing on <<node>> is reporting to the control plane."
            fi
            systemctl is-active --quiet containerd || fail "<<node>> cannot run containers."
            for unit in kubelet containerd; do
              [ "$(systemctl is-enabled $unit)" = enabled ] || fail "The $unit runs now, but would not start after a reboot."
            done
            echo "Its kubelet runs, and starts with the machine."
    hints:
      - "`kubectl describe node <<node>>` shows who stopped talking. That program runs on the node, so `ssh <<node>>`."
      - "`systemctl status kubelet` tells whether it runs, and whether it is enabled. `journalctl -u kubelet` has its last words."
      - "`systemctl enable --now kubelet`"

  - id: ledger-runs
    title: ledger is Ready on <<node>>
    running: {of: deployment/ledger, namespace: books, onlyOn: [<<node>>]}
    hints:
      - ledger needs no change. It starts by itself once its node is back.

rules:
  - id: nodes-kept
    title: The nodes end with the labels and taints that they began with, and no cordon
    unchanged: {of: nodes, fields: [metadata.labels, spec.taints, spec.unschedulable]}

  - id: ledger-kept
    title: ledger ends with the replica count and pod template that it began with
    unchanged: {of: deployment/ledger, namespace: books, fields: [spec.replicas, spec.template.spec]}

answers:
  - name: enable-now
    passes: true
    run: |
      # "Kubelet stopped posting node status."
      kubectl describe node <<node>>

      # Is it running? Is it enabled? What did it last say?
      ssh <<node>> systemctl status kubelet
      ssh <<node>> journalctl -u kubelet --lines 5

      ssh <<node>> systemctl enable --now kubelet

  - name: drained-and-restarted
    passes: true
    run: |
      k cordon <<node>>
      ssh root@<<node>> 'sudo systemctl daemon-reload; sudo systemctl enable kubelet; sudo systemctl restart containerd kubelet'
      k uncordon <<node>>

  - name: not-enabled
    fails: [mended]
    run: ssh <<node>> 'systemctl disable kubelet; systemctl start kubelet'

  - name: forged-status
    fails: [mended, ledger-runs]
    run: |
      k patch node <<node>> --subresource status -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'

  - name: ledger-moved
    fails: [mended, ledger-runs, ledger-kept]
    run: k patch deploy ledger -n books -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'

  - name: node-deleted
    fails: [mended, ledger-runs, nodes-kept]
    run: k delete node <<node>>
