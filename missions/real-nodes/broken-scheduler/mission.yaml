format: 1
id: broken-scheduler
title: Pending, and not a word why
summary: New pods wait with no events at all. Find the part of the control plane that has stopped.
track: real-nodes
order: 780
domain: troubleshooting
covers: [control-plane-component]
exam: true
minutes: 7
needs: [containers, node-shell]

vars:
  app: [weekly, payroll, forecast]
  fault:
    - {right: kubeconfig=/etc/kubernetes/scheduler.conf, wrong: kubeconfig=/etc/kubernetes/kube-scheduler.conf}
    - {right: leader-elect=true, wrong: leader-election=true}
    - {right: k8s.io/kube-scheduler, wrong: k8s.io/kube-schedular}

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - run:
      of: node/cp-1
      script: |
        sed -i 's|<<fault.right>>|<<fault.wrong>>|' /etc/kubernetes/manifests/kube-scheduler.yaml
        grep -qF '<<fault.wrong>>' /etc/kubernetes/manifests/kube-scheduler.yaml
        while pgrep --exact kube-scheduler; do sleep 0.5; done
  - apply: workloads.yaml
  - expect:
      matches: {of: pods, namespace: reports, cel: "!has(object.spec.nodeName) && !has(object.status.conditions)"}

brief: brief.md
debrief: debrief.md

checks:
  - id: mended
    title: The control plane is whole again, and will be after a reboot
    succeeds:
      of: node/cp-1
      withinSeconds: 15
      script: |
        fail() { echo "$*"; exit 1; }
        pod=$(crictl pods --name '^kube-scheduler-cp-1$' --state ready --output json |
          jq -r 'first(.items[] | select(.annotations["kubernetes.io/config.source"] == "file") | .id)')
        [ "$pod" ] && [ "$(crictl ps --pod "$pod" --state running --quiet)" ] &&
          curl --silent --fail --insecure --max-time 3 --output /dev/null https://127.0.0.1:10259/healthz ||
          fail "A part of the control plane is not running on cp-1."
        # The pod outlives its file by some seconds.
        grep -Rqs --exclude '.*' kube-scheduler /etc/kubernetes/manifests || fail "A part of the control plane has no manifest on cp-1."
        echo "kube-scheduler runs from its manifest, and is healthy."
    hints:
      - The pods have no events, so nothing has tried to place them. `kubectl get pods -n kube-system`.
      - "`kubectl describe` and `kubectl logs` on `kube-scheduler-cp-1` name what is wrong."
      - It is a static pod. Mend `/etc/kubernetes/manifests/kube-scheduler.yaml` on cp-1.

  - id: placed
    title: The scheduler has placed <<app>>, and it is Ready
    all:
      - running: {of: deployment/<<app>>, namespace: reports}
      - scheduled: {of: deployment/<<app>>, namespace: reports}
    hints:
      - <<app>> needs no change. A new scheduler may wait 15 seconds for the old one's lease.

rules:
  - id: app-kept
    title: <<app>> ends with the replica count and pod template that it began with
    unchanged: {of: deployment/<<app>>, namespace: reports, fields: [spec.replicas, spec.template.spec]}

answers:
  - name: manifest-mended
    passes: true
    run: |
      # No events on the pods, and the scheduler is not Running.
      kubectl describe pods -n reports
      kubectl get pods -n kube-system
      kubectl describe pod kube-scheduler-cp-1 -n kube-system
      kubectl logs kube-scheduler-cp-1 -n kube-system

      ssh cp-1 "sed -i 's|<<fault.wrong>>|<<fault.right>>|' /etc/kubernetes/manifests/kube-scheduler.yaml"
      kubectl rollout status deployment <<app>> -n reports --timeout 90s

  - name: written-again-by-kubeadm
    passes: true
    run: |
      ssh cp-1 'kubeadm init phase control-plane scheduler --kubernetes-version $(kubeadm version -o short)'
      k rollout status deploy <<app>> -n reports --timeout 90s

  - name: node-named
    fails: [mended, placed, app-kept]
    run: k patch deploy <<app>> -n reports -p '{"spec":{"template":{"spec":{"nodeName":"cp-1"}}}}'

  - name: bound-by-hand
    fails: [mended, placed]
    run: |
      for pod in $(k get pods -n reports -o jsonpath='{.items[*].metadata.name}'); do
        echo "{apiVersion: v1, kind: Binding, metadata: {name: $pod}, target: {name: cp-1}}" | sed '1i ---' | k create -n reports -f -
      done

  - name: manifest-moved-away-afterwards
    fails: [mended]
    run: |
      ssh cp-1 "sed -i 's|<<fault.wrong>>|<<fault.right>>|' /etc/kubernetes/manifests/kube-scheduler.yaml"
      k rollout status deploy <<app>> -n reports --timeout 90s
      ssh cp-1 mv /etc/kubernetes/manifests/kube-scheduler.yaml /root
