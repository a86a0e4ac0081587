package embedded

import (
	"context"
	_ "embed"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/dynamic"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"sigs.k8s.io/yaml"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/storage"
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

//go:embed furniture.yaml
var furniture string

const dnsReplicas = 2

func (p *controlPlane) furnish(ctx context.Context) error {
	values := map[string]string{
		"VERSION": kubeversion.Release, "POD_CIDR": kubelet.PodCIDR, "SERVICE_CIDR": kubelet.ServiceCIDR,
		"LOCAL_PATH": storage.LocalPath, "CSI_DRIVER": storage.CSIDriver,
	}
	var list unstructured.UnstructuredList
	if err := yaml.Unmarshal([]byte(os.Expand(furniture, func(name string) string { return values[name] })), &list); err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(p.admin())
	if err != nil {
		return err
	}
	writes, ctx := errgroup.WithContext(ctx)
	for _, object := range list.Items {
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		writes.Go(func() error {
			_, err := client.Resource(resource).Namespace(object.GetNamespace()).Create(ctx, &object, metav1.CreateOptions{FieldManager: "kubeadm"})
			return err
		})
	}
	return writes.Wait()
}

// furnished reports whether the controllers have finished with a new cluster's nodes, and the
// scheduler with kube-system's pods, so that no mission's set-up races with them.
func (p *controlPlane) furnished() bool {
	core := p.informers.Core().V1()
	nodes, _ := core.Nodes().Lister().List(labels.Everything()) // A lister cannot fail.
	if _, err := core.ServiceAccounts().Lister().ServiceAccounts(metav1.NamespaceDefault).Get("default"); err != nil || slices.ContainsFunc(nodes, notYetReady) {
		return false
	}
	want := dnsReplicas + len(p.Nodes)
	for _, node := range p.Nodes {
		if node.ControlPlane {
			want += kubelet.StaticPods()
		}
	}
	if p.Bounds.Pods > 0 {
		want = min(want, p.Bounds.Pods)
	}
	pods, _ := core.Pods().Lister().Pods(metav1.NamespaceSystem).List(labels.Everything()) // A lister cannot fail.
	return len(pods) >= want && !slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		_, scheduled := podutil.GetPodCondition(&pod.Status, corev1.PodScheduled)
		return pod.Spec.NodeName == "" && scheduled == nil
	})
}

func notYetReady(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeNotReady })
}
