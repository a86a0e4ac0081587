package placement

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	clientcache "k8s.io/client-go/tools/cache"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/parallelize"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread"
	"k8s.io/kubernetes/pkg/scheduler/metrics"
)

func features() feature.Features {
	return feature.NewSchedulerFeaturesFromGates(utilfeature.DefaultFeatureGate)
}

// handle is as much of a scheduler as its plugins ask for.
type handle struct {
	fwk.Handle
	cluster   Cluster
	snapshot  fwk.SharedLister
	informers informers.SharedInformerFactory
	// nodes are in the cluster's order.
	nodes            []fwk.NodeInfo
	affinity, spread fwk.Plugin
}

func (h *handle) SnapshotSharedLister() fwk.SharedLister                 { return h.snapshot }
func (h *handle) SharedInformerFactory() informers.SharedInformerFactory { return h.informers }
func (*handle) Parallelizer() fwk.Parallelizer                           { return parallelize.NewParallelizer(1) }

// ClientSet is only used to bind, which nothing here does.
func (*handle) ClientSet() kubernetes.Interface { return nil }

func newHandle(ctx context.Context, c Cluster) (*handle, error) {
	metrics.Register() // The parallelizer counts its goroutines.
	residents := slices.DeleteFunc(slices.Clone(c.Pods), func(p *corev1.Pod) bool {
		return ended(p) || !slices.ContainsFunc(c.Nodes, func(n *corev1.Node) bool { return n.Name == p.Spec.NodeName })
	})
	// The informers are never started: they only lend their listers.
	h := &handle{cluster: c, snapshot: cache.NewSnapshot(residents, c.Nodes), informers: informers.NewSharedInformerFactory(nil, 0)}
	for _, node := range c.Nodes {
		info, err := h.snapshot.NodeInfos().Get(node.Name)
		if err != nil {
			return nil, err
		}
		h.nodes = append(h.nodes, info)
	}
	var affinityErr, spreadErr error
	h.affinity, affinityErr = interpodaffinity.New(ctx, &config.InterPodAffinityArgs{}, h, features())
	// The default constraints are soft, and no pod's own, so they are left out.
	h.spread, spreadErr = podtopologyspread.New(ctx, &config.PodTopologySpreadArgs{DefaultingType: config.ListDefaulting}, h, features())
	return h, errors.Join(affinityErr, spreadErr, lend(h.informers.Core().V1().Namespaces().Informer(), c.Namespaces))
}

func ended(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

func lend[Object any](informer clientcache.SharedIndexInformer, objects []*Object) (err error) {
	for _, object := range objects {
		err = errors.Join(err, informer.GetStore().Add(object))
	}
	return err
}

// filter is one of the scheduler's plugins, prepared for one pod.
type filter struct {
	plugin fwk.FilterPlugin
	pod    *corev1.Pod
	state  fwk.CycleState
	early  *fwk.Status
}

func (h *handle) prepare(ctx context.Context, plugin fwk.Plugin, pod *corev1.Pod) *filter {
	f := &filter{plugin: plugin.(fwk.FilterPlugin), pod: pod, state: framework.NewCycleState()}
	_, f.early = plugin.(fwk.PreFilterPlugin).PreFilter(ctx, f.state, pod, h.nodes)
	return f
}

// refusal is the scheduler's own reason against the node, or "".
func (f *filter) refusal(ctx context.Context, node fwk.NodeInfo) string {
	switch {
	case f.early.IsSkip():
		return ""
	case !f.early.IsSuccess():
		return f.early.Message()
	default:
		return f.plugin.Filter(ctx, f.state, f.pod, node).Message()
	}
}

// altered returns a shallow copy of the pod. A plugin stops at its first objection, so to hear
// each one it is asked about copies that have one rule apiece.
func altered(pod *corev1.Pod, change func(*corev1.PodSpec)) *corev1.Pod {
	copied := *pod
	change(&copied.Spec)
	return &copied
}

// test returns what one rule has against a node.
type test func(fwk.NodeInfo) []Obstacle
