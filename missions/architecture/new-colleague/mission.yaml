format: 1
id: new-colleague
title: A key for a new colleague
summary: Have the cluster sign a user's certificate, and put it in a kubeconfig.
track: architecture
order: 340
domain: architecture
covers: [signing-request, kubeconfig]
exam: true
minutes: 12
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  user: [noor, felix, yuki]
  group: [developers, testers, analysts]
  ns: [workshop, proving, reports]
  life: [{days: 7, seconds: 604800}, {days: 10, seconds: 864000}, {days: 2, seconds: 172800}]

setup:
  - apply: access.yaml
  - expect:
      access: {user: <<user>>, groups: [<<group>>], namespace: <<ns>>, may: [list pods]}

checks:
  - id: issued
    title: The request <<user>> asks for a client certificate of <<life.days>> days, and has been issued one
    discover: [kubernetes.io/kube-apiserver-client, <<life.seconds>>]
    matches:
      of: csr/<<user>>
      manifest: {spec: {signerName: kubernetes.io/kube-apiserver-client, expirationSeconds: <<life.seconds>>}}
      cel: has(object.status.certificate)
      wanted: a certificate, which it gets once it is approved
    hints:
      - "`spec.request` is `base64 -w0` of the file that `openssl req` wrote, and `expirationSeconds` is the life."
      - "`kubectl certificate approve <<user>>`. If it then shows `Failed`, `kubectl get csr <<user>> -o yaml` says why."

  - id: signs-in
    title: The kubeconfig signs in as <<user>>, of the group <<group>>
    points: 2
    file:
      path: <<user>>.kubeconfig
      signsIn: {user: <<user>>, groups: [<<group>>]}
    hints:
      - The subject is `/CN=<<user>>/O=<<group>>`.
      - "`status.certificate` is in base64. Decode it to a file for `kubectl config set-credentials`, and then select the context with `use-context`."

  - id: context
    title: Its current context is <<user>>@<<ns>>, with the cluster's server and CA, and the namespace
    discover: ["https://", server, certificate-authority-data, insecure-skip-tls-verify, current-context, namespace]
    file:
      path: <<user>>.kubeconfig
      documents:
        - manifest:
            current-context: <<user>>@<<ns>>
            contexts: [{name: <<user>>@<<ns>>, context: {namespace: <<ns>>}}]
          cel: >-
            object.contexts.exists(x, x.name == object['current-context'] && object.clusters.exists(c,
              c.name == x.context.cluster && c.cluster.server.startsWith('https://') && 'certificate-authority-data' in c.cluster))
          wanted: a context whose cluster has a server and an embedded CA
    hints:
      - "`kubectl config view --minify --raw` has the cluster's entry to copy."

  - id: sendable
    title: It holds that key and certificate, and no other credentials
    discover: [client-certificate-data, client-key-data]
    file:
      path: <<user>>.kubeconfig
      signsIn: {user: <<user>>, groups: [<<group>>]}
      documents:
        - cel: size(object.users) == 1 && object.users.all(u, 'client-certificate-data' in u.user && 'client-key-data' in u.user && !has(u.user.token))
          wanted: one user, with an embedded certificate and key
    hints:
      - "`set-credentials` stores paths unless you add `--embed-certs`. `delete-user` removes an entry."

