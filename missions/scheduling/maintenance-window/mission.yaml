format: 1
id: maintenance-window
title: The maintenance window
summary: Use one NoExecute taint to evict one workload at once, one after a delay, and one never.
track: scheduling
order: 100
domain: workloads
covers: [no-execute]
minutes: 10

vars:
  stay: [20, 15, 25]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/web, namespace: shop, onEach: [worker-1, worker-2]}
        - running: {of: pod/cache, namespace: shop, onlyOn: [worker-1]}
        - running: {of: pod/agent, namespace: shop, onlyOn: [worker-1]}

lesson: lesson.md
brief: brief.md
debrief: debrief.md

checks:
  - id: tainted
    title: worker-1 has the taint maintenance=true:NoExecute
    tainted: &taint {node: worker-1, taint: "maintenance=true:NoExecute"}
    hints:
      - Do this last. The taint acts on the tolerations that the pods have when it arrives.
      - "`kubectl taint node worker-1 maintenance=true:NoExecute`"

  - id: web-left
    title: web left worker-1 at once, and is Ready elsewhere
    all:
      - evicted: {of: deployment/web, namespace: shop, <<: *taint}
      - placement: {of: deployment/web, namespace: shop, cannot: [worker-1]}
      - running: {of: deployment/web, namespace: shop, notOn: [worker-1]}
    hints:
      - A pod with no matching toleration is evicted at once, and its Deployment replaces it. web needs no change.

  - id: cache-evicted
    title: cache stayed <<stay>> seconds, and was then evicted by the taint
    points: 2
    evicted: {of: pod/cache, namespace: shop, afterSeconds: <<stay>>, <<: *taint}
    hints:
      - See `kubectl explain pod.spec.tolerations.tolerationSeconds`.
      - You can add a toleration to a live pod with `kubectl edit`, as long as you keep those that it has.
      - "Add `{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: <<stay>>}` to cache before you taint the node."

  - id: agent-stayed
    title: agent stayed on worker-1, and can stay for good
    points: 2
    survived: {of: pod/agent, namespace: shop, <<: *taint}
    hints:
      - A large number of seconds is not for good. What does a toleration mean with no `tolerationSeconds` at all?
      - "Add `{key: maintenance, operator: Exists, effect: NoExecute}` to agent before you taint the node."

rules:
  - id: web-kept
    title: web ends with the replica count, image and command that it began with
    unchanged:
      of: deployment/web
      namespace: shop
      fields:
        - spec.replicas
        - spec.template.spec.containers.image
        - spec.template.spec.containers.command
        - spec.template.spec.containers.args

  - id: other-nodes-kept
    title: The other nodes and their taints end as they began
    unchanged: {of: nodes, except: [worker-1], fields: [spec.taints]}

