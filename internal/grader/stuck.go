package grader

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
)

// probeSlack is how much longer than its probes ask a container gets to become Ready.
const probeSlack = 5 * time.Second

var pullFailures = []string{"ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"}

// stuck tells of a pod that has a node, and that something keeps from being Ready. The finding is met if there is none.
func (e *evidence) stuck(ctx context.Context, w *workload) (finding, error) {
	set, isSet := w.Object.(*appsv1.StatefulSet)
	inTurn := isSet && set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement
	for _, pod := range w.pods {
		// Which of a DaemonSet's pods are old is not known.
		old := slices.Contains(w.old, pod) || w.outdated > len(w.old)
		if pod.Spec.NodeName == "" || e.now.ready(pod) || old && !inTurn {
			continue
		}
		why, lasts, err := e.hindrance(ctx, pod)
		if err != nil {
			return finding{}, err
		} else if why == "" {
			continue
		}
		e.polled = true
		found := unmet("%s is not Ready: %s.", pod.Name, why)
		if found.settling = !lasts; old {
			found.observed += " It has an earlier template, and a StatefulSet does not replace such a pod until you delete it."
		}
		return found, nil
	}
	return finding{met: true}, nil
}

// hindrance is empty for a pod that is only starting. On real nodes just a missing object is known to last.
func (e *evidence) hindrance(ctx context.Context, pod *corev1.Pod) (why string, lasts bool, _ error) {
	from, err := e.sourcesOf(ctx, pod)
	if err != nil {
		return "", false, err
	}
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		c := inside{Container: containerOf(pod, status.Name), pod: pod, sources: from}
		if c.Container == nil || status.Ready {
			continue
		}
		waiting, ended := status.State.Waiting, cmp.Or(status.State.Terminated, status.LastTerminationState.Terminated)
		_, lacking := c.environment()
		switch lacking = cmp.Or(c.lackingMount(), lacking); {
		case waiting != nil && lacking != "":
			return "it needs " + lacking, true, nil
		case waiting != nil && slices.Contains(pullFailures, waiting.Reason):
			return "the image " + status.Image + " cannot be pulled", !e.realNodes && status.Image == c.Image, nil
		case waiting != nil && waiting.Reason == "CreateContainerConfigError":
			// The kubelet has yet to look again if what it missed has only just come.
			return fmt.Sprintf("its container %s cannot be made (%s)", c.Name, waiting.Reason), !e.realNodes && time.Since(from.changed) > probeSlack, nil
		case status.State.Running == nil && ended != nil && status.RestartCount > 0:
			// Its next run may go better if it will find other settings or another image.
			same := ended.StartedAt.After(from.changed) && fullName(status.Image) == fullName(c.Image)
			return fmt.Sprintf("its container %s keeps ending (%s, status %d)", c.Name, ended.Reason, ended.ExitCode), !e.realNodes && same, nil
		case status.State.Running != nil && cmp.Or(c.ReadinessProbe, c.StartupProbe) != nil:
			waited := min(time.Since(status.State.Running.StartedAt.Time), time.Since(from.changed))
			return fmt.Sprintf("its container %s has not passed its probe", c.Name), !e.realNodes && waited > probeTime(c.Container)+probeSlack, nil
		}
	}
	return "", false, nil
}

// probeTime is the longest that a sound container may take to become Ready.
func probeTime(c *corev1.Container) time.Duration {
	var seconds time.Duration
	if p := c.StartupProbe; p != nil {
		seconds += time.Duration(p.InitialDelaySeconds) + time.Duration(p.PeriodSeconds)*time.Duration(p.FailureThreshold)
	}
	if p := c.ReadinessProbe; p != nil {
		seconds += time.Duration(p.InitialDelaySeconds) + time.Duration(p.PeriodSeconds)*time.Duration(p.SuccessThreshold)
	}
	return min(seconds, 3600) * time.Second
}
