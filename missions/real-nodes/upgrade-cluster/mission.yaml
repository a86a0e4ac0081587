format: 1
id: upgrade-cluster
title: A version behind
summary: Upgrade the control plane with kubeadm, and then a worker.
track: real-nodes
order: 865
domain: architecture
covers: [kubeadm-upgrade]
minutes: 15
needs: [containers, node-shell]

vars:
  node: [worker-1, edge-2]
  app: [catalog, basket]
  pods: [90, 120, 150]

nodes:
  - {name: cp-1, role: control-plane}
  - {name: <<node>>}

# The node image's own version is the one to reach. Set-up takes the cluster back to the one before, but for etcd and the add-ons.
setup:
  - run:
      of: node/<<node>>
      script: &go-back |
        tools='kubeadm kubelet kubectl' arch=$(dpkg --print-architecture)
        # An image may bring them, for a machine that is offline.
        if [ ! -d /kind/earlier ]; then
          earlier=$(curl -fsSL "https://dl.k8s.io/release/stable-1.$(($(cut -d. -f2 /kind/version) - 1)).txt") ||
            { echo "This mission downloads the earlier Kubernetes release, and the node cannot reach dl.k8s.io."; exit 1; }
          for tool in $tools; do curl -fsSL --create-dirs -o "/kind/earlier/$tool" "https://dl.k8s.io/release/$earlier/bin/linux/$arch/$tool"; done
          chmod +x /kind/earlier/*
        fi
        # pack FROM INTO
        pack() {
          version=$("$1/kubeadm" version -o short)
          for tool in $tools; do
            install -D "$1/$tool" "/var/tmp/pack/usr/bin/$tool"
            mkdir -p /var/tmp/pack/DEBIAN "$2"
            printf '%s\n' "Package: $tool" "Version: ${version#v}-1.1" "Architecture: $arch" 'Maintainer: kubedrome' "Description: $tool" >/var/tmp/pack/DEBIAN/control
            dpkg-deb -Znone --build /var/tmp/pack "$2/$tool.deb"
            rm -r /var/tmp/pack
          done
        }
        pack /usr/bin /var/lib/packages
        pack /kind/earlier /var/tmp/earlier
        apt-get -o DPkg::Lock::Timeout=90 install -y /var/tmp/earlier/*.deb
        rm -r /var/tmp/earlier
        apt-mark hold $tools

        cd /var/lib/packages
        for deb in *.deb; do
          dpkg-deb --field "$deb"
          printf '%s\n' "Filename: ./$deb" "Size: $(stat -c %s "$deb")" "SHA256: $(sha256sum <"$deb" | cut -d' ' -f1)" ''
        done >Packages
        mkdir -p /etc/apt/sources.list.d
        echo 'deb [trusted=yes] file:/var/lib/packages ./' >/etc/apt/sources.list.d/kubernetes.list
        apt-get update -o Dir::Etc::SourceList=sources.list.d/kubernetes.list -o Dir::Etc::SourceParts=- -o APT::Get::List-Cleanup=0
  - run: {of: node/<<node>>, script: systemctl restart kubelet}
  - run: {of: node/cp-1, script: *go-back}
  - run:
      of: node/cp-1
      script: |
        later=$(cat /kind/version) earlier=$(kubeadm version -o short)
        edit() { kubectl get configmap -n kube-system "$1" -o yaml | sed "$2" | kubectl replace -f -; }
        edit kubeadm-config "s/kubernetesVersion: .*/kubernetesVersion: $earlier/"
        edit kubelet-config 's/^\( *\)kind: KubeletConfiguration/&\n\1maxPods: <<pods>>/'
        cd /etc/kubernetes/manifests
        sed -n "s/.*image: \(.*\):$later/\1:$earlier/p" kube-*.yaml | xargs -n1 -P3 crictl pull
        systemctl stop kubelet
        sed -i "/image:/s/:$later/:$earlier/" kube-*.yaml
        # The earlier kubelet starts them all anew, and each would crash while the old one had its port.
        pkill -KILL '^(etcd|kube-(apiserver|controller|scheduler))'
        systemctl start kubelet
        until [ "$(kubectl get pods -n kube-system -l tier=control-plane -o json | jq --arg tag ":$earlier" '[.items[].status.containerStatuses[]? | select(.ready and (.image | endswith($tag)))] | length')" = 3 ]; do sleep 1; done 2>/dev/null
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: shop}
        - succeeds: {of: node/cp-1, script: '[ "$(kubectl get nodes | grep -c " Ready .*$(kubeadm version -o short)")" = 2 ]'}

brief: brief.md
debrief: debrief.md

