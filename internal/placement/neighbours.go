package placement

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeports"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources"
)

// This file has the obstacles that depend on the other pods in the cluster.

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

func newNeighbourRules(ctx context.Context, h handle, pod *corev1.Pod) (*neighbourRules, error) {
	nodes, err := h.snapshot.NodeInfos().List()
	if err != nil {
		return nil, err
	}
	plugins, err := h.neighbourPlugins(ctx)
	if err != nil {
		return nil, err
	}
	n := &neighbourRules{state: framework.NewCycleState()}
	for i, words := range []string{"a required pod affinity or anti-affinity", "a topology spread constraint"} {
		// If PreFilter refuses the pod, Filter finds no state and refuses each node.
		if _, status := plugins[i].(fwk.PreFilterPlugin).PreFilter(ctx, n.state, pod, nodes); !status.IsSkip() {
			n.rules = append(n.rules, neighbourRule{plugins[i].(fwk.FilterPlugin), words})
		}
	}
	return n, nil
}

func (n *neighbourRules) obstacles(ctx context.Context, pod *corev1.Pod, info fwk.NodeInfo) (obstacles []Obstacle) {
	for _, rule := range n.rules {
		if !rule.filter.Filter(ctx, n.state, pod, info).IsSuccess() {
			obstacles = append(obstacles, Obstacle{Reason: fmt.Sprintf("%s rules out %s", rule.words, info.Node().Name), Company: true})
		}
	}
	return obstacles
}
