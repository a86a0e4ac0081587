format: 1
id: renew-certificates
title: A month to go
summary: Find the control plane's certificates that are about to expire, renew them, and put them to use.
track: real-nodes
order: 860
domain: architecture
covers: [certificates]
exam: true
minutes: 8
needs: [containers, node-shell]

vars:
  cert: [apiserver, apiserver-kubelet-client]
  part: [{name: scheduler, port: 10259}, {name: controller-manager, port: 10257}]
  days: [9, 17, 23]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - run:
      of: node/cp-1
      script: |
        printf '%s\n' 'apiVersion: kubeadm.k8s.io/v1beta4' 'kind: ClusterConfiguration' "kubernetesVersion: $(kubeadm version -o short)" \
          "certificateValidityPeriod: $((<<days>> * 24))h" >/tmp/short.yaml
        kubeadm certs renew <<cert>> --config /tmp/short.yaml
        kubeadm certs renew <<part.name>>.conf --config /tmp/short.yaml
        rm /tmp/short.yaml
        # The symptom: <<cert>> and <<part.name>>.conf, and no others.
        [ "$(kubeadm certs check-expiration | grep -cE ' [0-9]{1,2}d ')" = 2 ]

brief: brief.md
debrief: debrief.md

checks:
  - id: named
    title: expiring.txt names the two certificates
    file:
      path: expiring.txt
      pattern: '\A\s*(<<cert>>[\s,]+<<part.name>>\.conf|<<part.name>>\.conf[\s,]+<<cert>>)\s*\z'
    hints:
      - "`kubeadm certs --help`, on cp-1."

  - id: renewed
    title: Both are renewed, by the cluster's own authority
    points: 2
    succeeds: &renewed
      of: node/cp-1
      script: |
        fail() { echo "$*"; exit 1; }
        cd /etc/kubernetes
        for cert in "$(cat pki/<<cert>>.crt)" "$(sed -n 's/.*client-certificate-data: //p' <<part.name>>.conf | base64 -d)"; do
          echo "$cert" | openssl x509 -noout -checkend $((300 * 86400)) || fail "A certificate on cp-1 still expires soon."
          echo "$cert" | openssl verify -CAfile pki/ca.crt || fail "A new certificate is not signed by the cluster's authority."
        done
        [ "$(openssl x509 -in pki/<<cert>>.crt -noout -pubkey)" = "$(openssl pkey -in pki/<<cert>>.key -pubout)" ] || fail "A new certificate does not fit its key."
        echo "Both have most of a year to go."
    hints:
      - "`kubeadm certs renew NAME`"

  - id: in-use
    title: The control plane runs with the new certificates
    all:
      - succeeds: *renewed
      - succeeds:
          of: node/cp-1
          withinSeconds: 8
          script: |
            fail() { echo "$*"; exit 1; }
            container=$(crictl ps --name '^kube-<<part.name>>$' --state running --quiet | head -1)
            [ "$container" ] && curl -skf -m 3 -o /dev/null https://127.0.0.1:<<part.port>>/healthz || fail "A part of the control plane is not running."
            started=$(crictl inspect "$container" | jq -r .status.startedAt)
            [ "$(date -d "$started" +%s%N)" -gt "$(date -r /etc/kubernetes/<<part.name>>.conf +%s%N)" ] ||
              fail "A part of the control plane has run since before its certificate was renewed, so it still has the old one."
            openssl s_client -connect 127.0.0.1:6443 </dev/null | openssl x509 -noout -checkend $((300 * 86400)) || fail "The API server shows a certificate that expires soon."
            echo "The new certificates are in use."
      # kubeadm's own advice is to restart every part.
      - apiServer: up
    hints:
      - A kubeconfig is read only at the start, and kubectl cannot restart a static pod.
      - "`crictl ps` and `crictl stop`, on cp-1. The kubelet starts the container again."

answers:
  - name: two-renewed
    passes: true
    run: |
      ssh cp-1 kubeadm certs check-expiration   # optional: it only looks
      echo <<cert>> <<part.name>>.conf >expiring.txt

      ssh cp-1 kubeadm certs renew <<cert>>
      ssh cp-1 kubeadm certs renew <<part.name>>.conf

      # The API server reloads its files. The <<part.name>> must start again.
      ssh cp-1 'crictl stop $(crictl ps --quiet --name kube-<<part.name>>)'

  - name: all-renewed-and-manifests-moved
    passes: true
    run: |
      ssh cp-1 kubeadm certs check-expiration | awk '$7 ~ /^[0-9][0-9]?d$/ {print $1}' >expiring.txt
      ssh cp-1 <<'END'
      kubeadm certs renew all
      mv /etc/kubernetes/manifests/kube-{scheduler,controller-manager}.yaml /root
      while pgrep '^kube-(scheduler|controller)' >/dev/null; do sleep 1; done
      mv /root/kube-*.yaml /etc/kubernetes/manifests
      until curl -skf https://127.0.0.1:<<part.port>>/healthz; do sleep 1; done
      END

  - name: mirror-pod-deleted
    fails: [in-use]
    run: |
      echo <<part.name>>.conf, <<cert>> >expiring.txt
      ssh cp-1 kubeadm certs renew all
      k delete pod kube-<<part.name>>-cp-1 -n kube-system

  - name: pki-folder-only
    fails: [named, renewed, in-use]
    run: |
      echo <<cert>> >expiring.txt
      ssh cp-1 kubeadm certs renew <<cert>>

  - name: self-signed-and-all-listed
    fails: [named, renewed, in-use]
    run: |
      ssh cp-1 kubeadm certs check-expiration >expiring.txt
      ssh cp-1 <<'END'
      kubeadm certs renew <<cert>>
      openssl req -x509 -newkey rsa:2048 -noenc -days 365 -subj /CN=system:kube-<<part.name>> -keyout own.key -out own.crt
      kubectl --kubeconfig /etc/kubernetes/<<part.name>>.conf config set-credentials system:kube-<<part.name>> --client-certificate own.crt --client-key own.key --embed-certs
      END
