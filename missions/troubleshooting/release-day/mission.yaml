format: 1
id: release-day
title: Release day
summary: Two workloads have their nodes, and neither has started a container.
track: troubleshooting
order: 601
domain: troubleshooting
covers: [will-not-start]
exam: true
minutes: 6
brief: brief.md
debrief: debrief.md

vars:
  fault:
    - {repository: shop/storefront, tag: v2.4.1, policy: IfNotPresent}
    - {repository: shop/store-front, tag: 2.4.1, policy: IfNotPresent}
    - {repository: shop/storefront, tag: 2.4.1, policy: Never}
  cache: ["redis:7.2-apline", "reddis:7.2-alpine"]

images:
  - {name: registry.example.com/shop/storefront, like: nginx, tags: [2.3.0, 2.4.1, latest]}

setup:
  - apply: workloads.yaml
  - expect:
      matches:
        of: pods
        namespace: shop
        cel: object.status.containerStatuses.all(c, c.state.waiting.reason in ['ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull'])

checks:
  - id: storefront
    title: storefront is Ready, with version 2.4.1
    running: {of: deployment/storefront, namespace: shop, image: "registry.example.com/shop/storefront:2.4.1"}
    hints:
      - "`kubectl describe pod -n shop -l app=storefront` ends with what the kubelet tried, and what it was told."
      - Compare the image with the task's, letter by letter. If they agree, is the kubelet allowed to pull it?

  - id: cache
    title: cache is Ready, with redis:7.2-alpine
    running: {of: statefulset/cache, namespace: shop, image: "redis:7.2-alpine"}
    hints:
      - After you mend the template, look at which image `cache-0` has.
      - A StatefulSet waits for a pod to be Ready before it goes on, even when going on would mend that pod.

rules:
  - id: sizes-kept
    title: Both keep their replica counts
    all:
      - unchanged: {of: deployment/storefront, namespace: shop, fields: [spec.replicas]}
      - unchanged: {of: statefulset/cache, namespace: shop, fields: [spec.replicas]}

answers:
  - name: templates-mended
    passes: true
    run: |
      kubectl get events -n shop --field-selector type=Warning

      kubectl patch deployment storefront -n shop --patch '
      spec:
        template:
          spec:
            containers:
              - name: storefront
                image: registry.example.com/shop/storefront:2.4.1
                imagePullPolicy: IfNotPresent'

      kubectl set image statefulset cache -n shop cache=redis:7.2-alpine
      kubectl wait statefulset cache -n shop --for 'jsonpath={.status.observedGeneration}=2' --timeout 10s   # optional
      # The StatefulSet will not replace a pod that has never been Ready.
      kubectl delete pod cache-0 -n shop

  - name: made-again
    passes: true
    run: |
      k get deploy storefront -n shop -o json | jq '.spec.template.spec.containers[0] += {image: "registry.example.com/shop/storefront:2.4.1", imagePullPolicy: "Always"}' | k replace -f -
      k get sts cache -n shop -o json | jq '.spec.template.spec.containers[0].image = "docker.io/library/redis:7.2-alpine"' | k replace --force --cascade=foreground -f -

  - name: stuck-pod-left
    fails: [cache]
    run: |
      k patch deploy storefront -n shop -p 'spec: {template: {spec: {containers: [{name: storefront, image: "registry.example.com/shop/storefront:2.4.1", imagePullPolicy: Always}]}}}'
      k set image sts cache -n shop cache=redis:7.2-alpine

  - name: any-tag-and-only-the-pod
    fails: [storefront, cache]
    run: |
      k patch deploy storefront -n shop -p 'spec: {template: {spec: {containers: [{name: storefront, image: registry.example.com/shop/storefront, imagePullPolicy: Always}]}}}'
      k set image pod cache-0 -n shop cache=redis:7.2-alpine

  - name: scaled-to-nothing
    fails: [storefront, cache, sizes-kept]
    run: k scale -n shop deploy/storefront sts/cache --replicas 0
