package placement

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	schedulinghelpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper"
)

// conditionTaints mirror a node's state. The node controller adds and removes them.
var conditionTaints = []string{
	corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable, corev1.TaintNodeUnschedulable, corev1.TaintNodeMemoryPressure,
	corev1.TaintNodeDiskPressure, corev1.TaintNodeNetworkUnavailable, corev1.TaintNodePIDPressure,
}

// MirrorsCondition reports whether the taint comes and goes with the node's state.
func MirrorsCondition(taint corev1.Taint) bool {
	if taint.Effect == corev1.TaintEffectNoExecute {
		return taint.Key == corev1.TaintNodeNotReady || taint.Key == corev1.TaintNodeUnreachable
	}
	return taint.Effect == corev1.TaintEffectNoSchedule && slices.Contains(conditionTaints, taint.Key)
}

// Tolerates reports whether any toleration matches the taint.
func Tolerates(tolerations []corev1.Toleration, taint corev1.Taint) bool {
	return schedulinghelpers.TolerationsTolerateTaint(klog.Background(), tolerations, &taint, false)
}

func taintObstacles(pod *corev1.Pod, node *corev1.Node, scheduled bool) (obstacles []Obstacle) {
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	if scheduled && node.Spec.Unschedulable && !Tolerates(pod.Spec.Tolerations, cordon) {
		obstacles = append(obstacles, Obstacle{Rule: Cordon, Reason: node.Name + " is cordoned"})
	}
	for _, taint := range node.Spec.Taints {
		applies := taint.Effect == corev1.TaintEffectNoExecute || scheduled && taint.Effect == corev1.TaintEffectNoSchedule
		if !applies || node.Spec.Unschedulable && taint.MatchTaint(&cordon) || Tolerates(pod.Spec.Tolerations, taint) {
			continue
		}
		obstacles = append(obstacles, Obstacle{Rule: Taints, Reason: Untolerated(node.Name, pod.Spec.Tolerations, taint), Lasting: !MirrorsCondition(taint)})
	}
	return obstacles
}

// Untolerated names the node, the taint and the field that is off.
func Untolerated(node string, tolerations []corev1.Toleration, taint corev1.Taint) string {
	miss := NearestMiss(tolerations, taint)
	// A key with a prefix is too long to say twice.
	if stem, ok := strings.CutSuffix(miss, "for "+taint.Key); ok && strings.Contains(taint.Key, "/") {
		miss = stem + "for it"
	}
	return fmt.Sprintf("%s has the taint %s, and %s", node, taint.ToString(), miss)
}

// NearestMiss says which field keeps the closest toleration from matching an untolerated taint.
func NearestMiss(tolerations []corev1.Toleration, taint corev1.Taint) string {
	miss, both := "", "the pod has no toleration for "+taint.Key
	for _, toleration := range tolerations {
		if toleration.Key != taint.Key && toleration.Key != "" {
			continue
		}
		anyEffect := toleration
		anyEffect.Effect = ""
		if Tolerates([]corev1.Toleration{anyEffect}, taint) {
			return fmt.Sprintf("the toleration's effect is %s", toleration.Effect)
		}
		if value := fmt.Sprintf("the toleration's value is %q", toleration.Value); toleration.Effect == "" || toleration.Effect == taint.Effect {
			miss = value
		} else {
			both = fmt.Sprintf("%s and its effect is %s", value, toleration.Effect)
		}
	}
	return cmp.Or(miss, both)
}

// With returns the taints after "kubectl taint --overwrite" has added one.
func With(taints []corev1.Taint, added corev1.Taint) []corev1.Taint {
	return append(slices.DeleteFunc(slices.Clone(taints), func(t corev1.Taint) bool { return t.MatchTaint(&added) }), added)
}

// Ousting returns the first NoExecute taint that is not tolerated.
func Ousting(tolerations []corev1.Toleration, taints []corev1.Taint) (corev1.Taint, bool) {
	for _, taint := range taints {
		if taint.Effect == corev1.TaintEffectNoExecute && !Tolerates(tolerations, taint) {
			return taint, true
		}
	}
	return corev1.Taint{}, false
}

// Forever is the Stay of a pod that no taint will evict.
const Forever = time.Duration(math.MaxInt64)

// Stay is how long the NoExecute taints let a pod remain. As in the eviction
// controller, each taint takes the first toleration that matches, and the shortest wins.
func Stay(tolerations []corev1.Toleration, taints []corev1.Taint) time.Duration {
	evicting := slices.DeleteFunc(slices.Clone(taints), func(t corev1.Taint) bool { return t.Effect != corev1.TaintEffectNoExecute })
	all, used := helper.GetMatchingTolerations(klog.Background(), evicting, tolerations)
	if !all {
		return 0
	}
	stay := Forever
	for _, toleration := range used {
		if seconds := toleration.TolerationSeconds; seconds != nil && *seconds <= int64(Forever/time.Second) {
			stay = min(stay, time.Duration(max(*seconds, 0))*time.Second)
		}
	}
	return stay
}

// Due is when the eviction controller will evict a pod, once it has seen these tolerations and taints at
// that time. It is zero for never. A timer that is running goes on as it was set, whatever the new limit.
func Due(running, at time.Time, tolerations []corev1.Toleration, taints []corev1.Taint) time.Time {
	if _, ousted := Ousting(tolerations, taints); ousted {
		return at
	}
	switch stay := Stay(tolerations, taints); {
	case stay == Forever:
		return time.Time{}
	case running.IsZero():
		return at.Add(stay)
	default:
		return running
	}
}
