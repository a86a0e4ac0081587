package grader

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// key works out the right answer from the cluster as it is now. The finding is unmet if there is none to be had.
func (e *evidence) key(ctx context.Context, key *mission.Key) (names []string, _ finding, err error) {
	found := finding{met: true}
	switch {
	case key.EvictedBy != nil:
		node, ok := named(e.now.Nodes, "", key.EvictedBy.Node)
		if !ok {
			return nil, missingNode(key.EvictedBy.Node), nil
		}
		names = e.victims(node, key.EvictedBy)
	case key.NodesFor != nil:
		found, err = e.aboutNext(ctx, *key.NodesFor, func(w *workload, next *corev1.Pod) (finding, error) {
			nodes, err := e.nodesWhere(ctx, next, e.now.podsBut(w), placement.Verdict.Open)
			for _, node := range nodes {
				names = append(names, node.Name)
			}
			return finding{met: true}, err
		})
	default:
		names, err = e.listing(ctx, key.Select)
	}
	slices.Sort(names)
	return slices.Compact(names), found, err
}

func (e *evidence) victims(node *corev1.Node, threat *mission.Threat) (names []string) {
	taints := placement.With(node.Spec.Taints, corev1.Taint(threat.Taint))
	for _, pod := range e.now.Pods {
		if pod.Spec.NodeName != node.Name || !live(pod) || !slices.Contains([]string{pod.Namespace, mission.AllNamespaces}, threat.Namespace) {
			continue
		}
		stay := placement.Stay(pod.Spec.Tolerations, taints)
		if stay != placement.Forever && (threat.WithinSeconds == nil || stay <= time.Duration(*threat.WithinSeconds)*time.Second) {
			names = append(names, pod.Name)
		}
	}
	return names
}

func (e *evidence) listing(ctx context.Context, want *mission.Listing) (names []string, err error) {
	all, err := e.test(ctx, &want.Selection, "")
	for _, t := range filter(all, func(t tested) bool { return len(t.clauses) == 0 }) {
		values := []string{t.GetName()}
		if want.ValueExpression != nil {
			if values, err = want.ValueExpression.Values(ctx, t.tree, t.old); err != nil {
				return nil, err
			}
		}
		names = append(names, values...)
	}
	return names, err
}