answers:
  - name: built-from-nothing
    passes: true
    run: |
      openssl genrsa -out <<user>>.key 2048
      openssl req -new -key <<user>>.key -subj /CN=<<user>>/O=<<group>> -out <<user>>.csr
      kubectl apply -f - <<END
      apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      metadata: {name: <<user>>}
      spec:
        request: $(base64 < <<user>>.csr | tr -d '\n')
        signerName: kubernetes.io/kube-apiserver-client
        expirationSeconds: <<life.seconds>>
        usages: [client auth]
      END
      kubectl certificate approve <<user>> && kubectl wait csr <<user>> --for 'jsonpath={.status.certificate}'
      kubectl get csr <<user>> -o jsonpath='{.status.certificate}' | base64 -d > <<user>>.crt

      # The cluster's entry is the same as in your own kubeconfig.
      server=$(kubectl config view --minify -o jsonpath='{.clusters[0].cluster.server}')
      kubectl config view --minify --raw -o jsonpath='{.clusters[0].cluster.certificate-authority-data}' | base64 -d > ca.crt

      kubectl config --kubeconfig <<user>>.kubeconfig set-cluster main --server "$server" --certificate-authority ca.crt --embed-certs
      kubectl config --kubeconfig <<user>>.kubeconfig set-credentials <<user>> --client-key <<user>>.key --client-certificate <<user>>.crt --embed-certs
      kubectl config --kubeconfig <<user>>.kubeconfig set-context <<user>>@<<ns>> --cluster main --user <<user>> --namespace <<ns>>
      kubectl config --kubeconfig <<user>>.kubeconfig use-context <<user>>@<<ns>>
      kubectl get pods --kubeconfig <<user>>.kubeconfig

  - name: elliptic-and-minified
    passes: true
    run: |
      openssl ecparam -name prime256v1 -genkey -noout -out key
      echo '{"apiVersion":"certificates.k8s.io/v1","kind":"CertificateSigningRequest","metadata":{"name":"<<user>>"},"spec":{"usages":["digital signature","client auth"],
        "expirationSeconds":<<life.seconds>>,"signerName":"kubernetes.io/kube-apiserver-client",
        "request":"'"$(openssl req -new -key key -subj /O=<<group>>/CN=<<user>> | openssl base64 -A)"'"}}' | k create -f -
      k certificate approve <<user>> && k wait csr <<user>> --for 'jsonpath={.status.certificate}'
      k get csr <<user>> -o jsonpath='{.status.certificate}' | base64 -d >crt
      k config set-credentials them --client-key ~/key --client-certificate ~/crt
      k config set-context <<user>>@<<ns>> --user them --namespace <<ns>> --cluster "$(k config view --minify -o jsonpath='{.clusters[0].name}')"
      k config view --minify --flatten --context <<user>>@<<ns>> > <<user>>.kubeconfig

  - name: admins-key-sent-too-and-no-expiry
    fails: [issued, sendable]
    run: |
      openssl ecparam -name prime256v1 -genkey -noout -out key
      echo '{"apiVersion":"certificates.k8s.io/v1","kind":"CertificateSigningRequest","metadata":{"name":"<<user>>"},"spec":{"usages":["client auth"],
        "signerName":"kubernetes.io/kube-apiserver-client","request":"'"$(openssl req -new -key key -subj /O=<<group>>/CN=<<user>> | openssl base64 -A)"'"}}' | k create -f -
      k certificate approve <<user>> && k wait csr <<user>> --for 'jsonpath={.status.certificate}'
      k get csr <<user>> -o jsonpath='{.status.certificate}' | base64 -d >crt
      cp .kube/config <<user>>.kubeconfig
      export KUBECONFIG=<<user>>.kubeconfig
      k config set-credentials them --client-key key --client-certificate crt --embed-certs
      k config set-context <<user>>@<<ns>> --user them --namespace <<ns>> --cluster "$(k config view --minify -o jsonpath='{.clusters[0].name}')"
      k config use-context <<user>>@<<ns>>

  - name: signed-by-oneself
    fails: [issued, signs-in, sendable]
    run: |
      openssl ecparam -name prime256v1 -genkey -noout -out key
      openssl req -x509 -new -key key -subj /O=<<group>>/CN=<<user>> -out crt
      k config set-credentials them --client-key ~/key --client-certificate ~/crt
      k config set-context <<user>>@<<ns>> --user them --namespace <<ns>> --cluster "$(k config view --minify -o jsonpath='{.clusters[0].name}')"
      k config view --minify --flatten --context <<user>>@<<ns>> > <<user>>.kubeconfig

  - name: no-group-and-no-namespace
    fails: [signs-in, context, sendable]
    run: |
      openssl ecparam -name prime256v1 -genkey -noout -out key
      echo '{"apiVersion":"certificates.k8s.io/v1","kind":"CertificateSigningRequest","metadata":{"name":"<<user>>"},"spec":{"usages":["client auth"],"groups":["<<group>>"],
        "expirationSeconds":<<life.seconds>>,"signerName":"kubernetes.io/kube-apiserver-client",
        "request":"'"$(openssl req -new -key key -subj /CN=<<user>> | openssl base64 -A)"'"}}' | k create -f -
      k certificate approve <<user>> && k wait csr <<user>> --for 'jsonpath={.status.certificate}'
      k get csr <<user>> -o jsonpath='{.status.certificate}' | base64 -d >crt
      k config set-credentials them --client-key ~/key --client-certificate ~/crt
      k config set-context <<user>>@<<ns>> --user them --cluster "$(k config view --minify -o jsonpath='{.clusters[0].name}')"
      k config view --minify --flatten --context <<user>>@<<ns>> > <<user>>.kubeconfig
