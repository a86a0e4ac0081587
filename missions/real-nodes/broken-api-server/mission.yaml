format: 1
id: broken-api-server
title: Nobody answers
summary: kubectl is of no use. Work on the node, with the container runtime's own tools.
track: real-nodes
order: 790
domain: troubleshooting
covers: [api-server]
exam: true
minutes: 10
needs: [containers, node-shell]

vars:
  app: [catalog, basket, search]
  replicas: [2, 3]
  flag:
    - {right: authorization-mode, wrong: authorisation-mode}
    - {right: pki/apiserver.crt, wrong: pki/api-server.crt}
    - {right: service-cluster-ip-range, wrong: service-cluster-cidr}
  etcd:
    - {right: 127.0.0.1:2379, wrong: 127.0.0.1:2397}
    - {right: etcd-cafile=/etc/kubernetes/pki/etcd/ca.crt, wrong: etcd-cafile=/etc/kubernetes/pki/ca.crt}

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - expect:
      running: {of: deployment/<<app>>, namespace: shop}
  - run:
      of: node/cp-1
      script: |
        cd /etc/kubernetes/manifests
        sed -i 's|<<flag.right>>|<<flag.wrong>>|; s|<<etcd.right>>|<<etcd.wrong>>|' kube-apiserver.yaml
        grep -qF '<<flag.wrong>>' kube-apiserver.yaml
        grep -qF '<<etcd.wrong>>' kube-apiserver.yaml
        # Left to itself, it would wait half a minute for its watchers to leave.
        pkill -KILL --exact kube-apiserver || :
        until crictl logs "$(crictl ps --all --latest --quiet --name kube-apiserver)" 2>&1 | grep -qF '<<flag.wrong>>'; do sleep 1; done
  - expect: {apiServer: down}

brief: brief.md
debrief: debrief.md

checks:
  - id: answers
    title: The API server answers
    points: 3
    apiServer: up
    hints:
      - It is a static pod. On cp-1, `crictl ps -a` shows its last container, and `crictl logs` why that ended.
      - Mend `/etc/kubernetes/manifests/kube-apiserver.yaml`, and read the next container's log too.
      - Compare its `--etcd-` flags with `etcd.yaml`, in the same folder.

  - id: scaled
    title: <<app>> has <<replicas>> Ready replicas
    all:
      - matches: {of: deployment/<<app>>, namespace: shop, manifest: {spec: {replicas: <<replicas>>}}}
      - running: {of: deployment/<<app>>, namespace: shop}
    hints:
      - The controller manager and the scheduler gave up while the API server was away. They come back by themselves, after their back-off.

rules:
  - id: still-strict
    title: A stranger still may not read Secrets
    discover: [stranger]
    access: {user: stranger, mayNot: [list secrets]}
  - id: data-kept
    title: <<app>> is the Deployment that was there before
    unchanged: {of: deployment/<<app>>, namespace: shop, fields: [metadata.uid]}

answers:
  - name: two-edits
    passes: true
    run: |
      # The last container's log names the first fault.
      ssh cp-1 'crictl logs $(crictl ps --all --latest --quiet --name kube-apiserver)'   # optional: it only looks
      ssh cp-1 "sed -i 's|<<flag.wrong>>|<<flag.right>>|' /etc/kubernetes/manifests/kube-apiserver.yaml"

      # The next one cannot reach etcd. Compare the two.
      ssh cp-1 grep -e --etcd- /etc/kubernetes/manifests/kube-apiserver.yaml
      ssh cp-1 grep -e listen-client -e trusted-ca /etc/kubernetes/manifests/etcd.yaml
      ssh cp-1 "sed -i 's|<<etcd.wrong>>|<<etcd.right>>|' /etc/kubernetes/manifests/kube-apiserver.yaml"

      until kubectl get --raw /readyz; do sleep 2; done
      kubectl scale deployment <<app>> -n shop --replicas <<replicas>>
      kubectl rollout status deployment <<app>> -n shop

  - name: written-again-by-kubeadm
    passes: true
    run: |
      ssh cp-1 kubeadm init phase control-plane apiserver --config /kind/kubeadm.conf
      until k get --raw /readyz; do sleep 2; done
      k patch deploy <<app>> -n shop -p 'spec: {replicas: <<replicas>>}'
      k rollout status deploy <<app>> -n shop

  - name: first-fault-only
    fails: [answers, scaled]
    run: ssh cp-1 "sed -i 's|<<flag.wrong>>|<<flag.right>>|' /etc/kubernetes/manifests/kube-apiserver.yaml"

  - name: kubelet-restarted
    fails: [answers, scaled]
    run: ssh cp-1 systemctl restart kubelet

  - name: everything-allowed
    fails: [scaled, still-strict]
    run: |
      ssh cp-1 "sed -i 's|<<flag.wrong>>|<<flag.right>>|; s|<<etcd.wrong>>|<<etcd.right>>|; s|Node,RBAC|AlwaysAllow|' /etc/kubernetes/manifests/kube-apiserver.yaml"
      until k get --raw /readyz; do sleep 2; done
