package scene

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	schedulinghelpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func summarise(subject Subject, next *grader.Prospect, rows []Row) string {
	var open []string
	var home *Row
	for i, row := range rows {
		if row.Open() {
			open = append(open, row.Node.Name)
		}
		if row.Here > 0 {
			home = &rows[i]
		}
	}
	name, where := subject.Name, whereTo(open)
	switch {
	case next.OverQuota != "":
		return fmt.Sprintf("One more %s pod would be refused: %s. With room in the quota, it could go to %s.", name, next.OverQuota, where)
	case subject.Kind != mission.KindPod && len(open) == 0:
		return fmt.Sprintf("No node is open to one more %s pod.", name)
	case subject.Kind == mission.KindDaemonSet:
		return fmt.Sprintf("%s's pods could go to %s.", name, where)
	case subject.Kind != mission.KindPod:
		return fmt.Sprintf("One more %s pod could go to %s.", name, where)
	case len(next.Own) == 0:
		return fmt.Sprintf("%s has ended. One like it could go to %s.", name, where)
	case home == nil && next.Own[0].Spec.NodeName != "":
		return fmt.Sprintf("%s is bound to %s, and there is no such node. A pod is never moved, so it will be deleted.", name, next.Own[0].Spec.NodeName)
	case next.Pod.Spec.NodeName != "":
		return fmt.Sprintf("%s names %s in its nodeName, which goes around the scheduler. Only the kubelet's checks apply.", name, next.Pod.Spec.NodeName)
	case home == nil && len(open) == 0:
		return fmt.Sprintf("%s is Pending: no node will take it.", name)
	case home == nil:
		return fmt.Sprintf("%s waits for the scheduler, and can go to %s.", name, where)
	}
	summary := fmt.Sprintf("%s is on %s. Placed again now, it could go to %s.", name, home.Node.Name, where)
	if placement.Stay(next.Pod.Spec.Tolerations, home.Node.Spec.Taints) != placement.Forever {
		return summary + " A NoExecute taint will evict it."
	} else if !home.Open() {
		return summary + " It stays where it is, since these rules act only when a pod is placed."
	}
	return summary
}

// caveats tell of what bears on this pod and is not in the table.
func caveats(next *grader.Prospect, rows []Row, pods []*corev1.Pod) (sentences []string) {
	pod := next.Pod
	if next.OwnClaims {
		sentences = append(sentences, "Each pod gets claims of its own, which are not weighed until it exists.")
	}
	if len(pod.Spec.ResourceClaims) > 0 {
		sentences = append(sentences, "Its resourceClaims are not weighed here, and may close any node.")
	}
	outranksOn := func(row Row) bool {
		return !row.Barred() && slices.ContainsFunc(pods, func(other *corev1.Pod) bool {
			return other.Spec.NodeName == row.Node.Name && schedulinghelpers.PodPriority(other) < schedulinghelpers.PodPriority(pod)
		})
	}
	switch {
	case pod.Status.NominatedNodeName != "":
		sentences = append(sentences, fmt.Sprintf("The scheduler is making room for it on %s.", pod.Status.NominatedNodeName))
	case slices.ContainsFunc(rows, Row.Open) || ptr.Deref(pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever:
	case slices.ContainsFunc(rows, outranksOn):
		sentences = append(sentences, "It outranks some pods, so the scheduler may preempt them to make room.")
	}
	return sentences
}

func whereTo(open []string) string {
	if len(open) == 0 {
		return "no node"
	}
	return prose.Some(open)
}
