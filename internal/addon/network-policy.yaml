apiVersion: v1
kind: ServiceAccount
metadata: {name: kube-network-policies, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kube-network-policies}
rules:
  - {apiGroups: [""], resources: [pods, namespaces], verbs: [list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kube-network-policies}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kube-network-policies}
subjects:
  - {kind: ServiceAccount, name: kube-network-policies, namespace: kube-system}
---
# The program is kubedrome's own, which package nodeimage put on the node. 98 is netpol.Queue.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-network-policies, namespace: kube-system}
spec:
  selector:
    matchLabels: {app: kube-network-policies}
  template:
    metadata:
      labels: {app: kube-network-policies}
    spec:
      serviceAccountName: kube-network-policies
      priorityClassName: system-node-critical
      hostNetwork: true
      tolerations:
        - operator: Exists
      initContainers:
        # The controller queues packets with nftables' queue statement. A kernel that was built without it may still have iptables' target.
        - name: queue
          image: busybox:1.36
          command: [chroot, /node, bash, -ec]
          args:
            - |
              if nft --check 'add table inet t; add chain inet t c; add rule inet t c queue num 98'; then exit; fi
              rule='POSTROUTING -t mangle -m conntrack --ctstate NEW -m addrtype ! --src-type LOCAL -j NFQUEUE --queue-num 98 --queue-bypass'
              iptables -C $rule || iptables -A $rule
          securityContext: {privileged: true}
          volumeMounts:
            - {name: node, mountPath: /node}
      containers:
        - name: controller
          image: busybox:1.36
          command: [/opt/kubedrome/ld.so, --library-path, /opt/kubedrome, /opt/kubedrome/kubedrome, kube-network-policies]
          env:
            - name: NODE_NAME
              valueFrom:
                fieldRef: {fieldPath: spec.nodeName}
          startupProbe:
            exec:
              command: [grep, -q, "^ *98 ", /proc/net/netfilter/nfnetlink_queue]
            periodSeconds: 1
            failureThreshold: 120
          securityContext:
            capabilities: {add: [NET_ADMIN]}
          volumeMounts:
            - {name: program, mountPath: /opt/kubedrome, readOnly: true}
      volumes:
        - name: node
          hostPath: {path: /}
        - name: program
          hostPath: {path: /opt/kubedrome, type: Directory}
