format: 1
id: heavy-hitters
title: Who is using it all?
summary: Find the pods and the node that use the most, which are not those that ask for the most.
track: troubleshooting
order: 680
domain: troubleshooting
covers: [top]
exam: true
minutes: 5
brief: brief.md
debrief: debrief.md

vars:
  rank:
    - {a: train, b: ingest, c: rollup, d: export}
    - {a: export, b: rollup, c: train, d: ingest}
    - {a: ingest, b: train, c: rollup, d: export}

images:
  - name: registry.example.com/data/runner
    tags: ["5"]
    usage:
      - {pods: notebook, cpu: 900m, memory: 1000Mi}
      - {pods: dashboard, cpu: 20m, memory: 700Mi}
      - {pods: <<rank.a>>, cpu: 610m, memory: 90Mi}
      - {pods: <<rank.b>>, cpu: 280m, memory: 2500Mi}
      - {pods: <<rank.c>>, cpu: 95m, memory: 900Mi}
      - {pods: <<rank.d>>, cpu: 40m, memory: 450Mi}

setup:
  - apply: pods.yaml
  - expect:
      matches: {of: pods, namespace: "*", selector: "tier in (batch, interactive)", manifest: {status: {phase: Running}}}

checks:
  - id: cpu
    title: cpu.txt names the batch pod that uses the most CPU
    file:
      path: cpu.txt
      lists: {top: {of: pods, namespace: "*", selector: tier=batch, by: cpu}}
    hints:
      - "`kubectl top pods` takes `-A`, `-l` and `--sort-by`."

  - id: memory
    title: memory.txt names the 3 pods of analytics that use the most memory, in order
    file:
      path: memory.txt
      lines: {top: {of: pods, namespace: analytics, by: memory, first: 3}}
    hints:
      - "`--no-headers`, `head` and `awk '{print $1}'` turn a table into a list of names."

  - id: node
    title: node.txt names the node that uses the most memory
    file:
      path: node.txt
      lists: {top: {of: nodes, by: memory}}
    hints:
      - "`kubectl describe node` shows what is requested. `kubectl top nodes` shows what is used."

rules:
  - id: pods-kept
    title: The pods are left running
    all:
      - undisturbed: {of: pod/ingest, namespace: analytics}
      - undisturbed: {of: pod/rollup, namespace: analytics}
      - undisturbed: {of: pod/export, namespace: analytics}
      - undisturbed: {of: pod/dashboard, namespace: analytics}
      - undisturbed: {of: pod/train, namespace: research}
      - undisturbed: {of: pod/notebook, namespace: research}

answers:
  - name: sorted-by-kubectl
    passes: true
    run: |
      # With -A the first column is the namespace.
      kubectl top pods -A -l tier=batch --sort-by cpu --no-headers | awk 'NR == 1 {print $2}' > cpu.txt
      kubectl top pods -n analytics --sort-by memory --no-headers | awk 'NR <= 3 {print $1}' > memory.txt
      kubectl top nodes --sort-by memory --no-headers | awk 'NR == 1 {print $1}' > node.txt

  - name: read-and-typed
    passes: true
    run: |
      echo pod/<<rank.a>> > cpu.txt
      k top pods -n analytics --no-headers | sort -k3 -nr | head -3 | cut -d' ' -f1 > memory.txt
      printf %s "$(k top nodes --no-headers | sort -k4 -n | tail -1 | cut -d' ' -f1)" > node.txt

  - name: label-forgotten-and-order-reversed
    fails: [cpu, memory]
    run: |
      k top pods -A --sort-by cpu --no-headers | awk 'NR == 1 {print $2}' > cpu.txt
      k top pods -n analytics --sort-by memory --no-headers | awk 'NR <= 3 {print $1}' | tac > memory.txt
      k top nodes --sort-by memory --no-headers | awk 'NR == 1 {print $1}' > node.txt

  - name: by-requests
    fails: [cpu, memory, node]
    run: |
      echo rollup > cpu.txt
      printf '%s\n' export dashboard rollup > memory.txt
      echo cp-1 > node.txt

  - name: every-name-and-the-culprit-deleted
    fails: [cpu, memory, node, pods-kept]
    run: |
      k get pods -A -l tier=batch -o name > cpu.txt
      k get pods -n analytics -o name > memory.txt
      k get nodes -o name > node.txt
      k delete pod notebook -n research --now
