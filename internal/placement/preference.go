package placement

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeaffinity"
)

// Preferences scores the candidates by what the pod itself asks for: preferred node affinity,
// preferred pod affinity and soft spreading. The scheduler gives the three one weight.
func Preferences(ctx context.Context, c Cluster, pod *corev1.Pod, candidates []*corev1.Node) (map[string]int64, error) {
	h, err := newHandle(ctx, c)
	if err != nil {
		return nil, err
	}
	affinity, err := nodeaffinity.New(ctx, &config.NodeAffinityArgs{}, h, features())
	if err != nil {
		return nil, err
	}
	return h.score(ctx, pod, candidates, h.affinity, h.spread, affinity)
}

func (h *handle) score(ctx context.Context, pod *corev1.Pod, candidates []*corev1.Node, plugins ...fwk.Plugin) (map[string]int64, error) {
	infos := slices.DeleteFunc(slices.Clone(h.nodes), func(info fwk.NodeInfo) bool {
		return !slices.ContainsFunc(candidates, func(n *corev1.Node) bool { return n.Name == info.Node().Name })
	})
	total, state := map[string]int64{}, framework.NewCycleState()
	for _, plugin := range plugins {
		// A term that does not parse is no preference.
		if !plugin.(fwk.PreScorePlugin).PreScore(ctx, state, pod, infos).IsSuccess() {
			continue
		}
		scorer, scores := plugin.(fwk.ScorePlugin), fwk.NodeScoreList{}
		for _, info := range infos {
			score, status := scorer.Score(ctx, state, pod, info)
			if !status.IsSuccess() {
				return nil, status.AsError()
			}
			scores = append(scores, fwk.NodeScore{Name: info.Node().Name, Score: score})
		}
		if status := scorer.ScoreExtensions().NormalizeScore(ctx, state, pod, scores); !status.IsSuccess() {
			return nil, status.AsError()
		}
		for _, score := range scores {
			total[score.Name] += score.Score
		}
	}
	return total, nil
}
