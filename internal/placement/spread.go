package placement

import (
	"context"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread"
	"k8s.io/utils/ptr"
)

func spreadConstraints(pod *corev1.Pod, action corev1.UnsatisfiableConstraintAction) []corev1.TopologySpreadConstraint {
	return slices.DeleteFunc(slices.Clone(pod.Spec.TopologySpreadConstraints), func(c corev1.TopologySpreadConstraint) bool {
		return c.WhenUnsatisfiable != action
	})
}

func (h *handle) spreadTests(ctx context.Context, pod *corev1.Pod) (tests []test) {
	hard := spreadConstraints(pod, corev1.DoNotSchedule)
	for i, constraint := range hard {
		// The others stay, behind it and too loose to fail, since a node that lacks any one's key counts for none.
		others := slices.Delete(slices.Clone(hard), i, i+1)
		for i := range others {
			others[i].MaxSkew = math.MaxInt32
		}
		f := h.prepare(ctx, h.spread, altered(pod, func(spec *corev1.PodSpec) { spec.TopologySpreadConstraints = slices.Insert(others, 0, constraint) }))
		tests = append(tests, func(info fwk.NodeInfo) []Obstacle {
			node, key := info.Node(), constraint.TopologyKey
			_, labelled := node.Labels[key]
			var reason string
			switch refusal := f.refusal(ctx, info); {
			case refusal == "" || labelled && refusal == podtopologyspread.ErrReasonNodeLabelNotMatch:
				return nil
			case !labelled:
				reason = fmt.Sprintf("it must spread over %s, and %s", key, labelOn(node, key))
			case refusal == podtopologyspread.ErrReasonConstraintsNotMatch:
				reason = tooUneven(constraint, node, spreadCounts(f.state))
			default:
				reason = "the scheduler cannot read its spread constraint: " + refusal
			}
			return []Obstacle{{Rule: Spread, Reason: reason, Company: true}}
		})
	}
	return tests
}

// spreadCounts returns how many pods the scheduler counted in each domain, for the first constraint. Their type is not exported.
func spreadCounts(state fwk.CycleState) map[string]int {
	data, _ := state.Read("PreFilter" + podtopologyspread.Name) // Filter has just read it.
	return reflect.ValueOf(data).Elem().FieldByName("TpValueToMatchNum").Index(0).Interface().(map[string]int)
}

func tooUneven(constraint corev1.TopologySpreadConstraint, node *corev1.Node, counts map[string]int) string {
	floor := fmt.Sprintf("with %d of its %d minDomains the fewest counts as 0", len(counts), ptr.Deref(constraint.MinDomains, 1))
	if len(counts) >= int(ptr.Deref(constraint.MinDomains, 1)) {
		fewest := slices.MinFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
		floor = fmt.Sprintf("%s has %d", fewest, counts[fewest])
	}
	return fmt.Sprintf("%s has %d of the %s, and %s, so it would go past maxSkew %d", domain(node, constraint.TopologyKey),
		counts[node.Labels[constraint.TopologyKey]], chosenBy(constraint.LabelSelector), floor, constraint.MaxSkew)
}
