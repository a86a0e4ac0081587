package grader

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func (e *evidence) tainted(name string, want mission.Taint) finding {
	node, ok := named(e.now.Nodes, "", name)
	switch {
	case !ok:
		return missingNode(name)
	case slices.ContainsFunc(node.Spec.Taints, want.Is):
		return met("%s has the taint %s.", name, want)
	case len(node.Spec.Taints) == 0:
		return unmet("%s has no taints; it needs %s.", name, want)
	default:
		return unmet("%s has %s; it needs %s.", name, prose.And(spell(node.Spec.Taints)), want)
	}
}

func (e *evidence) untainted(want *mission.Untainted) finding {
	if _, ok := named(e.now.Nodes, "", want.Node); !ok && want.Node != "" {
		return missingNode(want.Node)
	}
	var faults []finding
	for _, node := range e.now.Nodes {
		taints := filter(node.Spec.Taints, func(t corev1.Taint) bool {
			return t.Key == want.Key && (want.Effect == "" || t.Effect == corev1.TaintEffect(want.Effect))
		})
		if len(taints) > 0 && node.Name == cmp.Or(want.Node, node.Name) {
			faults = append(faults, unmet("%s has %s, and should not.", node.Name, prose.And(spell(taints))))
		}
	}
	taint := strings.TrimSpace(string(want.Effect) + " taint with the key " + want.Key)
	switch {
	case len(faults) > 0:
		return combine(faults...)
	case want.Node == "":
		return met("No node has a %s.", taint)
	default:
		return met("%s has no %s.", want.Node, taint)
	}
}

func spell(taints []corev1.Taint) []string {
	spelled := make([]string, len(taints))
	for i, taint := range taints {
		spelled[i] = taint.ToString()
	}
	return spelled
}

func (e *evidence) nodeReadiness(name string, want bool) finding {
	node, ok := named(e.now.Nodes, "", name)
	if !ok {
		return missingNode(name)
	}
	state := "NotReady"
	if cluster.NodeReady(node) {
		state = "Ready"
	}
	if cluster.NodeReady(node) == want {
		return met("%s is %s.", name, state)
	}
	// A kubelet's word takes seconds to arrive.
	return settling("%s is %s.", name, state)
}
