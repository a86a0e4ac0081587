format: 1
id: render-chart
title: A chart, as plain YAML
summary: Render one version of a Helm chart to a file, without its CRD.
track: architecture
order: 360
domain: architecture
covers: [helm-template]
exam: true
minutes: 6
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  repo: [vendor, tools, upstream]
  name: [nightly, vault, keeper]
  ns: [backups, platform, safety]
  replicas: [2, 3, 4]
  switch: [installCRDs, createDefinitions, bundleTypes]
  chart: [{version: 0.9.1, app: 3.2.0}, {version: 0.8.0, app: 3.1.4}, {version: 0.9.3, app: 3.2.6}]

setup:
  - apply: cluster.yaml
  - charts:
      repo: <<repo>>
      publish:
        - {from: chart}
        - {from: chart, version: 0.9.1, appVersion: 3.2.0}
        - {from: chart, version: 0.9.3, appVersion: 3.2.6}
        - {from: chart, version: 1.0.0, appVersion: 4.0.1}
  - shell: |
      helm repo add <<repo>> http://charts.example/<<repo>> --force-update

checks:
  - id: rendered
    title: archiver.yaml is version <<chart.version>>, for the release <<name>> in <<ns>>
    discover: [<<name>>-controller, archiver-<<chart.version>>]
    file:
      path: archiver.yaml
      documents:
        - kind: Deployment
          manifest:
            metadata: {name: <<name>>-controller, namespace: <<ns>>, labels: {helm.sh/chart: archiver-<<chart.version>>}}
    hints:
      - "`helm template NAME CHART` takes `--version` and `--namespace`."

  - id: values
    title: It has <<replicas>> replicas, and the metrics Service
    file:
      path: archiver.yaml
      documents:
        - {kind: Deployment, manifest: {spec: {replicas: <<replicas>>}}}
        - {kind: Service}
    hints:
      - "`helm show values` has the names. A nested one is set as `--set outer.inner=VALUE`."

  - id: no-crd
    title: It has the Deployment, and no CustomResourceDefinition
    file:
      path: archiver.yaml
      documents:
        - {kind: Deployment}
        - {kind: CustomResourceDefinition, which: none}
    hints:
      - Look at the `# Source:` line above the CRD. It is a template, so one of the chart's values controls it.

  - id: app-version
    title: app-version.txt has that chart's application version
    file: {path: app-version.txt, pattern: '\A\s*"?v?\Q<<chart.app>>\E"?\s*\z'}
    hints:
      - "`helm search repo <<repo>> --versions` has a column for it."

rules:
  - id: not-installed
    title: The release is not installed
    all:
      - release: {name: <<name>>, namespace: <<ns>>, status: uninstalled}
      - matches: {of: deployments, namespace: <<ns>>, which: none}

answers:
  - name: with-set
    passes: true
    run: |
      # `helm show values <<repo>>/archiver --version <<chart.version>>` has the names.
      helm template <<name>> <<repo>>/archiver --version <<chart.version>> -n <<ns>> \
        --set controller.replicas=<<replicas>> --set metrics.enabled=true --set <<switch>>=false > ~/archiver.yaml

      helm show chart <<repo>>/archiver --version <<chart.version>> | sed -n 's/^appVersion: //p' > ~/app-version.txt

  - name: pulled-with-a-value-file
    passes: true
    run: |
      helm pull <<repo>>/archiver --version <<chart.version>> --untar --untardir pulled
      printf '%s\n' 'controller: {replicas: <<replicas>>}' 'metrics: {enabled: true}' >values.yaml
      helm template <<name>> pulled/archiver --namespace <<ns>> -f values.yaml -s templates/metrics.yaml -s templates/deployment.yaml >archiver.yaml
      echo <<chart.app>> >app-version.txt

  - name: skip-crds-and-the-charts-version
    fails: [no-crd, app-version]
    run: |
      helm template <<name>> <<repo>>/archiver --version <<chart.version>> -n <<ns>> --set controller.replicas=<<replicas>>,metrics.enabled=true --skip-crds >archiver.yaml
      echo <<chart.version>> >app-version.txt

  - name: newest-with-guessed-values
    fails: [rendered, values, app-version]
    run: |
      helm template <<name>> <<repo>>/archiver -n <<ns>> --set replicas=<<replicas>>,metrics.enabled=true,<<switch>>=false >archiver.yaml
      helm search repo <<repo>> --versions >app-version.txt

  - name: installed-to-get-the-manifest
    fails: [not-installed]
    run: |
      helm install <<name>> <<repo>>/archiver --version <<chart.version>> -n <<ns>> --set controller.replicas=<<replicas>>,metrics.enabled=true,<<switch>>=false
      helm get manifest <<name>> -n <<ns>> >archiver.yaml
      echo <<chart.app>> >app-version.txt
