package placement

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/kubedrome/kubedrome/internal/prose"
)

func affinityObstacles(pod *corev1.Pod, node *corev1.Node) (obstacles []Obstacle) {
	for _, key := range slices.Sorted(maps.Keys(pod.Spec.NodeSelector)) {
		want := pod.Spec.NodeSelector[key]
		if !matches(map[string]string{key: want}, nil, node) {
			obstacles = append(obstacles, Obstacle{
				Rule:    Selector,
				Reason:  fmt.Sprintf("its nodeSelector wants %s=%s, and %s", key, want, labelOn(node, key)),
				Lasting: true,
			})
		}
	}
	if matches(nil, pod.Spec.Affinity, node) {
		return obstacles
	}
	var misses []string
	for _, term := range requiredTerms(pod) {
		misses = append(misses, termMiss(term, node))
	}
	return append(obstacles, Obstacle{Rule: NodeAffinity, Reason: "its required node affinity wants " + strings.Join(misses, "; or "), Lasting: true})
}

func requiredTerms(pod *corev1.Pod) []corev1.NodeSelectorTerm {
	if a := pod.Spec.Affinity; a != nil && a.NodeAffinity != nil && a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		return a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	}
	return nil
}

func matches(selector map[string]string, affinity *corev1.Affinity, node *corev1.Node) bool {
	// Like the scheduler, take a term that does not parse as one that does not match.
	ok, _ := nodeaffinity.NewRequiredNodeAffinity(selector, affinity).Match(node)
	return ok
}

func meets(term corev1.NodeSelectorTerm, node *corev1.Node) bool {
	ok, _ := nodeaffinity.NewLazyErrorNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{term}}).Match(node)
	return ok
}

// termMiss tells of those requirements of a term that the node does not meet.
func termMiss(term corev1.NodeSelectorTerm, node *corev1.Node) string {
	var missed corev1.NodeSelectorTerm
	var facts []string
	for _, r := range term.MatchExpressions {
		if !meets(corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{r}}, node) {
			missed.MatchExpressions, facts = append(missed.MatchExpressions, r), append(facts, labelOn(node, r.Key))
		}
	}
	for _, r := range term.MatchFields {
		if !meets(corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{r}}, node) {
			missed.MatchFields, facts = append(missed.MatchFields, r), append(facts, "this is "+node.Name)
		}
	}
	if len(facts) == 0 {
		return "an empty term, which no node meets"
	}
	return describeTerm(missed) + ", but " + prose.And(slices.Compact(facts))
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
	return strings.Join(parts, " and ")
}

// LabelsAskedFor returns the keys of the node labels that bear on where a pod goes.
func LabelsAskedFor(pod *corev1.Pod) []string {
	keys := slices.Collect(maps.Keys(pod.Spec.NodeSelector))
	terms := slices.Clone(requiredTerms(pod))
	for _, preferred := range preferredTerms(pod) {
		terms = append(terms, preferred.Preference)
	}
	for _, term := range terms {
		for _, r := range term.MatchExpressions {
			keys = append(keys, r.Key)
		}
	}
	for _, constraint := range pod.Spec.TopologySpreadConstraints {
		keys = append(keys, constraint.TopologyKey)
	}
	near, apart := podAffinities(pod)
	for _, term := range slices.Concat(near.RequiredDuringSchedulingIgnoredDuringExecution, apart.RequiredDuringSchedulingIgnoredDuringExecution) {
		keys = append(keys, term.TopologyKey)
	}
	for _, term := range slices.Concat(near.PreferredDuringSchedulingIgnoredDuringExecution, apart.PreferredDuringSchedulingIgnoredDuringExecution) {
		keys = append(keys, term.PodAffinityTerm.TopologyKey)
	}
	return keys
}

func preferredTerms(pod *corev1.Pod) []corev1.PreferredSchedulingTerm {
	if a := pod.Spec.Affinity; a != nil && a.NodeAffinity != nil {
		return a.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution
	}
	return nil
}
