format: 1
id: paper-trail
title: What happened last night
summary: The evidence is in a second container, in one that has gone, and in one pod of three.
track: troubleshooting
order: 690
domain: troubleshooting
covers: [logs]
exam: true
minutes: 6
brief: brief.md
debrief: debrief.md

vars:
  level: [ERROR, WARN]
  cause: [ledger.lock, journal.tmp]
  sale: [{id: S-4417, till: till-2}, {id: S-9052, till: till-0}, {id: S-1268, till: till-1}]

images:
  - name: registry.example.com/pay/proxy
    tags: ["1.8"]
    script: |
      echo "INFO proxy is listening on :8443"
      echo "WARN a client offered TLS 1.1"
      echo "ERROR the upstream closed a connection early"
      listen 8443
  - name: registry.example.com/pay/cards
    tags: ["6.2"]
    script: |
      echo "INFO cards is listening on :8080"
      echo "WARN the bank took 2900 ms to answer"
      echo "ERROR payment 7731 was declined: the bank did not answer"
      echo "INFO payment 7731 was sent again after an error"
      for n in $(seq 7732 7750); do echo "INFO payment $n was accepted"; done
      echo "ERROR payment 7751 was declined: the card has expired"
      echo "INFO a warning was sent to the card's holder"
      echo "WARN 80 of 100 connections are in use"
      listen 8080
  - name: registry.example.com/pay/settle
    tags: ["2.3"]
    script: |
      echo "INFO settle is starting"
      if [ ! -f /work/<<cause>> ]; then
        touch /work/<<cause>>
        echo "INFO reading 214 payments"
        echo "FATAL could not write /work/<<cause>>: the disk is full"
        exit 2
      fi
      echo "INFO recovered, and waiting for the next batch"
      listen 9090
  - name: registry.example.com/pay/till
    tags: ["1.1"]
    script: |
      if [ "$(hostname)" = <<sale.till>> ]; then echo "INFO sale <<sale.id>> was refunded"; else echo "INFO sale <<sale.id>> was looked up"; fi
      for n in $(seq 20 45); do echo "INFO sale S-30$n was paid"; done
      echo "INFO sale S-3031 was refunded"
      listen 8080

setup:
  - apply: payments.yaml
  - expect:
      all:
        - running: {of: pod/gateway, namespace: payments}
        - running: {of: statefulset/till, namespace: payments}
        - matches: {of: pod/settle, namespace: payments, manifest: {status: {containerStatuses: [{restartCount: 1, ready: true}]}}}

checks:
  - id: filtered
    title: cards.log has just the <<level>> lines of the container cards
    file:
      path: cards.log
      lines: {logs: {of: pod/gateway, namespace: payments, container: cards, matching: "^<<level>>"}}
    hints:
      - Without `-c`, you get the pod's first container. Filter with `grep`, and mind the case.

  - id: previous
    title: crash.log has the log of the run of settle that crashed
    file:
      path: crash.log
      lines: {logs: {of: pod/settle, namespace: payments, previous: true}}
    hints:
      - "`kubectl logs` shows the container that runs now. `kubectl logs --help` has a flag for the one before it."

  - id: which
    title: till.txt names the pod that refunded the sale <<sale.id>>
    file:
      path: till.txt
      lists: {select: {of: pod/<<sale.till>>, namespace: payments}}
    discover: [<<sale.till>>]
    hints:
      - "`-l` reads several pods and `--prefix` says which is which. With `-l`, you get only the last 10 lines of each unless you add `--tail -1`."

rules:
  - id: pods-kept
    title: The pods are left running
    all:
      - undisturbed: {of: pod/gateway, namespace: payments}
      - undisturbed: {of: pod/settle, namespace: payments}
      - undisturbed: {of: statefulset/till, namespace: payments}

answers:
  - name: three-flags
    passes: true
    run: |
      kubectl logs gateway -n payments -c cards | grep <<level>> > cards.log
      kubectl logs settle -n payments --previous > crash.log

      # A selector cuts each log to 10 lines, unless --tail says otherwise.
      kubectl logs -n payments -l app=till --prefix --tail -1 | grep '<<sale.id>> was refunded' | cut -d/ -f2 > till.txt

  - name: pod-by-pod
    passes: true
    run: |
      k logs -n payments gateway cards | awk '$1 == "<<level>>"' > cards.log
      k logs -n payments pod/settle -p | tee crash.log
      for pod in $(k get pods -n payments -l app=till -o name); do
        if k logs -n payments $pod | grep '<<sale.id>>.*refunded'; then echo $pod > till.txt; fi
      done

  - name: default-container-and-current-run
    fails: [filtered, previous]
    run: |
      k logs gateway -n payments | grep <<level>> > cards.log
      k logs settle -n payments > crash.log
      echo <<sale.till>> > till.txt

  - name: too-much
    fails: [filtered, which]
    run: |
      k logs gateway -n payments -c cards | grep -i <<level>> > cards.log
      k logs settle -n payments -p > crash.log
      k logs -n payments -l app=till --prefix --tail -1 | grep <<sale.id>> | cut -d/ -f2 > till.txt

  - name: evidence-destroyed
    fails: [filtered, previous, which, pods-kept]
    run: |
      k delete pod settle -n payments --now
      touch cards.log crash.log till.txt
