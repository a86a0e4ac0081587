package grader

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/distribution/reference"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func (e *evidence) running(ctx context.Context, w *workload, want *mission.Running) (finding, error) {
	if f, err := e.rolledOut(ctx, w); err != nil || !f.met {
		return f, err
	}

	// A pod cut loose from its owner, by a label or an orphaning delete, still runs where it is.
	var began *workload
	if e.baseline != nil {
		began, _ = e.baseline.workload(w.target)
	}
	onNode := map[string]int{}
	for _, pod := range e.now.Pods {
		counts := w.owns(pod) || w.claims(pod.Name, pod.Labels) || began != nil && began.owns(pod)
		if counts && pod.Namespace == w.GetNamespace() && live(pod) && pod.Spec.NodeName != "" {
			onNode[pod.Spec.NodeName]++
		}
	}
	nodes := slices.Sorted(maps.Keys(onNode))

	var faults []finding
	for _, node := range nodes {
		if slices.Contains(want.NotOn, node) || len(want.OnlyOn) > 0 && !slices.Contains(want.OnlyOn, node) {
			faults = append(faults, unmet("%s has %s on %s, where it should have none.", w.name, prose.Count(onNode[node], "pod"), node))
		}
	}
	for _, node := range want.OnEach {
		if !slices.ContainsFunc(w.pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == node }) {
			faults = append(faults, unmet("%s has no pod on %s.", w.name, node))
		}
	}
	var images []string
	for _, container := range w.template.Spec.Containers {
		images = append(images, container.Image)
	}
	if want.Image != "" && !slices.ContainsFunc(images, func(image string) bool { return fullName(image) == fullName(want.Image) }) {
		faults = append(faults, unmet("%s runs %s, not %s.", w.name, prose.And(images), want.Image))
	}
	if len(faults) > 0 {
		return combine(faults...), nil
	}
	return met("%s has %s Ready, on %s.", w.name, prose.Count(len(w.pods), "pod"), prose.And(nodes)), nil
}

// fullName spells an image as a runtime does, so that "nginx" and "docker.io/library/nginx:latest" are one.
func fullName(image string) string {
	if name, err := reference.ParseDockerRef(image); err == nil {
		return name.String()
	}
	return image
}

// rolledOut counts the pods itself, since anyone can write a workload's status.
func (e *evidence) rolledOut(ctx context.Context, w *workload) (finding, error) {
	if w.unseen {
		return settling("%s has just changed, and its controller has yet to act.", w.name), nil
	}
	if w.want == 0 {
		return unmet("%s is set to run no pods.", w.name), nil
	}
	ready := len(filter(w.pods, e.now.ready))
	if w.stalled != "" && (ready < w.want || w.outdated > 0) {
		return e.whyStalled(ctx, w)
	}
	// An old pod that is Pending will be replaced, however long the new ones take to start.
	if i := slices.IndexFunc(w.pods, func(p *corev1.Pod) bool { return unschedulable(p) && !slices.Contains(w.old, p) }); i >= 0 {
		found, err := e.whyPending(ctx, w, w.pods[i])
		// Once a pod that is starting is Ready, the rollout may make room.
		found.settling = found.settling || w.outdated > 0 && slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return !unschedulable(p) && !e.now.ready(p) })
		return found, err
	}
	if found, err := e.stuck(ctx, w); err != nil || !found.met {
		return found, err
	}
	switch {
	case w.outdated > 0:
		return settling("%s is rolling out, with %s still to replace.", w.name, prose.Count(w.outdated, "old pod")), nil
	case ready != w.want || len(w.pods) != w.want:
		return settling("%s has %d of %s Ready.", w.name, ready, prose.Count(w.want, "pod")), nil
	}
	for _, pod := range w.pods {
		if !runsAll(pod.Spec.Containers, w.template.Spec.Containers) {
			return unmet("%s does not run the image and command in %s's template.", pod.Name, w.name), nil
		}
	}
	return e.steady(w), nil
}

// whyStalled does not hold an old refusal against a workload, whose controller waits longer after each.
func (e *evidence) whyStalled(ctx context.Context, w *workload) (finding, error) {
	if w.stalled == podsRefused {
		if next, err := e.rehearse(ctx, w); err != nil {
			return finding{}, err
		} else if next.pod != nil && next.overQuota == "" {
			return settling("%s's new pods were refused, and its controller has yet to try again.", w.name), nil
		}
	}
	return unmet("%s is stuck: %s.", w.name, w.stalled), nil
}

// steady does not hold a rule up, since any new pod would break it for some seconds.
func (e *evidence) steady(w *workload) finding {
	for _, pod := range w.pods {
		if status := unproven(pod, time.Now()); status != nil && (e.realNodes || status.RestartCount > 0) && !e.check.Rule {
			e.polled = true
			return settling("%s's container %s has just started, after %s; it must stay up.", w.name, status.Name, prose.Count(int(status.RestartCount), "restart"))
		}
	}
	return finding{met: true}
}

func (e *evidence) whyPending(ctx context.Context, w *workload, pod *corev1.Pod) (finding, error) {
	verdicts, err := e.explain(ctx, pod, filter(e.now.Pods, live))
	if err != nil {
		return finding{}, err
	}
	waiting := prose.Count(len(filter(w.pods, unschedulable)), "pod")
	// The scheduler may not have tried again since the way was cleared.
	if slices.ContainsFunc(verdicts, placement.Verdict.Open) {
		return settling("%s has %s waiting for the scheduler.", w.name, waiting), nil
	}
	return patientFor(unmet("%s has %s Pending, with no node to go to.", w.name, waiting), verdicts...), nil
}

// ready doubts a pod's status where no live kubelet stands behind it.
func (s *Snapshot) ready(pod *corev1.Pod) bool {
	node, ok := named(s.Nodes, "", pod.Spec.NodeName)
	return ok && pod.Status.Phase == corev1.PodRunning && hasCondition(pod, corev1.PodReady, corev1.ConditionTrue) && cluster.NodeReady(node)
}

func unschedulable(pod *corev1.Pod) bool {
	ignored := pod.Spec.SchedulerName != corev1.DefaultSchedulerName
	return pod.Spec.NodeName == "" && (ignored || hasCondition(pod, corev1.PodScheduled, corev1.ConditionFalse))
}

func hasCondition(pod *corev1.Pod, kind corev1.PodConditionType, status corev1.ConditionStatus) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind && c.Status == status })
}

func pending(w *workload) finding {
	stuck := len(filter(w.pods, unschedulable))
	if stuck > 0 && stuck == w.want && stuck == len(w.pods) {
		return met("The scheduler found no node for any pod of %s.", w.name)
	}
	if slices.ContainsFunc(w.pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" && !unschedulable(pod) }) {
		return settling("%s has a pod that the scheduler has yet to try.", w.name)
	}
	return unmet("The scheduler has turned away %d of %s of %s.", stuck, prose.Count(w.want, "pod"), w.name)
}
