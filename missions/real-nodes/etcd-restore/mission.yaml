format: 1
id: etcd-restore
title: Back to last night
summary: Save a snapshot of etcd, and bring a deleted namespace back from an older one.
track: real-nodes
order: 870
domain: architecture
covers: [etcd-backup, etcd-restore]
exam: true
minutes: 12
needs: [containers, node-shell]

vars:
  team: [finance, payroll, treasury]
  name: [before-restore, damaged, today]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - apply: settings.yaml
  - run:
      of: node/cp-1
      script: |
        # The tools come by apt where the server could not add them to the image.
        until command -v etcdctl; do sleep 1; done
        mkdir -p /srv/backup
        cd /etc/kubernetes/pki/etcd
        etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /srv/backup/nightly.db
        kubectl create configmap clean-up-report --from-literal deleted=<<team>>
        kubectl delete namespace <<team>>
  - expect:
      matches: {of: configmaps, namespace: <<team>>, which: none}

brief: brief.md
debrief: debrief.md

checks:
  - id: saved
    title: /srv/backup/<<name>>.db is a snapshot from after the damage
    succeeds:
      of: node/cp-1
      script: |
        fail() { echo "$*"; exit 1; }
        file=/srv/backup/<<name>>.db
        [ -f $file ] || fail "cp-1 has no $file."
        # A snapshot is the database, and then its SHA-256.
        [ "$(head -c -32 $file | sha256sum | cut -c -64)" = "$(tail -c 32 $file | od -An -v -tx1 | tr -d ' \n')" ] ||
          fail "$file does not end with its checksum, so it is no whole snapshot."
        grep -qa /registry/configmaps/default/clean-up-report $file || fail "$file does not have the cluster as it was after the damage."
        echo "$file is a whole snapshot, from after the damage."
    hints:
      - "`/etc/kubernetes/manifests/etcd.yaml` has etcd's address, and the files that it takes for TLS."
      - "`etcdctl --endpoints … --cacert … --cert … --key … snapshot save FILE`"

  - id: restored
    title: The cluster runs on last night's data
    points: 2
    all:
      - apiServer: up
      - succeeds:
          of: node/cp-1
          withinSeconds: 8
          script: |
            fail() { echo "$*"; exit 1; }
            export KUBECONFIG=/etc/kubernetes/admin.conf
            uid=$(kubectl get configmap settings -n <<team>> -o jsonpath='{.metadata.uid}' --request-timeout 5s) || fail "The settings in <<team>> are not back."
            grep -qa "$uid" /srv/backup/nightly.db || fail "The settings in <<team>> are not the object that is in /srv/backup/nightly.db."
            # From the API server's cache, which a restore under its feet leaves as it was.
            kubectl get --raw '/api/v1/namespaces/default/configmaps?resourceVersion=0' | grep -q clean-up-report &&
              fail "The API server still serves what was made after the snapshot. Has it started again since the restore?"
            echo "<<team>> is back, with the very objects that it had."
    hints:
      - "`etcdutl snapshot restore FILE --data-dir FOLDER` writes a new data folder. etcd then has to start on it."
      - Move the manifests out of `/etc/kubernetes/manifests`, wait until `crictl ps` has no etcd, change the volume's `hostPath`, and move them back.

answers:
  - name: new-folder
    passes: true
    run: |
      ssh cp-1 etcdctl --endpoints https://127.0.0.1:2379 --cacert /etc/kubernetes/pki/etcd/ca.crt \
        --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key \
        snapshot save /srv/backup/<<name>>.db

      ssh cp-1 <<'END'
      etcdutl snapshot restore /srv/backup/nightly.db --data-dir /var/lib/etcd-restored --bump-revision 1000000 --mark-compacted

      # Stop the control plane, point etcd at the new folder, and start it again.
      mv /etc/kubernetes/manifests/*.yaml /root
      while pidof -q etcd kube-apiserver; do sleep 1; done
      sed -i 's|path: /var/lib/etcd$|path: /var/lib/etcd-restored|' /root/etcd.yaml
      mv /root/*.yaml /etc/kubernetes/manifests
      END

      until kubectl get --raw /readyz; do sleep 2; done

  - name: in-place-with-the-kubelet-stopped
    passes: true
    run: |
      ssh cp-1 <<'END'
      cd /etc/kubernetes/pki
      ETCDCTL_CACERT=etcd/ca.crt ETCDCTL_CERT=apiserver-etcd-client.crt ETCDCTL_KEY=apiserver-etcd-client.key etcdctl snapshot save /srv/backup/<<name>>.db
      systemctl stop kubelet
      crictl stop --timeout 1 $(crictl ps -q --name 'etcd|kube-apiserver|kube-scheduler|kube-controller')
      mv /var/lib/etcd /var/lib/etcd.old
      etcdutl snapshot restore /srv/backup/nightly.db --data-dir /var/lib/etcd
      systemctl start kubelet
      END
      until k get --raw /readyz; do sleep 2; done

  - name: restored-but-not-used
    fails: [restored]
    run: |
      ssh cp-1 <<'END'
      cd /etc/kubernetes/pki/etcd
      etcdctl --cacert ca.crt --cert peer.crt --key peer.key snapshot save /srv/backup/<<name>>.db
      etcdutl snapshot restore /srv/backup/nightly.db --data-dir /var/lib/etcd-restored
      END

  - name: copied-and-retyped
    fails: [saved, restored]
    run: |
      ssh cp-1 cp /var/lib/etcd/member/snap/db /srv/backup/<<name>>.db
      k create namespace <<team>>
      k create configmap settings -n <<team>> --from-literal currency=EUR --from-literal closing-day=28
      k delete configmap clean-up-report

  - name: old-snapshot-copied
    fails: [saved, restored]
    run: ssh cp-1 cp /srv/backup/nightly.db /srv/backup/<<name>>.db
