package placement

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/informers"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/backend/cache"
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
	snapshot  fwk.SharedLister
	informers informers.SharedInformerFactory
}

func (h handle) SnapshotSharedLister() fwk.SharedLister                 { return h.snapshot }
func (h handle) SharedInformerFactory() informers.SharedInformerFactory { return h.informers }
func (handle) Parallelizer() fwk.Parallelizer                           { return parallelize.NewParallelizer(1) }

func newHandle(c Cluster) (handle, error) {
	metrics.Register() // The parallelizer counts its goroutines.
	residents := slices.DeleteFunc(slices.Clone(c.Pods), func(p *corev1.Pod) bool {
		onNode := slices.ContainsFunc(c.Nodes, func(n *corev1.Node) bool { return n.Name == p.Spec.NodeName })
		return !onNode || p.Status.Phase == corev1.PodSucceeded || p.Status.Phase == corev1.PodFailed
	})
	// The informers are never started: they only lend their listers.
	h := handle{snapshot: cache.NewSnapshot(residents, c.Nodes), informers: informers.NewSharedInformerFactory(nil, 0)}
	for _, namespace := range c.Namespaces {
		if err := h.informers.Core().V1().Namespaces().Informer().GetStore().Add(namespace); err != nil {
			return handle{}, err
		}
	}
	return h, nil
}

// neighbourPlugins are those for pod affinity and for spreading, in that order.
func (h handle) neighbourPlugins(ctx context.Context) ([]fwk.Plugin, error) {
	affinity, err := interpodaffinity.New(ctx, &config.InterPodAffinityArgs{}, h, features())
	if err != nil {
		return nil, err
	}
	// The default constraints are soft, and no pod's own, so they are left out.
	spread, err := podtopologyspread.New(ctx, &config.PodTopologySpreadArgs{DefaultingType: config.ListDefaulting}, h, features())
	return []fwk.Plugin{affinity, spread}, err
}