checks:
  - id: control-plane
    title: kubeadm has upgraded the control plane
    points: 3
    all:
      - apiServer: up
      - succeeds:
          of: node/cp-1
          # A new kubelet restarts all three, and one may be backing off.
          withinSeconds: 30
          script: |
            fail() { echo "$*"; exit 1; }
            later=$(cat /kind/version)
            now=$(kubectl get --raw /version | jq -r .gitVersion)
            [ "$now" = "$later" ] || fail "The API server is at $now, not $later."
            kubectl get configmap -n kube-system kubeadm-config -o yaml | grep -q "kubernetesVersion: $later" ||
              fail "The API server is at $later, but kubeadm has the earlier version on record."
            for part in controller-manager scheduler; do
              crictl ps --name "^kube-$part\$" --state running --quiet | xargs -r crictl inspect | jq -r .status.image.image | grep -q ":$later\$" ||
                fail "No $part of $later is running."
            done
            echo "All three parts are at $later."
    hints:
      - "`apt-cache policy kubeadm` shows the version. The package is on hold: `apt-mark unhold`."
      - "`kubeadm upgrade plan` prints the command that comes next."

  - id: first-kubelet
    title: cp-1 has the new kubelet, and room for <<pods>> pods
    all:
      - ready: {of: node/cp-1}
      - matches: {of: node/cp-1, cel: &newer object.status.nodeInfo.kubeletVersion != oldObject.status.nodeInfo.kubeletVersion, wanted: the next version}
      - matches: {of: node/cp-1, manifest: &room {status: {capacity: {pods: <<pods>>}}}}
    hints:
      - kubeadm does not install the kubelet, and apt does not restart it.

  - id: second-kubelet
    title: <<node>> has the new kubelet, and room for <<pods>> pods
    points: 2
    all:
      - ready: {of: node/<<node>>}
      - matches: {of: node/<<node>>, cel: *newer, wanted: the next version}
      - matches: {of: node/<<node>>, manifest: *room}
    hints:
      - On a worker, `kubeadm upgrade node` fetches the kubelet's configuration. The kubelet reads that when it starts.

  - id: drained
    title: <<app>> was drained from <<node>>, and runs there again
    all:
      - removed: {of: deployment/<<app>>, namespace: shop, by: drain}
      - running: {of: deployment/<<app>>, namespace: shop, onlyOn: [<<node>>]}
      - matches: {of: node/<<node>>, manifest: {spec: {unschedulable: null}}}
    hints:
      - "`kubectl drain`, and at the end `kubectl uncordon`."

answers:
  - name: one-node-after-the-other
    passes: true
    run: |
      ssh cp-1 <<'END'
      apt-mark unhold kubeadm kubelet kubectl
      apt-get install -y kubeadm </dev/null
      kubeadm upgrade apply "$(kubeadm version -o short)" --yes --etcd-upgrade=false --ignore-preflight-errors=all
      apt-get install -y kubelet kubectl </dev/null
      apt-mark hold kubeadm kubelet kubectl
      systemctl restart kubelet
      END

      # The new kubelet may restart the API server, so each of these may have to wait for it.
      until kubectl drain <<node>> --ignore-daemonsets; do sleep 2; done

      ssh <<node>> <<'END'
      apt-mark unhold kubeadm kubelet kubectl
      apt-get install -y kubeadm </dev/null
      until kubeadm upgrade node --ignore-preflight-errors=all; do sleep 2; done
      apt-get install -y kubelet kubectl </dev/null
      apt-mark hold kubeadm kubelet kubectl
      systemctl restart kubelet
      END

      until kubectl uncordon <<node>>; do sleep 2; done
      until kubectl rollout status deployment/<<app>> -n shop; do sleep 2; done   # optional: it only waits

  - name: packages-first-and-a-configuration-file
    passes: true
    run: |
      k drain <<node>> --ignore-daemonsets
      for node in cp-1 <<node>>; do ssh $node apt-get install -y --allow-change-held-packages kubeadm kubelet; done
      ssh cp-1 'cat >upgrade.yaml; kubeadm upgrade apply "$(kubeadm version -o short)" --config upgrade.yaml --yes' <<END
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: UpgradeConfiguration
      apply: {etcdUpgrade: false, certificateRenewal: false, ignorePreflightErrors: [all]}
      END
      ssh <<node>> 'kubeadm upgrade node phase kubelet-config && systemctl restart kubelet'
      k uncordon <<node>>
      k rollout status deployment/<<app>> -n shop
      ssh cp-1 systemctl restart kubelet
      until k wait nodes --all --for jsonpath='{.status.capacity.pods}'=<<pods>>; do sleep 2; done

  - name: packages-only
    fails: [control-plane, first-kubelet, second-kubelet, drained]
    run: |
      for node in cp-1 <<node>>; do ssh $node 'apt-get install -y --allow-change-held-packages kubeadm kubelet && systemctl restart kubelet'; done

  - name: image-tags-edited
    fails: [control-plane, first-kubelet, second-kubelet]
    run: |
      k drain <<node>> --ignore-daemonsets
      k uncordon <<node>>
      k rollout status deployment/<<app>> -n shop
      ssh cp-1 'sed -i "/image:/s/:v1\..*/:$(cat /kind/version)/" /etc/kubernetes/manifests/kube-*.yaml'
      until [ "$(k get --raw /version | jq -r .gitVersion)" = "$(ssh cp-1 cat /kind/version)" ]; do sleep 1; done

  - name: worker-not-restarted-and-left-cordoned
    fails: [second-kubelet, drained]
    run: |
      k drain <<node>> --ignore-daemonsets
      for node in cp-1 <<node>>; do ssh $node apt-get install -y --allow-change-held-packages kubeadm kubelet; done
      ssh cp-1 'kubeadm upgrade apply "$(kubeadm version -o short)" --yes --etcd-upgrade=false --ignore-preflight-errors=all'
      ssh <<node>> kubeadm upgrade node --ignore-preflight-errors=all
      ssh cp-1 systemctl restart kubelet
      until k wait node cp-1 --for jsonpath='{.status.capacity.pods}'=<<pods>>; do sleep 2; done