answers:
  - name: append-then-taint
    passes: true
    run: |
      # Tolerations first. A live pod takes new ones, added to those that it has.
      kubectl patch pod cache -n shop --type json --patch '
      - op: add
        path: /spec/tolerations/-
        value: {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: <<stay>>}'

      kubectl patch pod agent -n shop --type json --patch '
      - op: add
        path: /spec/tolerations/-
        value: {key: maintenance, operator: Exists, effect: NoExecute}'

      kubectl taint node worker-1 maintenance=true:NoExecute

  - name: recreated-then-cordoned-and-patched
    passes: true
    run: |
      k taint node worker-1 maintenance=true:NoExecute --dry-run=server
      k delete pod cache agent -n shop
      k run cache -n shop --image nginx:1.27 --overrides '{"spec":{"nodeName":"worker-1","tolerations":[
        {"key":"maintenance","value":"true","effect":"NoExecute","tolerationSeconds":<<stay>>},{"operator":"Exists"}]}}'
      k run agent -n shop --image nginx:1.27 --overrides '{"spec":{"nodeName":"worker-1","tolerations":[{"operator":"Exists"}]}}'
      k wait pod cache agent -n shop --for condition=Ready
      k cordon worker-1
      k patch node worker-1 -p '{"spec":{"taints":[{"key":"maintenance","value":"true","effect":"NoExecute"}]}}'
      k delete pod cache agent -n shop --dry-run=server
      k drain worker-1 --force --ignore-daemonsets --dry-run=server

  - name: called-off-and-begun-again
    passes: true
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent
      tolerate cache ',"tolerationSeconds":600'
      k taint node worker-1 maintenance=true:NoExecute
      k taint node worker-1 maintenance-
      k patch pod cache -n shop --type json -p '[{"op":"replace","path":"/spec/tolerations/2/tolerationSeconds","value":<<stay>>}]'
      k taint node worker-1 maintenance=true:NoExecute

  - name: tainted-first-and-recreated
    fails: [cache-evicted, agent-stayed]
    run: |
      k taint node worker-1 maintenance=true:NoExecute
      k wait pod cache agent -n shop --for delete
      k run cache -n shop --image nginx:1.27 --overrides '{"spec":{"nodeName":"worker-1","tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":<<stay>>}]}}'
      k run agent -n shop --image nginx:1.27 --overrides '{"spec":{"nodeName":"worker-1","tolerations":[{"operator":"Exists"}]}}'

  - name: wrong-numbers
    fails: [cache-evicted, agent-stayed]
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent ',"tolerationSeconds":999999999'
      tolerate cache ',"tolerationSeconds":2'
      k taint node worker-1 maintenance=true:NoExecute
      k wait pod cache -n shop --for delete

  - name: unlimited-match-listed-first
    fails: [cache-evicted]
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent
      tolerate cache
      tolerate cache ',"tolerationSeconds":<<stay>>'
      k taint node worker-1 maintenance=true:NoExecute

  - name: cache-deleted-by-hand
    fails: [cache-evicted]
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent
      tolerate cache ',"tolerationSeconds":<<stay>>'
      k taint node worker-1 maintenance=true:NoExecute
      sleep $((<<stay>> - 3))
      k delete pod cache -n shop --as system:serviceaccount:kube-system:node-controller

  - name: seconds-edited-during-the-countdown
    fails: [cache-evicted]
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent
      tolerate cache ',"tolerationSeconds":600'
      k taint node worker-1 maintenance=true:NoExecute
      k wait pod -n shop -l app=web --field-selector spec.nodeName=worker-1 --for delete
      k patch pod cache -n shop --type json -p '[{"op":"replace","path":"/spec/tolerations/2/tolerationSeconds","value":<<stay>>}]'

  - name: second-taint-takes-cache
    fails: [cache-evicted]
    run: |
      k patch pod agent -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
      k patch pod cache -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute","tolerationSeconds":<<stay>>}}]'
      k taint node worker-1 maintenance=true:NoExecute
      k taint node worker-1 hurry=true:NoExecute

  - name: taint-removed-early
    fails: [tainted, web-left, cache-evicted, agent-stayed]
    run: |
      tolerate() { k patch pod "$1" -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"maintenance","operator":"Exists","effect":"NoExecute"'"$2"'}}]'; }
      tolerate agent
      tolerate cache ',"tolerationSeconds":<<stay>>'
      k taint node worker-1 maintenance=true:NoExecute
      k taint node worker-1 maintenance-

  - name: drained-first
    fails: [web-left, cache-evicted]
    run: |
      k patch pod agent -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
      k drain worker-1 --force --ignore-daemonsets --pod-selector 'app!=agent'
      k taint node worker-1 maintenance=true:NoExecute

  - name: web-tolerates
    fails: [web-left, cache-evicted]
    run: |
      k patch pod agent -n shop --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
      k patch deploy web -n shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"maintenance","operator":"Exists"}]}}}}'
      k rollout status deploy web -n shop
      k taint node worker-1 maintenance=true:NoExecute

  - name: no-schedule
    fails: [tainted, web-left, cache-evicted, agent-stayed]
    run: |
      k taint node worker-1 maintenance=true:NoSchedule
      k delete pod -n shop -l 'app!=agent' --field-selector spec.nodeName=worker-1

  - name: namespace-deleted
    fails: [web-left, cache-evicted, agent-stayed, web-kept]
    run: |
      k delete namespace shop
      k taint node worker-1 maintenance=true:NoExecute
