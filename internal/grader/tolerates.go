package grader

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func tolerates(w *workload, next *corev1.Pod, want *mission.Tolerates) finding {
	tolerations := next.Spec.Tolerations
	var findings []finding
	for _, spelled := range want.Taints {
		taint := corev1.Taint(spelled)
		stay := placement.Stay(tolerations, []corev1.Taint{taint})
		terms := "for good"
		if stay != placement.Forever {
			terms = "for " + prose.Count(int(stay/time.Second), "second")
		}
		switch wanted, ok := wantedStay(want, stay); {
		case !placement.Tolerates(tolerations, taint):
			findings = append(findings, unmet("%s would not tolerate %s: %s.", w.newPod(), spelled, placement.NearestMiss(tolerations, taint)))
		case taint.Effect != corev1.TaintEffectNoExecute:
			findings = append(findings, met("%s tolerates %s.", w.newPod(), spelled))
		case ok:
			findings = append(findings, met("%s tolerates %s %s.", w.newPod(), spelled, terms))
		default:
			findings = append(findings, unmet("%s would tolerate %s %s; it needs %s.", w.newPod(), spelled, terms, wanted))
		}
	}
	for _, taint := range want.Not {
		if placement.Tolerates(tolerations, corev1.Taint(taint)) {
			findings = append(findings, unmet("%s would tolerate %s, and should not.", w.newPod(), taint))
		} else if len(want.Taints) == 0 {
			findings = append(findings, met("%s does not tolerate %s.", w.newPod(), taint))
		}
	}
	return combine(findings...)
}

func wantedStay(want *mission.Tolerates, stay time.Duration) (words string, ok bool) {
	least, most := want.MinSeconds, want.MaxSeconds
	ok = (least == nil || stay >= time.Duration(*least)*time.Second) && (most == nil || stay <= time.Duration(*most)*time.Second)
	switch {
	case least == nil && most == nil:
		return "no time limit", stay == placement.Forever
	case most == nil:
		return fmt.Sprintf("at least %d", *least), ok
	case least == nil:
		return fmt.Sprintf("at most %d", *most), ok
	case *least == *most:
		return fmt.Sprint(*least), ok
	default:
		return fmt.Sprintf("from %d to %d", *least, *most), ok
	}
}
