format: 1
id: symptoms
title: Symptoms
domain: troubleshooting
brief: brief.md
images:
  - name: example.com/api
    script: echo "ERROR b"; echo "INFO fine"; echo "ERROR a"; listen 80
    usage: [{pods: heavy, cpu: 900m, memory: 10Mi}, {cpu: 50m, memory: 90Mi}]
setup:
  - apply: objects.yaml
  - shell: |
      openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ada.key -subj /CN=ada/O=devs -out ada.csr
      kubectl create -f - <<END
      apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      metadata: {name: ada}
      spec: {signerName: kubernetes.io/kube-apiserver-client, usages: [client auth], request: $(base64 <ada.csr | tr -d '\n')}
      END
      kubectl certificate approve ada
      kubectl wait csr ada --for 'jsonpath={.status.certificate}'
      kubectl get csr ada -o 'jsonpath={.status.certificate}' | base64 -d >ada.crt
  - expect: {all: [{running: {of: pod/light}}, {running: {of: pod/heavy}}]}
checks:
  - {id: errors, title: t, file: {path: errors.txt, lines: {logs: {of: pod/light, matching: ERROR}}}}
  - {id: pod, title: t, file: {path: pod.txt, lists: {top: {of: pods, selector: app=api, by: memory}}}}
  - {id: node, title: t, question: {top: {of: nodes, by: cpu}, live: true}}
  - {id: said, title: t, logs: {of: pod/talker, matching: ^hello$}}
  - {id: image, title: t, running: {of: pod/misspelt}}
  - {id: variable, title: t, running: {of: pod/unset}}
  - {id: volume, title: t, running: {of: pod/unmounted}}
  - {id: crash, title: t, running: {of: deployment/crashing}}
  - {id: probe, title: t, running: {of: statefulset/deaf}}
  - {id: by-path, title: t, file: {path: .kube/config, signsIn: {context: by-path, user: ada, groups: [devs]}}}
  - {id: embedded, title: t, file: {path: .kube/config, signsIn: {context: embedded, user: ada, groups: [devs]}}}
answers:
  - name: right
    passes: true
    run: |
      set -e
      k logs light | grep ERROR >errors.txt
      k top pods -l app=api --sort-by memory --no-headers | head -1 | cut -d ' ' -f 1 >pod.txt
      answer node worker-2
      k run talker --image busybox --restart Never -- echo hello
      k set env deployment/crashing POSTGRES_PASSWORD=x
      k patch sts deaf -p 'spec: {template: {spec: {containers: [{name: c, readinessProbe: {tcpSocket: {port: 80}}}]}}}'
      k delete pod deaf-0
      k config set-credentials by-path --client-certificate ada.crt --client-key ada.key
      k config set-credentials embedded --client-certificate ada.crt --client-key ada.key --embed-certs
      for name in by-path embedded; do k config set-context $name --cluster kubernetes --user $name; done
      k --context by-path auth whoami | grep devs
      k set image pod/misspelt c=nginx
      k create secret generic token
      k create configmap settings --from-literal a=1
  - name: near-misses
    fails: [errors, pod, node, said, image, variable, volume, crash, probe, by-path, embedded]
    run: |
      set -e
      k logs light | grep ERROR | sort >errors.txt
      echo heavy >pod.txt
      answer node worker-1
      k run talker --image busybox --restart Never -- echo hello there
      k create configmap settings --from-literal b=1
      k patch sts deaf -p 'spec: {template: {spec: {containers: [{name: c, readinessProbe: {tcpSocket: {port: 80}}}]}}}'
      openssl req -x509 -key ada.key -subj /CN=ada/O=devs -out own.crt
      k config set-credentials by-path --client-certificate own.crt --client-key ada.key
      k config set-context by-path --cluster kubernetes --user by-path
      k config set-context embedded --cluster kubernetes --user "$(k config view -o 'jsonpath={.contexts[?(@.name!="by-path")].context.user}')"
