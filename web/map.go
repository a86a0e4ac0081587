package web

import (
	"fmt"
	"math"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/scene"
)

// The map draws this many of each, and counts the rest.
const mostChips, mostNodes, mostInLegend, mostLabels = 150, 100, 40, 4

type mapView struct {
	scene.Picture
	// stale says that the cluster has stopped answering since the picture.
	stale bool
}

// dense says that names no longer fit on the chips, which then show their workload's tag.
func (m mapView) dense() bool {
	pods := 0
	for _, w := range m.Workloads {
		if !w.System() {
			pods += w.Pods
		}
	}
	return len(m.Nodes) > 8 || pods > 30
}

// folds reports whether a pod hides with the system's. One in trouble does not.
func folds(pod scene.Pod) bool {
	return pod.System() && pod.Due.IsZero() && (pod.State == scene.Running || pod.State == scene.Completed)
}

func folded(pods []scene.Pod) int {
	return len(slices.DeleteFunc(slices.Clone(pods), func(p scene.Pod) bool { return !folds(p) }))
}

// shortName leaves out the hash of a Deployment's template.
func shortName(pod scene.Pod) (stem, suffix string) {
	if i := strings.LastIndex(pod.Name, "-"); pod.Workload != pod.Subject && i > 0 {
		return pod.Workload.Name, pod.Name[i:]
	}
	return pod.Name, ""
}

// stateMark goes with each state but Running, so that colour is never the only signal.
func stateMark(state scene.State) string {
	return map[scene.State]string{scene.Pending: "?", scene.Waiting: "…", scene.Failing: "!", scene.Completed: "✓", scene.Terminating: "×"}[state]
}

// unprefixed leaves out a key's prefix if it is Kubernetes' own.
func unprefixed(key string) string {
	if prefix, name, ok := strings.Cut(key, "/"); ok && strings.HasSuffix("."+prefix, ".kubernetes.io") {
		return "…/" + name
	}
	return key
}

func taintPair(taint corev1.Taint) string {
	return strings.TrimSuffix(unprefixed(taint.Key)+"="+taint.Value, "=")
}

func loadName(load scene.Load) string {
	if load.Resource == corev1.ResourceMemory {
		return "mem"
	}
	return string(load.Resource[strings.LastIndex(string(load.Resource), "/")+1:])
}

func loadPercent(load scene.Load) int {
	if load.Allocatable.IsZero() {
		return 0
	}
	return int(math.Round(100 * load.Requested.AsApproximateFloat64() / load.Allocatable.AsApproximateFloat64()))
}

func loadWords(load scene.Load) string {
	return fmt.Sprintf("%s: %s requested of %s", load.Resource, &load.Requested, &load.Allocatable)
}

// first returns at most n items, and how many it left out.
func first[Item any](items []Item, n int) ([]Item, int) {
	return items[:min(len(items), n)], max(len(items)-n, 0)
}
