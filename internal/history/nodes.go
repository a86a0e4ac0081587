package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// NodeState is a node as one request left it.
type NodeState struct {
	At       time.Time
	Taints   []corev1.Taint
	Labels   map[string]string
	Cordoned bool
	revision uint64
}

func (h *History) recordNode(event auditv1.Event, act Act) error {
	if event.Verb == "delete" {
		h.nodeDeletions[event.ObjectRef.Name] = append(h.nodeDeletions[event.ObjectRef.Name], act.At)
	}
	nodes, err := answered[corev1.Node](event, "Node")
	for _, node := range nodes {
		h.nodes[node.Name] = append(h.nodes[node.Name], NodeState{
			At: act.At, Taints: node.Spec.Taints, Labels: node.Labels, Cordoned: node.Spec.Unschedulable, revision: revision(&node),
		})
	}
	return err
}

// Node is one node over time.
type Node struct {
	States  []NodeState
	Deleted []time.Time
}

// NodeNames returns, in order, every node that the cluster has had.
func (h *History) NodeNames() []string { return slices.Sorted(maps.Keys(h.nodes)) }

// Node returns the history of the node with that name.
func (h *History) Node(name string) Node {
	states := slices.Clone(h.nodes[name])
	slices.SortStableFunc(states, func(a, b NodeState) int { return cmp.Compare(a.revision, b.revision) })
	return Node{States: states, Deleted: slices.Clone(h.nodeDeletions[name])}
}

// TaintsAt returns the taints that the node had at that time.
func (n Node) TaintsAt(t time.Time) (taints []corev1.Taint) {
	for _, state := range n.States {
		if !state.At.After(t) {
			taints = state.Taints
		}
	}
	return taints
}

// Changes returns the times at which the node was written.
func (n Node) Changes() (times []time.Time) {
	for _, state := range n.States {
		times = append(times, state.At)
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
	for _, state := range n.States {
		has := slices.ContainsFunc(state.Taints, matches)
		if has && !had {
			spells = append(spells, Spell{From: state.At})
		} else if had && !has {
			spells[len(spells)-1].Until = state.At
		}
		had = has
	}
	return spells
}
