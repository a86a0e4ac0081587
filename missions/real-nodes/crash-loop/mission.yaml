format: 1
id: crash-loop
title: Up, down, up, down
summary: Two containers keep restarting. Read how each one ended, and mend the cause.
track: real-nodes
order: 750
domain: troubleshooting
covers: [crash-loop, logs]
exam: true
minutes: 7
needs: [containers]

vars:
  app: [orders, returns, labels]
  typo:
    - {listen: listn, location: location, return: return, wrong: listn, right: listen}
    - {listen: listen, location: locaton, return: return, wrong: locaton, right: location}
    - {listen: listen, location: location, return: retrun, wrong: retrun, right: return}
  memory: [{used: 60, most: 128}, {used: 100, most: 160}, {used: 40, most: 96}]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: workloads.yaml
  - expect:
      all:
        - matches: {of: pods, namespace: depot, selector: app=<<app>>, cel: "object.status.containerStatuses[0].lastState.terminated.exitCode == 1"}
        - matches: {of: pods, namespace: depot, selector: app=indexer, cel: "object.status.containerStatuses[0].lastState.terminated.reason == 'OOMKilled'"}

brief: brief.md
debrief: debrief.md

checks:
  - id: serves
    title: <<app>> stays up, and serves its page
    all:
      - running: {of: deployment/<<app>>, namespace: depot}
      - succeeds:
          of: deployment/<<app>>
          namespace: depot
          script: |
            if [ "$(curl --silent --max-time 3 http://127.0.0.1/)" != "<<app>> is open" ]; then
              echo "<<app>> runs, but does not answer on port 80 with the page from its ConfigMap."
              exit 1
            fi
            echo "<<app>> answers: <<app>> is open."
    hints:
      - "`kubectl logs -n depot deployment/<<app>>` has its last words, with a file and a line."
      - That file comes from the ConfigMap `<<app>>`. After mending it, `kubectl rollout restart` saves the wait.

  - id: indexes
    title: indexer stays up, with a memory limit of <<memory.most>>Mi or less
    all:
      - running: {of: deployment/indexer, namespace: depot}
      - matches:
          of: deployment/indexer
          namespace: depot
          cel: >-
            object.spec.template.spec.containers.all(c, sign(quantity(c.resources.limits.memory)) == 1 &&
            !quantity(c.resources.limits.memory).isGreaterThan(quantity('<<memory.most>>Mi')))
          wanted: a memory limit of <<memory.most>>Mi or less
    hints:
      - Its log just stops. `kubectl describe pod` says who stopped it, under `Last State`.
      - "`kubectl set resources` changes a limit."

rules:
  - id: programs-kept
    title: Both keep their images and commands
    all:
      - unchanged:
          of: deployment/<<app>>
          namespace: depot
          fields: &program [spec.template.spec.containers.image, spec.template.spec.containers.command, spec.template.spec.containers.args]
      - unchanged: {of: deployment/indexer, namespace: depot, fields: *program}

answers:
  - name: config-and-limit
    passes: true
    run: |
      # nginx names the directive that it does not know.
      kubectl logs -n depot deployment/<<app>>
      kubectl get configmap <<app>> -n depot -o yaml | sed 's/<<typo.wrong>> /<<typo.right>> /' | kubectl replace -f -
      kubectl rollout restart deployment <<app>> -n depot   # optional: it spares the back-off

      # Last State: Terminated, Reason: OOMKilled.
      kubectl describe pod -n depot -l app=indexer
      kubectl set resources deployment indexer -n depot --limits memory=<<memory.most>>Mi

  - name: new-config-map-and-tight-limit
    passes: true
    run: |
      k create configmap mended -n depot --from-literal site.conf='server { listen 80; return 200 "<<app>> is open\n"; }'
      k patch deploy <<app>> -n depot -p '{"spec":{"template":{"spec":{"volumes":[{"name":"config","configMap":{"name":"mended"}}]}}}}'
      k set resources deploy indexer -n depot --requests memory=32Mi --limits memory=$((<<memory.used>> + 40))M

  - name: config-emptied
    fails: [serves]
    run: |
      k patch configmap <<app>> -n depot -p '{"data":{"default.conf":""}}'
      k delete pod -n depot -l app=<<app>>
      k set resources deploy indexer -n depot --limits memory=<<memory.most>>Mi

  - name: limit-removed
    fails: [indexes]
    run: |
      k get configmap <<app>> -n depot -o yaml | sed 's/<<typo.wrong>> /<<typo.right>> /' | k replace -f -
      k delete pod -n depot -l app=<<app>>
      k patch deploy indexer -n depot --type json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/resources"}]'

  - name: put-to-sleep
    fails: [serves, indexes, programs-kept]
    run: |
      k patch deploy <<app>> -n depot -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","command":["sleep","365d"]}]}}}}'
      k scale deploy indexer -n depot --replicas 0
