package kubelet

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	kubeletstatus "k8s.io/kubernetes/pkg/kubelet/status"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
)

// status is the pod's status as the kubelet would post it now. Conditions that
// others own, such as readiness gates, are kept.
func (k *kubelet) status(run *runningPod) *corev1.PodStatus {
	pod, old := run.pod, &run.pod.Status
	status := old.DeepCopy()
	status.ObservedGeneration = pod.Generation
	status.StartTime = &run.Admitted
	status.HostIP = Address(k.index).String()
	status.HostIPs = []corev1.HostIP{{IP: status.HostIP}}
	if run.Address.IsValid() {
		status.PodIP = run.Address.String()
		status.PodIPs = []corev1.PodIP{{IP: status.PodIP}}
	}
	status.InitContainerStatuses = run.containerStatuses(pod.Spec.InitContainers)
	status.ContainerStatuses = run.containerStatuses(pod.Spec.Containers)
	slices.SortFunc(status.ContainerStatuses, func(a, b corev1.ContainerStatus) int { return strings.Compare(a.Name, b.Name) })
	all := slices.Concat(status.InitContainerStatuses, status.ContainerStatuses)

	status.Phase = run.phase()
	if run.Expired && run.over() {
		status.Reason, status.Message = deadlineReason, deadlineMessage
	}

	sandbox := corev1.PodCondition{Type: corev1.PodReadyToStartContainers, Status: corev1.ConditionFalse}
	if run.Address.IsValid() && !run.over() {
		sandbox.Status = corev1.ConditionTrue
	}
	own := []corev1.PodCondition{
		sandbox,
		kubeletstatus.GeneratePodInitializedCondition(pod, old, all, status.Phase),
		kubeletstatus.GeneratePodReadyCondition(pod, old, old.Conditions, all, status.Phase),
		kubeletstatus.GenerateContainersReadyCondition(pod, old, all, status.Phase),
		{Type: corev1.PodScheduled, Status: corev1.ConditionTrue},
	}
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool {
		return slices.ContainsFunc(own, func(o corev1.PodCondition) bool { return o.Type == c.Type })
	})
	for _, condition := range own {
		condition.ObservedGeneration = pod.Generation
		condition.LastTransitionTime = metav1.Now().Rfc3339Copy()
		if _, was := podutil.GetPodCondition(old, condition.Type); was != nil && was.Status == condition.Status {
			condition.LastTransitionTime = was.LastTransitionTime
		}
		status.Conditions = append(status.Conditions, condition)
	}
	return status
}

func (run *runningPod) phase() corev1.PodPhase {
	runs, begun, succeeded := false, true, !run.Expired
	for spec, kind := range run.specs() {
		c := run.Containers[spec.Name]
		runs = runs || c.runs()
		if kind == podutil.Containers {
			begun, succeeded = begun && c.Current != nil, succeeded && c.succeeded()
		}
	}
	switch over := !run.Stopping.IsZero() && !runs; {
	case over && succeeded:
		return corev1.PodSucceeded
	case over:
		return corev1.PodFailed
	case begun:
		return corev1.PodRunning
	}
	return corev1.PodPending
}

func (run *runningPod) containerStatuses(specs []corev1.Container) (statuses []corev1.ContainerStatus) {
	for i := range specs {
		statuses = append(statuses, run.containerStatus(&specs[i]))
	}
	return statuses
}

func (run *runningPod) containerStatus(spec *corev1.Container) corev1.ContainerStatus {
	c := run.Containers[spec.Name]
	status := corev1.ContainerStatus{Name: spec.Name, Image: spec.Image, Started: new(false)}
	status.State.Waiting = c.Waiting
	l := c.Current
	if l == nil {
		if run.abandoned(spec.Name) {
			status.State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
				Reason: "ContainerStatusUnknown", Message: "The container could not be located when the pod was terminated", ExitCode: killed,
			}}
		} else if c.Waiting == nil && len(run.pod.Spec.InitContainers) > 0 {
			status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "PodInitializing"}
		} else if c.Waiting == nil {
			status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}
		}
		return status
	}
	status.Image, status.RestartCount, status.ContainerID = image.Resolve(l.ImageName), l.Restarts, run.containerID(l)
	status.ImageID = fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(status.Image)))
	if c.Waiting != nil {
		status.LastTerminationState = run.state(l)
		return status
	}
	status.State = run.state(l)
	if previous := run.previous(spec.Name); previous != nil {
		status.LastTerminationState = run.state(previous)
	}
	*status.Started, status.Ready = c.started(), run.ready(spec)
	return status
}

// abandoned reports whether a container that never started is given up with its pod. That is the first
// init container, or the main ones once the pod is initialized. The others stay waiting.
func (run *runningPod) abandoned(name string) bool {
	inits := run.pod.Spec.InitContainers
	if !run.over() {
		return false
	} else if i := slices.IndexFunc(inits, func(c corev1.Container) bool { return c.Name == name }); i >= 0 {
		return i == 0
	}
	return len(inits) == 0 || run.Containers[inits[len(inits)-1].Name].succeeded() || run.initialized()
}

func (run *runningPod) ready(spec *corev1.Container) bool {
	c := run.Containers[spec.Name]
	if run.isPlainInit(spec) {
		return c.succeeded()
	}
	return c.started() && c.Current.Probes.Ready && !c.Current.Doomed
}

func (run *runningPod) containerID(l *life) string {
	return fmt.Sprintf("%s://%x", runtimeName, sha256.Sum256([]byte(string(run.pod.UID)+l.ID)))
}

func (run *runningPod) state(l *life) corev1.ContainerState {
	started := metav1.NewTime(l.At).Rfc3339Copy()
	if l.End == nil {
		return corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: started}}
	}
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: l.End.Status, Reason: l.End.Reason, Message: l.End.Message,
		StartedAt: started, FinishedAt: metav1.NewTime(l.End.At).Rfc3339Copy(), ContainerID: run.containerID(l),
	}}
}
