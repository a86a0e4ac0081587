format: 1
id: install-cni
title: Between two networks
summary: Install a network plug-in, piece by piece, and prove it from pod to pod.
track: real-nodes
order: 880
domain: architecture
covers: [cni, pod-to-pod]
exam: true
minutes: 10
needs: [containers, node-shell]

vars:
  old: [flannel, weave-net, calico]
  # Which node has the old network's file, and which has no programs.
  pick: [{stale: worker-1, bare: cp-1}, {stale: cp-1, bare: worker-1}]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1}

setup:
  # The new network is the node image's own, so nothing has to be downloaded.
  - run:
      of: node/cp-1
      script: |
        agent=$(kubectl get daemonsets -n kube-system -o name | grep -v kube-proxy)
        mkdir /root/network
        kubectl get "$agent" -n kube-system -o json | jq '{apiVersion, kind, metadata: (.metadata | {name, namespace}), spec}' |
          kubectl create --dry-run=client -o yaml -f - >/root/network/network.yaml
        kubectl delete "$agent" -n kube-system --cascade=foreground
  - run:
      of: node/cp-1
      script: &unplug |
        mkdir -p /root/network
        tar -C /opt/cni/bin -cf /root/network/plugins.tar .
        rm /etc/cni/net.d/*
        ip route | awk '/^10\.244\..* via / {print $1}' | xargs -n1 ip route delete
  - run: {of: node/worker-1, script: *unplug}
  - run:
      of: node/<<pick.stale>>
      script: |
        echo '{"cniVersion": "0.3.1", "name": "<<old>>", "plugins": [{"type": "<<old>>"}]}' >/etc/cni/net.d/05-<<old>>.conflist
  - run: {of: node/<<pick.bare>>, script: rm /opt/cni/bin/*}
  - expect:
      notReady: {of: node/<<pick.bare>>}
  - apply: workloads.yaml

brief: brief.md
debrief: debrief.md

checks:
  - id: agent
    title: The new network's agent runs on both nodes, and they are Ready
    all:
      - ready: {of: node/cp-1}
      - ready: {of: node/worker-1}
      - matches:
          of: daemonsets
          namespace: kube-system
          which: some
          cel: object.metadata.name != 'kube-proxy' && object.status.numberReady == 2
          wanted: the agent's DaemonSet, Ready on both nodes
    discover: [kube-proxy]
    hints:
      - kubectl works on cp-1 too, where the manifest is.

  - id: east
    title: east runs on cp-1
    running: {of: deployment/east, namespace: probe}
    hints: &sandbox
      - "`kubectl describe pod` has the runtime's complaint. Which program did it look for, and should it have?"
      - The runtime takes the first file in `/etc/cni/net.d`, and looks for its programs in `/opt/cni/bin`.

  - id: west
    title: west runs on worker-1
    running: {of: deployment/west, namespace: probe}
    hints: *sandbox

  - id: traffic
    title: east and west reach each other
    all:
      - running: {of: deployment/east, namespace: probe}
      - running: {of: deployment/west, namespace: probe}
      - succeeds:
          of: node/cp-1
          script: |
            export KUBECONFIG=/etc/kubernetes/admin.conf
            for way in east:west west:east; do
              address=$(kubectl get pods -n probe -l app=${way#*:} -o jsonpath='{.items[0].status.podIP}')
              timeout 8 kubectl exec -n probe --pod-running-timeout 1s deployment/${way%:*} -- curl -sf -m 2 -o /dev/null "http://$address" || { echo "${way%:*} gets no answer from ${way#*:} at $address."; exit 1; }
            done
            echo "Each gets the other's page."
    hints:
      - "`ip route` on a node should have a line for the other node's pods. The agent writes it."

rules:
  - id: probes-kept
    title: east and west end with the pod templates that they began with
    all:
      - unchanged: {of: deployment/east, namespace: probe, fields: [spec.template.spec]}
      - unchanged: {of: deployment/west, namespace: probe, fields: [spec.template.spec]}

answers:
  - name: agent-programs-and-old-file
    passes: true
    run: |
      ssh cp-1 kubectl apply -f /root/network/network.yaml

      # <<pick.bare>> has no programs, and on <<pick.stale>> the old network's file comes first.
      ssh cp-1 ls /etc/cni/net.d /opt/cni/bin
      ssh worker-1 ls /etc/cni/net.d /opt/cni/bin
      ssh <<pick.bare>> tar -xf /root/network/plugins.tar -C /opt/cni/bin
      ssh <<pick.stale>> rm /etc/cni/net.d/05-<<old>>.conflist

  - name: both-nodes-alike
    passes: true
    run: |
      for node in cp-1 worker-1; do
        ssh $node 'mkdir old; mv /etc/cni/net.d/* old; cd /opt/cni/bin && tar -xf ~/network/plugins.tar'
      done
      ssh cp-1 cat network/network.yaml | k create -f -
      k delete pods -n probe --all --wait=false

  - name: manifest-only
    fails: [east, west, traffic]
    run: ssh cp-1 kubectl apply -f network/network.yaml

  - name: by-hand-with-no-routes
    fails: [agent, traffic]
    run: |
      for node in cp-1 worker-1; do
        range=$(k get node $node -o jsonpath='{.spec.podCIDR}')
        ssh $node 'tar -xf network/plugins.tar -C /opt/cni/bin; cat >/etc/cni/net.d/01-own.conflist' <<END
      {"cniVersion": "0.3.1", "name": "own", "plugins": [{"type": "ptp",
        "ipam": {"type": "host-local", "routes": [{"dst": "0.0.0.0/0"}], "ranges": [[{"subnet": "$range", "rangeStart": "${range%.*}.100"}]]}}]}
      END
      done

  - name: probes-given-up
    fails: [agent, east, west, traffic, probes-kept]
    run: |
      k patch deploy east west -n probe -p 'spec: {replicas: 0, template: {spec: {hostNetwork: true}}}'
