package kubelet

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/kubernetes/pkg/apis/scheduling"
	kubelettypes "k8s.io/kubernetes/pkg/kubelet/types"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

// The cluster's ranges, which are kind's and kubeadm's defaults.
const (
	PodCIDR     = "10.244.0.0/16"
	ServiceCIDR = "10.96.0.0/12"
)

// components are kubeadm's static pods, with the flags that a learner looks for. NODE and ADDRESS are the node's.
var components = []struct{ name, tag, cpu, memory, flags string }{
	{"etcd", "3.7.0-0", "100m", "100Mi", `--advertise-client-urls=https://ADDRESS:2379 --cert-file=/etc/kubernetes/pki/etcd/server.crt
		--client-cert-auth=true --data-dir=/var/lib/etcd --key-file=/etc/kubernetes/pki/etcd/server.key
		--listen-client-urls=https://127.0.0.1:2379,https://ADDRESS:2379 --name=NODE --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt`},
	{"kube-apiserver", kubeversion.Release, "250m", "", `--advertise-address=ADDRESS --allow-privileged=true --authorization-mode=Node,RBAC
		--client-ca-file=/etc/kubernetes/pki/ca.crt --enable-admission-plugins=NodeRestriction --enable-bootstrap-token-auth=true
		--etcd-servers=https://127.0.0.1:2379 --secure-port=6443 --service-cluster-ip-range=` + ServiceCIDR},
	{"kube-controller-manager", kubeversion.Release, "200m", "", `--allocate-node-cidrs=true --cluster-cidr=` + PodCIDR + `
		--cluster-signing-cert-file=/etc/kubernetes/pki/ca.crt --cluster-signing-key-file=/etc/kubernetes/pki/ca.key
		--controllers=*,bootstrapsigner,tokencleaner --kubeconfig=/etc/kubernetes/controller-manager.conf
		--service-cluster-ip-range=` + ServiceCIDR + ` --use-service-account-credentials=true`},
	{"kube-scheduler", kubeversion.Release, "100m", "", `--bind-address=127.0.0.1 --kubeconfig=/etc/kubernetes/scheduler.conf`},
}

// StaticPods is how many a control-plane node has.
func StaticPods() int { return len(components) }

func staticPods(node cluster.Node, address netip.Addr) map[cache.ObjectName]*corev1.Pod {
	if !node.ControlPlane {
		return nil
	}
	pods := map[cache.ObjectName]*corev1.Pod{}
	for _, c := range components {
		requests := corev1.ResourceList{corev1.ResourceCPU: amount(c.cpu)}
		if c.memory != "" {
			requests[corev1.ResourceMemory] = amount(c.memory)
		}
		command := strings.NewReplacer("NODE", node.Name, "ADDRESS", address.String()).Replace(c.name + " " + c.flags)
		hash := fmt.Sprintf("%.16x", sha256.Sum256([]byte(node.Name+command)))
		pod := &corev1.Pod{
			Name: c.name + "-" + node.Name, Namespace: metav1.NamespaceSystem,
			Labels: map[string]string{"component": c.name, "tier": "control-plane"},
			Annotations: map[string]string{
				kubelettypes.ConfigSourceAnnotationKey: kubelettypes.FileSource,
				kubelettypes.ConfigHashAnnotationKey:   hash,
				kubelettypes.ConfigMirrorAnnotationKey: hash,
			},
			Spec: corev1.PodSpec{
				NodeName: node.Name, HostNetwork: true, PriorityClassName: scheduling.SystemNodeCritical,
				Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute}},
				Containers: []corev1.Container{{
					Name: c.name, Image: "registry.k8s.io/" + c.name + ":" + c.tag, Command: strings.Fields(command),
					Resources: corev1.ResourceRequirements{Requests: requests},
				}},
			},
		}
		pods[cache.MetaObjectToName(pod)] = pod
	}
	return pods
}

// mirror shows a static pod in the API, and does so again whenever it is deleted.
func (k *kubelet) mirror(ctx context.Context, static *corev1.Pod) error {
	node, err := k.nodes.Get(k.node.Name)
	if err != nil {
		return err
	}
	pod := static.DeepCopy()
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Node", Name: node.Name, UID: node.UID, Controller: new(true)}}
	_, err = k.client.CoreV1().Pods(pod.Namespace).Create(ctx, pod, metav1.CreateOptions{})
	return err
}
