package grader

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// placement asks where the next pod could go, since one lucky placement proves nothing.
func (e *evidence) placement(ctx context.Context, w *workload, want *mission.Placement) (finding, error) {
	next, err := e.rehearse(ctx, w)
	if err != nil {
		return finding{}, err
	}
	if next.pod == nil {
		return unmet("The API server would refuse a new pod of %s: %s.", w.name, next.refusal), nil
	}
	// Its own pods are left out, as they make way for their replacements.
	verdicts, err := e.explain(ctx, next.pod, filter(e.now.Pods, func(p *corev1.Pod) bool { return live(p) && !w.owns(p) }))
	if err != nil {
		return finding{}, err
	}

	can := slices.Concat(want.Only, want.Can)
	var faults []finding
	for _, name := range can {
		if _, ok := named(e.now.Nodes, "", name); !ok {
			faults = append(faults, missingNode(name))
		}
	}
	for _, v := range verdicts {
		name := v.Node.Name
		stay := placement.Stay(next.pod.Spec.Tolerations, v.Node.Spec.Taints)
		switch {
		case slices.Contains(can, name) && !v.Open():
			faults = append(faults, unmet("A new %s pod could not go to %s: %s.", w.name, name, v.Why()))
		case slices.Contains(can, name) && stay != placement.Forever:
			faults = append(faults, unmet("A new %s pod would be evicted from %s %s, as its toleration runs out.", w.name, name, after(stay)))
		case slices.Contains(can, name) || v.Barred():
		case len(want.Only) > 0 || slices.Contains(want.Cannot, name):
			faults = append(faults, unmet("A new %s pod could still go to %s: %s.", w.name, name, whyOpen(next.pod, v)))
		}
	}
	switch {
	case len(faults) > 0:
		return combine(faults...), nil
	case len(want.Only) > 0:
		return met("A new %s pod can go to %s and nowhere else.", w.name, and(want.Only)), nil
	case len(want.Cannot) == 0:
		return met("A new %s pod can go to %s.", w.name, and(want.Can)), nil
	default:
		return met("A new %s pod is kept off %s.", w.name, and(want.Cannot)), nil
	}
}

// whyOpen names the near miss, if there is one, that leaves a node open to a pod.
func whyOpen(pod *corev1.Pod, v placement.Verdict) string {
	if !v.Open() {
		return "all that stops it is that " + v.Why() + ", which may not last"
	}
	if pod.Spec.NodeName != "" {
		return "its nodeName sends it there"
	}
	for _, taint := range v.Node.Spec.Taints {
		if placement.Tolerates(pod.Spec.Tolerations, taint) {
			return "it tolerates " + taint.ToString()
		} else if taint.Effect == corev1.TaintEffectPreferNoSchedule {
			return taint.ToString() + " only discourages it"
		}
	}
	switch affinity := pod.Spec.Affinity; {
	case len(pod.Spec.NodeSelector) > 0:
		return "that node matches its nodeSelector"
	case affinity == nil || affinity.NodeAffinity == nil:
		return "no taint, selector or affinity keeps it away"
	case affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil:
		return "that node meets its required node affinity"
	default:
		return "a preferred node affinity rules out no node"
	}
}

func after(stay time.Duration) string {
	if stay == 0 {
		return "at once"
	}
	return fmt.Sprintf("after %s", count(int(stay/time.Second), "second"))
}

// scheduled needs history, because a pod has a nodeName however it got there.
func (e *evidence) scheduled(ctx context.Context, w *workload) (finding, error) {
	next, err := e.rehearse(ctx, w)
	if err != nil {
		return finding{}, err
	}
	if next.pod != nil && next.pod.Spec.NodeName != "" {
		return unmet("%s sets nodeName, which goes around the scheduler.", w.name), nil
	}
	placed := map[types.UID]*history.Act{}
	for _, life := range e.log.Lives(w.GetNamespace()) {
		placed[life.UID] = life.Placed
	}
	for _, pod := range w.pods {
		switch act := placed[pod.UID]; {
		case pod.Spec.NodeName == "":
		case act == nil && e.log.HasGap():
			return finding{}, errGap
		case act == nil:
			return finding{}, errNotLogged
		case act.By != history.Scheduler:
			return unmet("%s was put on %s by a nodeName or a Binding, not by the scheduler.", pod.Name, pod.Spec.NodeName), nil
		}
	}
	return met("%s leaves its placement to the scheduler.", w.name), nil
}
