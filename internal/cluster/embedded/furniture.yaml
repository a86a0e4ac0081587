# What kubeadm, kind and a metrics-server would have put in a new cluster.
apiVersion: v1
kind: List
items:
  - apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1.metrics.k8s.io}
    spec: {group: metrics.k8s.io, version: v1, groupPriorityMinimum: 100, versionPriority: 110}
  - apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.metrics.k8s.io}
    spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100}

  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: standard
      annotations: {storageclass.kubernetes.io/is-default-class: "true"}
    provisioner: $LOCAL_PATH
    volumeBindingMode: WaitForFirstConsumer
    reclaimPolicy: Delete
  - apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: $CSI_DRIVER}
    spec: {attachRequired: false}

  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: kubeadm-config, namespace: kube-system}
    data:
      ClusterConfiguration: |
        apiVersion: kubeadm.k8s.io/v1beta4
        kind: ClusterConfiguration
        clusterName: kubernetes
        imageRepository: registry.k8s.io
        kubernetesVersion: $VERSION
        networking:
          dnsDomain: cluster.local
          podSubnet: $POD_CIDR
          serviceSubnet: $SERVICE_CIDR

  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: kube-proxy, namespace: kube-system}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: kube-proxy, namespace: kube-system, labels: {app: kube-proxy}}
    data:
      config.conf: |
        apiVersion: kubeproxy.config.k8s.io/v1alpha1
        kind: KubeProxyConfiguration
        clusterCIDR: $POD_CIDR
        mode: iptables
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: kube-proxy, namespace: kube-system, labels: {k8s-app: kube-proxy}}
    spec:
      selector: {matchLabels: {k8s-app: kube-proxy}}
      template:
        metadata: {labels: {k8s-app: kube-proxy}}
        spec:
          hostNetwork: true
          nodeSelector: {kubernetes.io/os: linux}
          priorityClassName: system-node-critical
          serviceAccountName: kube-proxy
          tolerations: [{operator: Exists}]
          volumes: [{name: kube-proxy, configMap: {name: kube-proxy}}]
          containers:
            - name: kube-proxy
              image: registry.k8s.io/kube-proxy:$VERSION
              command: [/usr/local/bin/kube-proxy, --config=/var/lib/kube-proxy/config.conf]
              securityContext: {privileged: true}
              volumeMounts: [{name: kube-proxy, mountPath: /var/lib/kube-proxy}]

  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: coredns, namespace: kube-system}}
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: coredns, namespace: kube-system}
    data:
      Corefile: |
        .:53 {
            errors
            health {
               lameduck 5s
            }
            ready
            kubernetes cluster.local in-addr.arpa ip6.arpa {
               pods insecure
               fallthrough in-addr.arpa ip6.arpa
               ttl 30
            }
            prometheus :9153
            forward . /etc/resolv.conf
            cache 30
            loop
            reload
            loadbalance
        }
  - apiVersion: v1
    kind: Service
    metadata: {name: kube-dns, namespace: kube-system, labels: {k8s-app: kube-dns, kubernetes.io/name: CoreDNS}}
    spec:
      clusterIP: 10.96.0.10
      selector: {k8s-app: kube-dns}
      ports: [{name: dns, port: 53, protocol: UDP}, {name: dns-tcp, port: 53}, {name: metrics, port: 9153}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: coredns, namespace: kube-system, labels: {k8s-app: kube-dns}}
    spec:
      replicas: 2
      selector: {matchLabels: {k8s-app: kube-dns}}
      template:
        metadata: {labels: {k8s-app: kube-dns}}
        spec:
          dnsPolicy: Default
          nodeSelector: {kubernetes.io/os: linux}
          priorityClassName: system-cluster-critical
          serviceAccountName: coredns
          # kubeadm's pods land on the control plane because it is there first. Here all nodes come at once.
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 100, preference: {matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]}}
          tolerations:
            - {key: CriticalAddonsOnly, operator: Exists}
            - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
            - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoSchedule}
          volumes: [{name: config-volume, configMap: {name: coredns, items: [{key: Corefile, path: Corefile}]}}]
          containers:
            - name: coredns
              image: registry.k8s.io/coredns/coredns:v1.14.6
              args: [-conf, /etc/coredns/Corefile]
              ports: [{name: dns, containerPort: 53, protocol: UDP}, {name: dns-tcp, containerPort: 53}, {name: metrics, containerPort: 9153}]
              resources: {requests: {cpu: 100m, memory: 70Mi}, limits: {memory: 170Mi}}
              volumeMounts: [{name: config-volume, mountPath: /etc/coredns, readOnly: true}]
