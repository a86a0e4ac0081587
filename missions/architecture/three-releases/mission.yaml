format: 1
id: three-releases
title: Three releases
summary: Install one Helm release, upgrade another, and roll a third back.
track: architecture
order: 350
domain: architecture
covers: [helm-release]
exam: true
minutes: 10
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  repo: [acme, works, depot]
  new: [{name: careers, version: 1.1.0, replicas: 2}, {name: events, version: 1.0.0, replicas: 3}, {name: partners, version: 2.0.0, replicas: 2}]
  old: [blog, handbook, forum]
  broken: [store, support, press]
  newest: [1.4.2, 1.10.0, 1.3.1]
  # The second revision always works, and the fourth never does.
  third: [{tag: 1.27-alpin, good: 2, banner: Spring}, {tag: "1.27", good: 3, banner: Summer}]

setup:
  - charts:
      repo: <<repo>>
      publish: [{from: site}, {from: site, version: 1.1.0}, {from: site, version: 2.0.0}]
  - shell: |
      helm repo add <<repo>> http://charts.example/<<repo>> --force-update
      # The chart is known to be valid, and checking it again takes longer than all the rest.
      release() { helm "$1" "$2" <<repo>>/site --disable-openapi-validation "${@:3}"; }
      release install <<old>> --version 1.0.0 -n writing --create-namespace --set replicaCount=2,banner=Hello &
      release install <<broken>> --version 1.1.0 -n public --create-namespace
      upgrade() { release upgrade <<broken>> --version 1.1.0 -n public --set-string "$1"; }
      upgrade banner=Spring
      upgrade banner=Summer,image.tag=<<third.tag>>
      upgrade banner=Autumn,image.tag=1.72
      wait $!
  - charts:
      repo: <<repo>>
      publish: [{from: site}, {from: site, version: 1.1.0}, {from: site, version: 1.2.0}, {from: site, version: <<newest>>}, {from: site, version: 2.0.0}]
  - expect:
      all:
        - running: {of: deployment/<<old>>, namespace: writing}
        - matches:
            of: pods
            namespace: public
            which: some
            cel: object.status.containerStatuses[0].state.waiting.reason in ['ErrImagePull', 'ImagePullBackOff']

checks:
  - id: installed
    title: <<new.name>> runs version <<new.version>>, with <<new.replicas>> replicas
    all:
      - release: {name: <<new.name>>, namespace: <<new.name>>, chart: site, version: <<new.version>>, values: {replicaCount: <<new.replicas>>}}
      - running: {of: deployment/<<new.name>>, namespace: <<new.name>>}
    hints:
      - Helm takes a value that the chart never reads without a word. `helm show values <<repo>>/site` has the right name.

  - id: upgraded
    title: <<old>> runs the newest 1.x chart, with the values that it had
    discover: [<<newest>>, 2]
    all:
      - release: {name: <<old>>, namespace: writing, chart: site, version: <<newest>>, values: {replicaCount: 2, banner: Hello}, minRevision: 2}
      - running: {of: deployment/<<old>>, namespace: writing}
    hints:
      - "`helm list -A` finds its namespace. Run `helm repo update` before you search."
      - "`helm get values` shows what it must keep. If you lost them, `--revision 1` still has them."

  - id: rolled-back
    title: <<broken>> is back at its latest revision that worked
    discover: [5]
    all:
      - release: {name: <<broken>>, namespace: public, chart: site, version: 1.1.0, values: {banner: <<third.banner>>, image: {tag: "1.27"}}, minRevision: 5}
      - running: {of: deployment/<<broken>>, namespace: public}
    hints:
      - Go through `helm history`, and compare each revision's image with `helm get values --all --revision N`.
      - "`kubectl get replicasets -n public -o wide` shows the images too. The one before the last may be bad as well."

answers:
  - name: step-by-step
    passes: true
    run: |
      helm repo update
      helm install <<new.name>> <<repo>>/site --version <<new.version>> -n <<new.name>> --create-namespace --set replicaCount=<<new.replicas>>

      # `helm list -A` has the namespaces, and `helm search repo <<repo>> --versions` the versions.
      helm upgrade <<old>> <<repo>>/site --version <<newest>> -n writing --reuse-values

      # `helm get values <<broken>> -n public --revision N` shows that <<third.good>> is the last with an image that exists.
      helm rollback <<broken>> <<third.good>> -n public

  - name: value-files-and-a-range
    passes: true
    run: |
      helm repo update <<repo>>
      k create ns <<new.name>>
      echo 'replicaCount: <<new.replicas>>' >new.yaml
      helm upgrade --install <<new.name>> site --repo http://charts.example/<<repo>> --version <<new.version>> -n <<new.name>> -f new.yaml
      helm get values <<old>> -n writing -o yaml >old.yaml
      helm upgrade <<old>> <<repo>>/site --version '^1' -n writing -f old.yaml
      helm rollback <<broken>> 1 -n public
      helm rollback <<broken>> <<third.good>> -n public

  - name: guessed-value-stale-index-and-too-far-back
    fails: [installed, upgraded, rolled-back]
    run: |
      helm install <<new.name>> <<repo>>/site --version <<new.version>> -n <<new.name>> --create-namespace --set replicas=<<new.replicas>>
      helm upgrade <<old>> <<repo>>/site --version '^1' -n writing
      helm rollback <<broken>> 1 -n public

  - name: values-lost-and-mended-with-kubectl
    fails: [upgraded, rolled-back]
    run: |
      helm repo update
      helm install <<new.name>> <<repo>>/site --version <<new.version>> -n <<new.name>> --create-namespace --set replicaCount=<<new.replicas>>
      helm upgrade <<old>> <<repo>>/site --version <<newest>> -n writing --set replicaCount=2
      k set image deploy/<<broken>> -n public site=nginx:1.27

  - name: installed-afresh
    fails: [installed, upgraded, rolled-back]
    run: |
      helm repo update
      helm uninstall <<old>> -n writing
      helm install <<old>> <<repo>>/site --version <<newest>> -n writing --set replicaCount=2,banner=Hello
      helm uninstall <<broken>> -n public
      helm install <<broken>> <<repo>>/site --version 1.1.0 -n public --set banner=<<third.banner>>
