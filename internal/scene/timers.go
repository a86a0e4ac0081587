package scene

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// timers returns when a taint will evict each pod that it will. The timers are in
// the controller's memory alone, so they are worked out again from the history.
func (s *Scene) timers(ctx context.Context, nodes []*corev1.Node, pods []*corev1.Pod) map[types.UID]time.Time {
	taints := taintsOf(nodes)
	if pods = doomed(taints, pods); len(pods) == 0 {
		return nil
	}
	began, _ := s.cluster.ControllersBegan(ctx) // Then take it that they never stopped.

	s.mu.Lock()
	defer s.mu.Unlock()
	lives, read := map[types.UID]*history.Life{}, map[string]bool{}
	due := map[types.UID]time.Time{}
	for _, pod := range pods {
		if !read[pod.Namespace] {
			read[pod.Namespace] = true
			for _, life := range s.log.Lives(pod.Namespace) {
				lives[life.UID] = life
			}
		}
		var running time.Time
		if life := lives[pod.UID]; life != nil && life.Placed != nil {
			running = replay(life, s.log.Node(life.Node), began)
		}
		// The last change may not have reached the log yet.
		due[pod.UID] = placement.Due(running, time.Now(), pod.Spec.Tolerations, taints[pod.Spec.NodeName])
	}
	return due
}

func replay(life *history.Life, node history.Node, began time.Time) (due time.Time) {
	from := slices.MaxFunc([]time.Time{life.Placed.At, began}, time.Time.Compare)
	for _, t := range slices.SortedFunc(slices.Values(slices.Concat([]time.Time{from}, life.Changes(), node.Changes())), time.Time.Compare) {
		if !t.Before(from) {
			due = placement.Due(due, t, life.At(t).Spec.Tolerations, node.TaintsAt(t))
		}
	}
	return due
}

// CountingDown reports whether a taint is about to evict any pod. In a cluster that does not answer, none is.
func (s *Scene) CountingDown(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, lookLimit)
	defer cancel()
	nodes, pods, err := s.surveyor.Glance(ctx)
	return err == nil && len(doomed(taintsOf(nodes), pods)) > 0
}

func taintsOf(nodes []*corev1.Node) map[string][]corev1.Taint {
	taints := map[string][]corev1.Taint{}
	for _, node := range nodes {
		taints[node.Name] = node.Spec.Taints
	}
	return taints
}

func doomed(taints map[string][]corev1.Taint, pods []*corev1.Pod) []*corev1.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *corev1.Pod) bool {
		return pod.DeletionTimestamp != nil || placement.Stay(pod.Spec.Tolerations, taints[pod.Spec.NodeName]) == placement.Forever
	})
}
