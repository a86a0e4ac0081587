package history

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

type nodeState struct {
	at       time.Time
	revision uint64
	taints   []corev1.Taint
}

func (h *History) recordNode(event auditv1.Event, act Act) error {
	nodes, err := answered[corev1.Node](event, "Node")
	for _, node := range nodes {
		h.nodes[node.Name] = append(h.nodes[node.Name], nodeState{at: act.At, revision: revision(&node), taints: node.Spec.Taints})
	}
	return err
}

// Node is one node's taints over time.
type Node struct {
	states []nodeState
}

// Node returns the history of the node with that name.
func (h *History) Node(name string) Node {
	states := slices.Clone(h.nodes[name])
	slices.SortStableFunc(states, func(a, b nodeState) int { return cmp.Compare(a.revision, b.revision) })
	return Node{states: states}
}

// TaintsAt returns the taints that the node had at that time.
func (n Node) TaintsAt(t time.Time) (taints []corev1.Taint) {
	for _, state := range n.states {
		if !state.at.After(t) {
			taints = state.taints
		}
	}
	return taints
}

// Changes returns the times at which the node was written.
func (n Node) Changes() (times []time.Time) {
	for _, state := range n.states {
		times = append(times, state.at)
	}
	return times
}

// Spell is a stretch of time in which a node had a taint. Until is zero while it lasts.
type Spell struct {
	From, Until time.Time
}

// Contains reports whether t is within the spell.
func (s Spell) Contains(t time.Time) bool {
	return !t.Before(s.From) && (s.Until.IsZero() || t.Before(s.Until))
}

// Spells returns, in order, each stretch in which the node had a taint that matches.
func (n Node) Spells(matches func(corev1.Taint) bool) (spells []Spell) {
	had := false
	for _, state := range n.states {
		has := slices.ContainsFunc(state.taints, matches)
		if has && !had {
			spells = append(spells, Spell{From: state.at})
		} else if had && !has {
			spells[len(spells)-1].Until = state.at
		}
		had = has
	}
	return spells
}
