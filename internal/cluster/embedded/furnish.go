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
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"sigs.k8s.io/yaml"

	"github.com/kubedrome/kubedrome/internal/cluster"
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
	credential, err := p.ca.Client(string(cluster.Setup), "system:masters")
	if err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(credential.Config(p.host))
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

// furnished reports whether the scheduler has dealt with kube-system's pods, so that no mission's set-up races with them.
func (p *controlPlane) furnished(ctx context.Context, client kubernetes.Interface) bool {
	want := dnsReplicas + len(p.nodes)
	for _, node := range p.nodes {
		if node.ControlPlane {
			want += kubelet.StaticPods()
		}
	}
	if p.mostPods > 0 {
		want = min(want, p.mostPods)
	}
	pods, err := client.CoreV1().Pods(metav1.NamespaceSystem).List(ctx, metav1.ListOptions{})
	return err == nil && len(pods.Items) >= want && !slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool {
		_, scheduled := podutil.GetPodCondition(&pod.Status, corev1.PodScheduled)
		return pod.Spec.NodeName == "" && scheduled == nil
	})
}
