package grader

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// Many rules can have one meaning, so these conditions read none of them. They play the
// worst moves that the scheduler's own filters and scores would allow.

// mostPlayed bounds how many replicas are placed in play.
const mostPlayed = 40

// choices returns the nodes that the pod could be given among those others, were none cordoned or full.
func (e *evidence) choices(ctx context.Context, pod *corev1.Pod, others []*corev1.Pod, by mission.Grounds) ([]*corev1.Node, error) {
	nodes, err := e.nodesWhere(ctx, pod, others, placement.Verdict.Allowed)
	if err != nil || by != mission.ByPreference || len(nodes) == 0 {
		return nodes, err
	}
	scores, err := placement.Preferences(ctx, e.now.among(others), pod, nodes)
	best := scores[slices.MaxFunc(nodes, func(a, b *corev1.Node) int { return cmp.Compare(scores[a.Name], scores[b.Name]) }).Name]
	return filter(nodes, func(n *corev1.Node) bool { return scores[n.Name] == best }), err
}

func (e *evidence) nodesWhere(ctx context.Context, pod *corev1.Pod, others []*corev1.Pod, keep func(placement.Verdict) bool) (nodes []*corev1.Node, err error) {
	verdicts, err := e.explain(ctx, pod, others)
	for _, v := range filter(verdicts, keep) {
		nodes = append(nodes, v.Node)
	}
	return nodes, err
}

func unbarred(v placement.Verdict) bool { return !v.Barred() }

func boundTo(pod *corev1.Pod, node *corev1.Node) *corev1.Pod {
	bound := *pod
	bound.Spec.NodeName = node.Name
	return &bound
}

// nothing says what is lacking, on those grounds.
func nothing(by mission.Grounds) string {
	if by == mission.ByPreference {
		return "No rule or preference"
	}
	return "No required rule"
}

func (e *evidence) spread(ctx context.Context, w *workload, next *corev1.Pod, want *mission.Spread) (finding, error) {
	others := e.now.podsBut(w)
	reach, err := e.nodesWhere(ctx, next, others, unbarred)
	if err != nil {
		return finding{}, err
	}
	counts := map[string]int{}
	for _, node := range reach {
		if domain, ok := node.Labels[want.Over]; ok {
			counts[domain] = 0
		}
	}
	if len(counts) < want.Domains {
		return unmet("%s can reach %s of %s; it needs %d.", w.name, prose.Count(len(counts), "value"), want.Over, want.Domains), nil
	}

	if want.By == mission.ByPods {
		for _, pod := range w.pods {
			node, ok := named(e.now.Nodes, "", pod.Spec.NodeName)
			if !ok {
				return settling("%s has a pod with no node yet.", w.name), nil
			}
			counts[cmp.Or(node.Labels[want.Over], "none")]++
		}
		if len(w.pods) == 0 || skew(counts) > want.MaxSkew {
			return unmet("%s has %s; it needs pods, and a difference of %d at most.", w.name, tally(counts), want.MaxSkew), nil
		}
		return met("%s has %s.", w.name, tally(counts)), nil
	}

	// With fewer, any placement would be even.
	for placed := range min(max(w.want, want.MaxSkew+1), mostPlayed) {
		open, err := e.choices(ctx, next, others, want.By)
		if err != nil {
			return finding{}, err
		} else if len(open) == 0 {
			return unmet("%s's own rules leave room for only %d of its %s.", w.name, placed, prose.Count(w.want, "pod")), nil
		}
		if i := slices.IndexFunc(open, func(n *corev1.Node) bool { _, ok := n.Labels[want.Over]; return !ok }); i >= 0 {
			return unmet("A new %s pod could go to %s, which has no label %s.", w.name, open[i].Name, want.Over), nil
		}
		fullest := slices.MaxFunc(open, func(a, b *corev1.Node) int {
			return cmp.Compare(counts[a.Labels[want.Over]], counts[b.Labels[want.Over]])
		})
		others = append(others, boundTo(next, fullest))
		if counts[fullest.Labels[want.Over]]++; skew(counts) > want.MaxSkew {
			return unmet("%s keeps %s from having %s; the difference may be %d at most.", nothing(want.By), w.name, tally(counts), want.MaxSkew), nil
		}
	}
	return met("%s's pods are kept within %d of each other over %s.", w.name, want.MaxSkew, prose.And(slices.Sorted(maps.Keys(counts)))), nil
}

func skew(counts map[string]int) int {
	all := slices.Collect(maps.Values(counts))
	return slices.Max(all) - slices.Min(all)
}

func tally(counts map[string]int) string {
	var parts []string
	for _, domain := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d for %s", counts[domain], domain))
	}
	return prose.And(parts)
}

// company judges whether w's pods are together with the other's, or apart from them.
func (e *evidence) company(ctx context.Context, w *workload, next *corev1.Pod, want *mission.Company, together bool) (finding, error) {
	otherTarget := mission.Target{Of: want.With, Namespace: want.Namespace}
	other, ok := e.now.workload(otherTarget)
	if !ok {
		return missing(otherTarget), nil
	}
	shares := func(a, b *corev1.Node) bool {
		domain, ok := a.Labels[want.Over]
		same, labelled := b.Labels[want.Over]
		return ok && labelled && domain == same
	}
	relation := map[bool]string{true: "with", false: "away from"}[together]
	if want.By == mission.ByPods {
		ours, theirs := e.now.nodesOf(w), e.now.nodesOf(other)
		if len(ours) == 0 || len(theirs) == 0 {
			return settling("%s and %s do not both have a pod on a node.", w.name, other.name), nil
		}
		for _, node := range ours {
			if slices.ContainsFunc(theirs, func(n *corev1.Node) bool { return shares(node, n) }) != together {
				return unmet("%s has a pod on %s; by %s, it must be %s %s.", w.name, node.Name, want.Over, relation, other.name), nil
			}
		}
		return met("Every pod of %s is %s %s.", w.name, relation, other.name), nil
	}

	return e.withNext(ctx, other, func(theirs *corev1.Pod) (finding, error) {
		others := e.now.podsBut(w, other)
		homes, err := e.nodesWhere(ctx, theirs, others, unbarred)
		if err != nil {
			return finding{}, err
		}
		placeable := false
		for _, home := range homes {
			open, err := e.choices(ctx, next, append(slices.Clip(others), boundTo(theirs, home)), want.By)
			if err != nil {
				return finding{}, err
			}
			if i := slices.IndexFunc(open, func(n *corev1.Node) bool { return shares(n, home) != together }); i >= 0 {
				return unmet("With %s on %s, a new %s pod could go to %s. %s keeps it %s %s, by %s.",
					other.name, home.Name, w.name, open[i].Name, nothing(want.By), relation, other.name, want.Over), nil
			}
			placeable = placeable || len(open) > 0
		}
		if !placeable {
			return unmet("A new %s pod would have no node to go to, wherever %s ran.", w.name, other.name), nil
		}
		return met("Wherever %s runs, %s is kept %s it.", other.name, w.name, relation), nil
	})
}

func (s *Snapshot) nodesOf(w *workload) []*corev1.Node {
	return filter(s.Nodes, func(n *corev1.Node) bool {
		return slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return p.Spec.NodeName == n.Name })
	})
}

// podsBut leaves out those workloads' pods, as they make way for their replacements.
func (s *Snapshot) podsBut(workloads ...*workload) []*corev1.Pod {
	return filter(s.Pods, func(p *corev1.Pod) bool {
		return live(p) && !slices.ContainsFunc(workloads, func(w *workload) bool { return w.owns(p) })
	})
}
