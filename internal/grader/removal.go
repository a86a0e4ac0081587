package grader

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// original is the workload as set-up left it, which still has a pod that has gone, or else as it is now.
func (e *evidence) original(target mission.Target) (*workload, bool) {
	if e.baseline != nil {
		if w, ok := e.baseline.workload(target); ok {
			return w, true
		}
	}
	return e.now.workload(target)
}

// lives returns the pods that the workload has had on the node, or on any if node is empty.
func (e *evidence) lives(w *workload, node string) ([]*history.Life, error) {
	if e.log.HasGap() {
		return nil, errGap
	}
	lives := filter(e.log.Lives(w.GetNamespace()), func(life *history.Life) bool {
		return life.Placed != nil && life.Node == cmp.Or(node, life.Node) && w.claims(life.Name, life.At(time.Time{}).Labels)
	})
	for _, life := range lives {
		if pod, ok := named(e.now.Pods, w.GetNamespace(), life.Name); life.Removed == nil && (!ok || pod.UID != life.UID) {
			return nil, errNotLogged
		}
	}
	return lives, nil
}

// meansOf is empty for a controller's own work, such as a rollout.
func meansOf(act *history.Act) mission.Means {
	switch {
	case act.Eviction:
		return mission.ByDrain
	case act.By == history.TaintEvictor:
		return mission.ByTaint
	case act.By == history.Scheduler:
		return mission.ByPreemption
	case byHand(act):
		return mission.ByDeletion
	default:
		return ""
	}
}

var meansWords = map[mission.Means]string{
	"":                   "removed",
	mission.ByDrain:      "drained through the Eviction API",
	mission.ByTaint:      "evicted by a taint",
	mission.ByPreemption: "preempted",
	mission.ByDeletion:   "deleted by hand",
}

// departures returns the lives that have ended other than by set-up, earliest first.
func departures(lives []*history.Life) []*history.Life {
	ended := filter(lives, func(life *history.Life) bool { return life.Removed != nil && life.Removed.By != string(cluster.Setup) })
	slices.SortFunc(ended, func(a, b *history.Life) int { return a.Removed.At.Compare(b.Removed.At) })
	return ended
}

func (e *evidence) removed(want *mission.Removed) (finding, error) {
	w, ok := e.original(want.Target)
	if !ok {
		return missing(want.Target), nil
	}
	lives, err := e.lives(w, want.Node)
	if err != nil {
		return finding{}, err
	}
	wanted, from := meansWords[want.By], ""
	if want.Node != "" {
		from = " from " + want.Node
	}
	var first, last *history.Act
	for _, life := range departures(lives) {
		switch means := meansOf(life.Removed); {
		case means == want.By || want.By == "":
			first, last = cmp.Or(first, life.Removed), life.Removed
		// What becomes of a replacement is no part of the removal.
		case means != "" && (first == nil || life.Placed.At.Before(first.At)):
			return unmet("A pod of %s was %s, not %s."+irreversible, w.name, meansWords[means], wanted), nil
		}
	}
	staying := len(filter(lives, func(life *history.Life) bool { return life.Removed == nil }))
	switch {
	case last == nil && staying == 0:
		return unmet("%s's pods have gone%s, and none was %s."+irreversible, w.name, from, wanted), nil
	case last == nil:
		return unmet("No pod of %s has been %s%s.", w.name, wanted, from), nil
	case staying > 0 && want.Node != "":
		return unmet("%s still has %s on %s.", w.name, prose.Count(staying, "pod"), want.Node), nil
	case want.Before.Kind == "":
		return met("%s was %s%s.", w.name, wanted, from), nil
	}

	otherTarget := mission.Target{Of: want.Before, Namespace: want.Namespace}
	other, ok := e.original(otherTarget)
	if !ok {
		return missing(otherTarget), nil
	}
	if lives, err = e.lives(other, want.Node); err != nil {
		return finding{}, err
	}
	if gone := departures(lives); len(gone) > 0 && gone[0].Removed.At.Before(last.At) {
		return unmet("A pod of %s went before %s had gone%s; it needs the other order."+irreversible, other.name, w.name, from), nil
	}
	return met("%s was %s%s, before %s.", w.name, wanted, from, other.name), nil
}

func (e *evidence) undisturbed(target mission.Target) (finding, error) {
	was, ok := e.baseline.workload(target)
	if !ok {
		return finding{}, notSetUp(target)
	}
	var faults []finding
	for _, pod := range was.pods {
		if !slices.ContainsFunc(e.now.Pods, func(p *corev1.Pod) bool { return p.UID == pod.UID && live(p) }) {
			faults = append(faults, unmet("The pod %s has gone, and had to stay."+irreversible, pod.Name))
		}
	}
	if len(faults) > 0 {
		return combine(faults...), nil
	}
	return met("%s still has the pods that it began with.", was.name), nil
}
