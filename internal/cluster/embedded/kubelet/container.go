package kubelet

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	kubecontainer "k8s.io/kubernetes/pkg/kubelet/container"
	"k8s.io/kubernetes/pkg/kubelet/events"
	"k8s.io/utils/ptr"
)

const runtimeName = "simulated"

// container is a container that has been started. An init container ends at
// once, and any other runs until its pod is deleted.
type container struct {
	image    string
	restarts int32
	started  metav1.Time
	finished *metav1.Time
}

func recoverContainers(pod *corev1.Pod) map[string]*container {
	containers := map[string]*container{}
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		c := &container{image: status.Image, restarts: status.RestartCount}
		switch state := status.State; {
		case state.Running != nil:
			c.started = state.Running.StartedAt
		case state.Terminated != nil:
			c.started, c.finished = state.Terminated.StartedAt, &state.Terminated.FinishedAt
		default:
			continue
		}
		containers[status.Name] = c
	}
	return containers
}

func (k *kubelet) startContainers(run *runningPod) {
	now := metav1.Now().Rfc3339Copy()
	for spec, kind := range podutil.ContainerIter(&run.pod.Spec, podutil.InitContainers|podutil.Containers) {
		started := &container{image: spec.Image, started: now}
		if old := run.containers[spec.Name]; old != nil {
			if old.image == spec.Image || old.finished != nil {
				continue
			}
			started.restarts = old.restarts + 1
			k.event(run.pod, spec, events.KillingContainer, "Container %s definition changed, will be restarted", spec.Name)
		}
		if kind == podutil.InitContainers && !podutil.IsRestartableInitContainer(spec) {
			started.finished = &now
		}
		run.containers[spec.Name] = started
		k.event(run.pod, spec, events.PulledImage, "Container image %q already present on machine and can be accessed by the pod", spec.Image)
		k.event(run.pod, spec, events.CreatedContainer, "Container created")
		k.event(run.pod, spec, events.StartedContainer, "Container started")
	}
}

// stopContainers ends each container once its preStop sleep is over, within the
// grace period. It returns how long the next one still takes.
func (k *kubelet) stopContainers(run *runningPod) (wait time.Duration) {
	first := run.stopping.IsZero()
	if first {
		run.stopping = time.Now()
	}
	for spec := range podutil.ContainerIter(&run.pod.Spec, podutil.InitContainers|podutil.Containers) {
		c := run.containers[spec.Name]
		if c == nil || c.finished != nil {
			continue
		}
		if first {
			k.event(run.pod, spec, events.KillingContainer, "Stopping container %s", spec.Name)
		}
		var seconds int64
		if hooks := spec.Lifecycle; hooks != nil && hooks.PreStop != nil && hooks.PreStop.Sleep != nil {
			seconds = min(hooks.PreStop.Sleep.Seconds, ptr.Deref(run.pod.DeletionGracePeriodSeconds, 0))
		}
		if left := time.Until(run.stopping.Add(time.Duration(seconds) * time.Second)); left <= 0 {
			c.finished = new(metav1.Now().Rfc3339Copy())
		} else if wait == 0 || left < wait {
			wait = left
		}
	}
	return wait
}

func (k *kubelet) event(pod *corev1.Pod, spec *corev1.Container, reason, format string, args ...any) {
	if ref, err := kubecontainer.GenerateContainerRef(pod, spec); err == nil {
		k.recorder.Eventf(ref, corev1.EventTypeNormal, reason, format, args...)
	}
}

func (run *runningPod) containerStatuses(specs []corev1.Container, init bool) (statuses []corev1.ContainerStatus) {
	for _, spec := range specs {
		status := corev1.ContainerStatus{Name: spec.Name, Image: spec.Image, Started: new(false)}
		c := run.containers[spec.Name]
		if c == nil {
			status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}
			if len(run.pod.Spec.InitContainers) > 0 {
				status.State.Waiting.Reason = "PodInitializing"
			}
			statuses = append(statuses, status)
			continue
		}
		status.Image, status.RestartCount = c.image, c.restarts
		status.ImageID = fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(c.image)))
		status.ContainerID = fmt.Sprintf("%s://%x", runtimeName, sha256.Sum256(fmt.Append(nil, run.pod.UID, spec.Name, c.restarts)))
		if c.finished == nil {
			status.Ready, status.Started = true, new(true)
			status.State.Running = &corev1.ContainerStateRunning{StartedAt: c.started}
		} else {
			status.Ready = init && !podutil.IsRestartableInitContainer(&spec)
			status.State.Terminated = &corev1.ContainerStateTerminated{
				Reason: "Completed", StartedAt: c.started, FinishedAt: *c.finished, ContainerID: status.ContainerID,
			}
		}
		statuses = append(statuses, status)
	}
	return statuses
}
