format: 1
id: static-pod
title: A pod with no scheduler
summary: Have a node's kubelet run a pod by itself, from a file.
track: real-nodes
order: 710
domain: workloads
covers: [static-pod]
exam: true
minutes: 6
needs: [containers, node-shell]

vars:
  name: [beacon, pilot, lookout]
  node: [worker-1, worker-2]

brief: brief.md
debrief: debrief.md

checks:
  - id: static
    title: The kubelet of <<node>> runs <<name>> from a file
    points: 2
    # The runtime has the kubelet's own word for where a pod came from. An annotation in the API can be forged.
    succeeds:
      of: node/<<node>>
      withinSeconds: 25
      script: |
        fail() { echo "$*"; exit 1; }
        systemctl is-active --quiet kubelet || fail "The kubelet on <<node>> is not running."
        pod=$(crictl pods --namespace '^default$' --name '^<<name>>-<<node>>$' --state ready --output json |
          jq -r 'first(.items[] | select(.annotations["kubernetes.io/config.source"] == "file") | .id)')
        [ "$pod" ] || fail "The kubelet on <<node>> runs no static pod named <<name>> in the namespace default."
        [ "$(crictl ps --pod "$pod" --state running --quiet)" ] || fail "<<name>> has no running container."
        # The pod outlives its file by some seconds.
        folder=$(sed -n 's/^staticPodPath: *//p' /var/lib/kubelet/config.yaml | tr -d "\"'")
        grep -Rqsw --exclude '.*' <<name>> "$folder" || fail "No file in the kubelet's staticPodPath has <<name>> any more."
        echo "The kubelet on <<node>> runs <<name>> from a file."
    hints:
      - "`ssh <<node>>`, and look for `staticPodPath` in `/var/lib/kubelet/config.yaml`."
      - "`kubectl run <<name>> --image nginx:1.27 --dry-run=client -o yaml` writes a manifest for you. It belongs in that folder on <<node>>."

  - id: mirrored
    title: The API shows it as <<name>>-<<node>>, Ready with the image nginx:1.27
    discover: [<<name>>-<<node>>]
    running: {of: pod/<<name>>-<<node>>, onlyOn: [<<node>>], image: "nginx:1.27"}
    hints:
      - The kubelet adds the node's name by itself. If the pod does not appear, `journalctl -u kubelet` on the node says why.

rules:
  - id: nodes-kept
    title: No node ends cordoned, removed or added
    unchanged: {of: nodes, fields: [spec.unschedulable]}

answers:
  - name: generated-and-piped
    passes: true
    run: |
      # Where does this kubelet look?
      ssh <<node>> grep staticPodPath /var/lib/kubelet/config.yaml

      kubectl run <<name>> --image nginx:1.27 --dry-run=client -o yaml |
        ssh <<node>> 'cat >/etc/kubernetes/manifests/<<name>>.yaml'

  - name: json-in-another-folder
    passes: true
    run: |
      ssh <<node>> <<'END'
      mkdir /srv/pods
      echo '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"<<name>>"},"spec":{"containers":[{"name":"c","image":"docker.io/library/nginx:1.27"}]}}' >/srv/pods/a.json
      sudo sed -i 's|^staticPodPath:.*|staticPodPath: /srv/pods|' /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
      END

  - name: ordinary-pod-in-disguise
    fails: [static]
    run: |
      k run <<name>>-<<node>> --image nginx:1.27 --annotations kubernetes.io/config.source=file --overrides '{"spec":{"nodeName":"<<node>>"}}'

  - name: wrong-node
    fails: [static, mirrored]
    run: k run <<name>> --image nginx:1.27 --dry-run=client -o yaml | ssh cp-1 'cat >/etc/kubernetes/manifests/a.yaml'

  - name: wrong-image
    fails: [mirrored]
    run: k run <<name>> --image nginx:alpine --dry-run=client -o yaml | ssh <<node>> 'cat >/etc/kubernetes/manifests/a.yaml'

  - name: file-removed-again
    fails: [static, mirrored]
    run: |
      k run <<name>> --image nginx:1.27 --dry-run=client -o yaml | ssh <<node>> 'cat >/etc/kubernetes/manifests/a.yaml'
      k wait pod <<name>>-<<node>> --for create --timeout 2m
      k wait pod <<name>>-<<node>> --for condition=Ready --timeout 2m
      ssh <<node>> rm /etc/kubernetes/manifests/a.yaml
