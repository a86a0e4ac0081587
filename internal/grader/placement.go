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
	"github.com/kubedrome/kubedrome/internal/prose"
)

// placement asks where the next pod could go, since one lucky placement proves nothing.
func (e *evidence) placement(ctx context.Context, w *workload, next *corev1.Pod, want *mission.Placement) (finding, error) {
	verdicts, err := e.explain(ctx, next, e.now.podsBut(w))
	if err != nil {
		return finding{}, err
	}

	can := slices.Concat(want.Only, want.Can, want.Prefers)
	var faults []finding
	for _, name := range can {
		if _, ok := named(e.now.Nodes, "", name); !ok {
			faults = append(faults, missingNode(name))
		}
	}
	for _, v := range verdicts {
		name := v.Node.Name
		stay := placement.Stay(next.Spec.Tolerations, v.Node.Spec.Taints)
		switch {
		case slices.Contains(can, name) && !v.Open():
			faults = append(faults, patientFor(unmet("%s could not go to %s: %s.", w.newPod(), name, v.Why()), v))
		case slices.Contains(can, name) && stay != placement.Forever:
			faults = append(faults, unmet("%s would be evicted from %s %s, as its toleration runs out.", w.newPod(), name, after(stay)))
		case slices.Contains(can, name) || v.Barred():
		case len(want.Only) > 0 || slices.Contains(want.Cannot, name):
			faults = append(faults, unmet("%s could still go to %s: %s.", w.newPod(), name, whyOpen(next, v)))
		}
	}
	switch {
	case len(faults) > 0:
		return combine(faults...), nil
	case len(want.Prefers) > 0:
		return e.prefers(ctx, w, next, want.Prefers)
	case len(want.Only) > 0:
		return met("%s can go to %s and nowhere else.", w.newPod(), prose.And(want.Only)), nil
	case len(want.Cannot) == 0:
		return met("%s can go to %s.", w.newPod(), prose.And(want.Can)), nil
	case len(want.Can) > 0:
		return met("%s can go to %s, and is kept off %s.", w.newPod(), prose.And(want.Can), prose.And(want.Cannot)), nil
	default:
		return met("%s is kept off %s.", w.newPod(), prose.And(want.Cannot)), nil
	}
}

// bindingPatience outlasts the 15 seconds after which the volume controller looks at an unbound claim again.
const bindingPatience = 17 * time.Second

// patientFor keeps a finding from being final while a claim may be about to bind.
func patientFor(f finding, verdicts ...placement.Verdict) finding {
	if slices.ContainsFunc(verdicts, placement.Verdict.AwaitsBinding) {
		f.patience = bindingPatience
	}
	return f
}

func (e *evidence) prefers(ctx context.Context, w *workload, next *corev1.Pod, names []string) (finding, error) {
	others := e.now.podsBut(w)
	open, err := e.nodesWhere(ctx, next, others, placement.Verdict.Allowed)
	if err != nil {
		return finding{}, err
	}
	scores, err := placement.Preferences(ctx, e.now.among(others), next, open)
	if err != nil {
		return finding{}, err
	}
	for _, name := range names {
		for _, rival := range open {
			if !slices.Contains(names, rival.Name) && scores[rival.Name] >= scores[name] {
				return unmet("%s's own preferences give %s a score of %d, and %s %d; %[2]s must come first.", w.newPod(), name, scores[name], rival.Name, scores[rival.Name]), nil
			}
		}
	}
	return met("%s prefers %s to the other nodes that it can go to.", w.newPod(), prose.And(names)), nil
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
	return fmt.Sprintf("after %s", prose.Count(int(stay/time.Second), "second"))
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
