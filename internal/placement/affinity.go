package placement

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
)

func affinityObstacles(pod *corev1.Pod, node *corev1.Node) (obstacles []Obstacle) {
	for _, key := range slices.Sorted(maps.Keys(pod.Spec.NodeSelector)) {
		want := pod.Spec.NodeSelector[key]
		if !matches(map[string]string{key: want}, nil, node) {
			obstacles = append(obstacles, Obstacle{
				Reason:  fmt.Sprintf("its nodeSelector wants %s=%s, and %s", key, want, labelOn(node, key)),
				Lasting: true,
			})
		}
	}
	if matches(nil, pod.Spec.Affinity, node) {
		return obstacles
	}
	var wants []string
	for _, term := range pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		wants = append(wants, describeTerm(term))
	}
	return append(obstacles, Obstacle{
		Reason:  fmt.Sprintf("%s does not meet its required node affinity (%s)", node.Name, strings.Join(wants, ", or ")),
		Lasting: true,
	})
}

func matches(selector map[string]string, affinity *corev1.Affinity, node *corev1.Node) bool {
	// Like the scheduler, take a term that does not parse as one that does not match.
	ok, _ := nodeaffinity.NewRequiredNodeAffinity(selector, affinity).Match(node)
	return ok
}

func labelOn(node *corev1.Node, key string) string {
	if value, ok := node.Labels[key]; ok {
		return fmt.Sprintf("%s has %s=%s", node.Name, key, value)
	}
	return fmt.Sprintf("%s has no label %s", node.Name, key)
}

func describeTerm(term corev1.NodeSelectorTerm) string {
	var parts []string
	for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Key, r.Operator, strings.Join(r.Values, "|"))))
	}
	if len(parts) == 0 {
		return "an empty term, which no node meets"
	}
	return strings.Join(parts, " and ")
}
