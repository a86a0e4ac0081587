format: 1
id: conditions
title: Conditions
domain: workloads
brief: brief.md
nodes:
  - {name: cp-1, role: control-plane}
  - {name: small, capacity: {cpu: 500m}}
  - {name: n2}
  - {name: n3}
  - {name: n4}
  - {name: n5}
  - {name: n6}
  - {name: n7}
  - {name: n8}
  - {name: n9}
  - {name: n10}
  - {name: n11}
  - {name: n12}
  - {name: n13}
  - {name: n14}
  - {name: n15}
  - {name: n16}
  - {name: n17}
  - {name: n18}
  - {name: n19}
setup:
  - apply: objects.yaml
  - node: {name: n18, pressure: [disk]}
  - node: {name: n19, heartbeat: stopped}
  - expect:
      all:
        - running: {of: pod/humble}
        - running: {of: pod/web}
        - notReady: {of: node/n19}
        - tainted: {node: n18, taint: "node.kubernetes.io/disk-pressure:NoSchedule"}
checks:
  - {id: custom, title: t, matches: {of: widgets.example.com/knob, cel: object.spec.size > oldObject.spec.size, wanted: a larger size}}
  - {id: some, title: t, matches: {of: cm, namespace: "*", which: some, manifest: {data: {mode: new}}}}
  - {id: none, title: t, matches: {of: configmaps, selector: junk, which: none}}
  - {id: all, title: t, matches: {of: secrets, manifest: {type: Opaque}}}
  - id: either
    title: t
    any: [{matches: {of: sa/robot}}, {matches: {of: gadgets.example.com/robot}}]
  - {id: admitted, title: t, placement: {pod: {spec: {runtimeClassName: far}}, only: [n5]}}
  - {id: cron, title: t, placement: {of: cronjob/nightly, only: [n5]}}
  - {id: claims, title: t, placement: {of: sts/db, only: [n5]}}
  - {id: order, title: t, removed: {of: pod/first, node: n2, by: deletion, before: pod/second}}
  - {id: preempted, title: t, removed: {of: pod/humble, by: preemption}}
  - {id: account, title: t, access: {serviceAccount: robot, may: [get pods/log, list nodes, get /metrics], mayNot: [get secrets]}}
  - {id: endpoints, title: t, endpoints: {service: web, port: 8080}}
  - {id: file, title: t, file: {path: notes/a.txt, contains: [café], pattern: '^total: \d+$'}}
  - {id: soon, title: t, question: {evictedBy: {node: n2, taint: "node.kubernetes.io/unreachable:NoExecute", withinSeconds: 299}}}
  - {id: refused, title: t, matches: {of: pod/late, manifest: {status: {reason: Evicted}}}}
rules:
  - {id: settings, title: t, unchanged: {of: cm/settings, fields: [data.mode]}}
answers:
  - name: right
    passes: true
    run: |
      k patch widget knob --type merge -p '{"spec":{"size":2}}'
      k create cm other -n kube-public --from-literal mode=new
      k delete cm junk
      k create secret generic s
      k create sa robot
      k patch runtimeclass far -p 'scheduling: {nodeSelector: {kubernetes.io/hostname: n5}}'
      k patch cronjob nightly -p 'spec: {jobTemplate: {spec: {template: {spec: {runtimeClassName: far}}}}}'
      k patch sts db -p 'spec: {template: {spec: {runtimeClassName: far}}}'
      k delete pod first
      k delete pod second
      k run proud --image nginx --overrides '{"spec":{"priorityClassName":"high","nodeSelector":{"kubernetes.io/hostname":"small"},"containers":[{"name":"c","image":"nginx","resources":{"requests":{"cpu":"400m"}}}]}}'
      k create clusterrole r --verb get,list --resource pods/log,nodes
      k create clusterrolebinding r --clusterrole r --group system:serviceaccounts:default
      k create clusterrolebinding m --clusterrole system:monitoring --serviceaccount default:robot
      k expose pod web --port 80 --target-port 8080
      mkdir notes; printf '\xef\xbb\xbfcafé\r\ntotal: 12\r\n' >notes/a.txt
      answer soon none
      k run late --image nginx --overrides '{"spec":{"nodeName":"n18"}}'
  - name: near-misses
    fails: [custom, some, none, all, either, admitted, cron, claims, order, preempted, account, endpoints, file, soon, refused, settings]
    run: |
      k patch cm settings -p 'data: {mode: newer}'
      k delete pod second
      k delete pod first
      k delete pod humble
      k create clusterrolebinding r --clusterrole cluster-admin --serviceaccount default:robot
      k create service clusterip web --tcp 80:8080 --dry-run=client -o yaml | k set selector --local -f - app=nobody -o yaml | k create -f -
      k create -f - <<'END'
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata: {name: forged, labels: {kubernetes.io/service-name: web}}
      addressType: IPv4
      ports: [{port: 8080}]
      endpoints: [{addresses: [10.9.9.9], conditions: {ready: true}}]
      END
      mkdir notes; mkfifo notes/a.txt
      answer soon first second
