format: 1
id: sights
title: Something of everything
domain: workloads
brief: brief.md
nodes:
  - {name: cp-1, role: control-plane}
  - {name: worker-1, zone: east, labels: {disk: ssd}, taints: ["spot:PreferNoSchedule"]}
  - {name: worker-2, zone: west}
  - {name: worker-3, zone: west, taints: ["gpu=true:NoSchedule"]}
setup:
  - node: {name: worker-1, cordon: true}
  - apply: objects.yaml
  - expect:
      all:
        - running: {of: deployment/web, onlyOn: [worker-2]}
        - running: {of: deployment/cache, onlyOn: [worker-2]}
        - running: {of: pod/keeper}
        - running: {of: pod/bare}
  - node: {name: worker-1, cordon: false}
