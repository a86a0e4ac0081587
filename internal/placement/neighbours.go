package placement

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/informers"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/parallelize"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeports"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread"
	"k8s.io/kubernetes/pkg/scheduler/metrics"
)

// This file has the obstacles that depend on the other pods in the cluster.

func features() feature.Features {
	return feature.NewSchedulerFeaturesFromGates(utilfeature.DefaultFeatureGate)
}

func roomObstacles(pod *corev1.Pod, info fwk.NodeInfo) (obstacles []Obstacle) {
	name := info.Node().Name
	options := noderesources.ResourceRequestsOptions{EnablePodLevelResources: features().EnablePodLevelResources}
	for _, short := range noderesources.Fits(pod, info, nil, options) {
		obstacles = append(obstacles, Obstacle{
			Reason: fmt.Sprintf("%s has too little %s for it", name, short.ResourceName),
			// An empty node would not fit it either.
			Lasting: short.Requested > short.Capacity,
		})
	}
	if !nodeports.Fits(pod, info) {
		obstacles = append(obstacles, Obstacle{Reason: "a host port that it needs is taken on " + name})
	}
	return obstacles
}

// neighbourRules are the scheduler's plugins for pod affinity and spreading, prepared for one pod.
type neighbourRules struct {
	state fwk.CycleState
	rules []neighbourRule
}

type neighbourRule struct {
	filter fwk.FilterPlugin
	words  string
}

// handle is as much of a scheduler as those plugins ask for.
type handle struct {
	fwk.Handle
	snapshot  fwk.SharedLister
	informers informers.SharedInformerFactory
}

func (h handle) SnapshotSharedLister() fwk.SharedLister                 { return h.snapshot }
func (h handle) SharedInformerFactory() informers.SharedInformerFactory { return h.informers }
func (handle) Parallelizer() fwk.Parallelizer                           { return parallelize.NewParallelizer(1) }

func newNeighbourRules(ctx context.Context, snapshot fwk.SharedLister, namespaces []*corev1.Namespace, pod *corev1.Pod) (*neighbourRules, error) {
	metrics.Register() // The parallelizer counts its goroutines.
	// The informers are never started: they only lend their listers.
	h := handle{snapshot: snapshot, informers: informers.NewSharedInformerFactory(nil, 0)}
	for _, namespace := range namespaces {
		if err := h.informers.Core().V1().Namespaces().Informer().GetStore().Add(namespace); err != nil {
			return nil, err
		}
	}
	nodes, err := snapshot.NodeInfos().List()
	if err != nil {
		return nil, err
	}
	affinity, err := interpodaffinity.New(ctx, &config.InterPodAffinityArgs{}, h, features())
	if err != nil {
		return nil, err
	}
	// The default constraints are soft, so they are left out.
	spread, err := podtopologyspread.New(ctx, &config.PodTopologySpreadArgs{DefaultingType: config.ListDefaulting}, h, features())
	if err != nil {
		return nil, err
	}

	n := &neighbourRules{state: framework.NewCycleState()}
	for _, rule := range []neighbourRule{
		{affinity.(fwk.FilterPlugin), "a required pod affinity or anti-affinity"},
		{spread.(fwk.FilterPlugin), "a topology spread constraint"},
	} {
		// If PreFilter refuses the pod, Filter finds no state and refuses each node.
		if _, status := rule.filter.(fwk.PreFilterPlugin).PreFilter(ctx, n.state, pod, nodes); !status.IsSkip() {
			n.rules = append(n.rules, rule)
		}
	}
	return n, nil
}

func (n *neighbourRules) obstacles(ctx context.Context, pod *corev1.Pod, info fwk.NodeInfo) (obstacles []Obstacle) {
	for _, rule := range n.rules {
		if !rule.filter.Filter(ctx, n.state, pod, info).IsSuccess() {
			obstacles = append(obstacles, Obstacle{Reason: fmt.Sprintf("%s rules out %s", rule.words, info.Node().Name)})
		}
	}
	return obstacles
}
