format: 1
id: look-inside
title: Nothing in the log
summary: A pod is stuck and silent. Go inside, find out why, and free it without a restart.
track: real-nodes
order: 760
domain: troubleshooting
covers: [exec]
exam: true
minutes: 6
needs: [containers]

vars:
  pod: [printer, mailer, scanner]
  port: [7412, 9321, 6180]
  job: [job-1043, job-1045, job-1042]

nodes:
  - {name: cp-1, role: control-plane}

setup:
  - node: {name: cp-1, untaint: [node-role.kubernetes.io/control-plane]}
  - apply: pod.yaml
  # In the volume, so that the pod's spec gives nothing away and a reboot of the node loses nothing.
  - run:
      of: pod/<<pod>>
      namespace: office
      container: worker
      script: |
        cd /var/spool
        mkdir queue pages
        for n in 1041 1042 1043 1044 1045 1046; do echo waiting >queue/job-$n; done
        echo locked >queue/<<job>>
        printf 'queue: /var/spool/queue\nstuck on: <<job>>\n' >pages/status
        echo 'exec httpd -f -p 127.0.0.1:<<port>> -h /var/spool/pages' >start
        until wget -q -O /dev/null http://127.0.0.1:<<port>>/status; do sleep 1; done
  - expect:
      matches: {of: pod/<<pod>>, namespace: office, manifest: {status: {conditions: [{type: Ready, status: "False"}]}}}

brief: brief.md
debrief: debrief.md

checks:
  - id: port
    title: port.txt has the status page's port
    file: {path: port.txt, pattern: '\A\s*(127\.0\.0\.1:)?<<port>>\s*\z'}
    hints:
      - "`kubectl exec -n office <<pod>> -c worker -- netstat -ltn`"

  - id: job
    title: job.txt names the stuck job
    file: {path: job.txt, pattern: '\A\s*(stuck on: )?<<job>>\s*\z'}
    hints:
      - The container has `wget`. `-O -` prints the page.

  - id: freed
    title: <<pod>> is Ready, and has lost only the stuck job
    points: 2
    succeeds:
      of: pod/<<pod>>
      namespace: office
      container: worker
      script: |
        fail() { echo "$*"; exit 1; }
        cd /var/spool/queue 2>/dev/null || fail "The queue is gone."
        [ -e <<job>> ] && fail "The stuck job is still in the queue."
        for n in 1041 1042 1043 1044 1045 1046; do
          [ job-$n = <<job>> ] || [ -e job-$n ] || fail "job-$n is gone, and it was not stuck."
        done
        echo "The stuck job is gone, and the other five are waiting."
    hints:
      - The status page also says where the queue is. Only one of the pod's containers has that folder.

rules:
  - id: pod-kept
    title: <<pod>> is the pod that was there at the start
    undisturbed: {of: pod/<<pod>>, namespace: office}

answers:
  - name: netstat-and-wget
    passes: true
    run: |
      kubectl exec -n office <<pod>> -c worker -- netstat -ltn   # optional: it only looks
      echo <<port>> >port.txt

      kubectl exec -n office <<pod>> -c worker -- wget -q -O - http://127.0.0.1:<<port>>/status   # optional: it only looks
      echo <<job>> >job.txt

      kubectl exec -n office <<pod>> -c worker -- rm /var/spool/queue/<<job>>

  - name: ps-and-the-other-container
    passes: true
    run: |
      k exec -n office <<pod>> -c worker -- ps | grep -o '127.0.0.1:[0-9]*' >port.txt
      k exec -n office <<pod>> -c front -- curl -s "http://$(cat port.txt)/status" | sed -n 's/stuck on: //p' >job.txt
      k exec -n office <<pod>> -c worker -- mv "/var/spool/queue/$(cat job.txt)" /tmp

  - name: queue-emptied
    fails: [freed]
    run: |
      echo <<port>> >port.txt
      echo <<job>> >job.txt
      k exec -n office <<pod>> -c worker -- sh -c 'rm /var/spool/queue/*'

  - name: everything-listed
    fails: [port, job]
    run: |
      k exec -n office <<pod>> -c worker -- netstat -ltn >port.txt
      k exec -n office <<pod>> -c worker -- ls /var/spool/queue >job.txt
      k exec -n office <<pod>> -c worker -- rm /var/spool/queue/<<job>>

  - name: pod-replaced
    fails: [port, job, freed, pod-kept]
    run: k get pod <<pod>> -n office -o yaml | k replace --force -f -
