package grader

import (
	"time"

	corev1 "k8s.io/api/core/v1"
)

// A container that is about to crash is Ready until it does. So it counts only once it has run
// for a while, and after a crash for longer than it lasted then.
const firstRun, afterCrash, longestProof = 4 * time.Second, 10 * time.Second, 30 * time.Second

// unproven returns a container that has yet to run for long enough, or nil.
func unproven(pod *corev1.Pod, now time.Time) *corev1.ContainerStatus {
	for _, status := range pod.Status.ContainerStatuses {
		proof := firstRun
		if last := status.LastTerminationState.Terminated; last != nil {
			proof = min(max(afterCrash, 2*last.FinishedAt.Sub(last.StartedAt.Time)), longestProof)
		}
		if status.State.Running == nil || now.Sub(status.State.Running.StartedAt.Time) < proof {
			return &status
		}
	}
	return nil
}
