package grader

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// answer is what a key has, in order. Values of the same rank may change places.
type answer struct {
	values []string
	ranks  []int
}

// answerTo returns a key's answer. The finding is unmet if there is none to be had.
func (e *evidence) answerTo(ctx context.Context, key *mission.Key) (answer, finding, error) {
	switch {
	case !key.Live:
		return answer{e.baseline.Keys[key.ID()], e.baseline.Ranks[key.ID()]}, finding{met: true}, nil
	case e.down:
		return answer{}, e.blind(), nil
	default:
		return e.key(ctx, key)
	}
}

// key works out the right answer from the cluster as it is now.
func (e *evidence) key(ctx context.Context, key *mission.Key) (answer, finding, error) {
	switch {
	case key.EvictedBy != nil:
		node, ok := named(e.now.Nodes, "", key.EvictedBy.Node)
		if !ok {
			return answer{}, missingNode(key.EvictedBy.Node), nil
		}
		return inOrder(slices.Sorted(slices.Values(e.victims(node, key.EvictedBy)))), finding{met: true}, nil
	case key.NodesFor != nil:
		var names []string
		found, err := e.aboutNext(ctx, *key.NodesFor, func(w *workload, next *corev1.Pod) (finding, error) {
			nodes, err := e.nodesWhere(ctx, next, e.now.podsBut(w), placement.Verdict.Open)
			for _, node := range nodes {
				names = append(names, node.Name)
			}
			return finding{met: true}, err
		})
		slices.Sort(names)
		return inOrder(names), found, err
	case key.Logs != nil:
		return e.logLines(ctx, key.Logs)
	case key.Top != nil:
		return e.heaviest(ctx, key.Top)
	default:
		return e.listing(ctx, key.Select)
	}
}

func inOrder(values []string) answer {
	a := answer{values: values}
	for i := range values {
		a.ranks = append(a.ranks, i)
	}
	return a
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

func (e *evidence) listing(ctx context.Context, want *mission.Listing) (answer, finding, error) {
	all, err := e.test(ctx, &want.Selection, "")
	if err != nil {
		return answer{}, finding{}, err
	}
	var entries []entry
	for _, t := range filter(all, func(t tested) bool { return len(t.clauses) == 0 }) {
		values, by := []string{t.GetName()}, []string(nil)
		if t.old, err = e.oldTree(want.Of.Kind, t.Object); err == nil && want.ValueExpression != nil {
			values, err = want.ValueExpression.Values(ctx, t.tree, t.old)
		}
		if err == nil && want.SortExpression != nil {
			by, err = want.SortExpression.Values(ctx, t.tree, t.old)
		}
		if err != nil {
			return answer{}, finding{}, err
		}
		for _, value := range values {
			if want.SortExpression == nil {
				by = []string{value}
			}
			entries = append(entries, entry{value, strings.Join(by, " ")})
		}
	}
	ranked, found := rank(entries, want.Descending, want.First)
	return ranked, found, nil
}

// entry is a value, and what it is sorted by.
type entry struct{ value, by string }

// rank sorts by amount if all are amounts, and otherwise as text. What has nothing to go by is the least, as it is for kubectl.
func rank(entries []entry, descending bool, first int) (a answer, _ finding) {
	amounts := map[string]resource.Quantity{}
	byAmount := !slices.ContainsFunc(entries, func(e entry) bool {
		amount, err := resource.ParseQuantity(e.by)
		amounts[e.by] = amount
		return e.by != "" && (err != nil || strings.TrimLeft(e.by, "+-.0123456789") == e.by)
	})
	compare := func(x, y entry) int {
		if descending {
			x, y = y, x
		}
		if amount := amounts[x.by]; byAmount && x.by != "" && y.by != "" {
			return amount.Cmp(amounts[y.by])
		}
		return cmp.Compare(x.by, y.by)
	}
	slices.SortStableFunc(entries, compare)
	for i, e := range entries {
		tied := i > 0 && compare(entries[i-1], e) == 0
		if i > 0 && i == first {
			if tied && e.value != entries[i-1].value {
				return answer{}, unmet("There is a tie for place %d, so no answer is right.", first)
			}
			break
		}
		if a.values, a.ranks = append(a.values, e.value), append(a.ranks, i); tied {
			a.ranks[i] = a.ranks[i-1]
		}
	}
	return a, finding{met: true}
}
