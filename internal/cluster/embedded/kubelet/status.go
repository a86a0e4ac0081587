package kubelet

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	kubeletstatus "k8s.io/kubernetes/pkg/kubelet/status"
)

// status is the pod's status as the kubelet would post it now. Conditions that
// others own, such as readiness gates, are kept.
func (k *kubelet) status(run *runningPod) *corev1.PodStatus {
	pod, old := run.pod, &run.pod.Status
	status := old.DeepCopy()
	status.ObservedGeneration = pod.Generation
	status.StartTime = &run.admitted
	status.HostIP = Address(k.index).String()
	status.HostIPs = []corev1.HostIP{{IP: status.HostIP}}
	if run.address.IsValid() {
		status.PodIP = run.address.String()
		status.PodIPs = []corev1.PodIP{{IP: status.PodIP}}
	}
	status.InitContainerStatuses = run.containerStatuses(pod.Spec.InitContainers, true)
	status.ContainerStatuses = run.containerStatuses(pod.Spec.Containers, false)
	all := slices.Concat(status.InitContainerStatuses, status.ContainerStatuses)

	running := slices.ContainsFunc(all, func(c corev1.ContainerStatus) bool { return c.State.Running != nil })
	switch {
	case running:
		status.Phase = corev1.PodRunning
	case len(run.containers) > 0:
		status.Phase = corev1.PodSucceeded
	case pod.DeletionTimestamp != nil:
		status.Phase = corev1.PodFailed
	default:
		status.Phase = corev1.PodPending
	}

	sandbox := corev1.PodCondition{Type: corev1.PodReadyToStartContainers, Status: corev1.ConditionFalse}
	if running {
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
