package kubelet

import (
	"context"
	"net/netip"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// runningPod is what a container runtime would know of an admitted pod. The
// status is told from this, so whatever others write there does not last.
type runningPod struct {
	pod        *corev1.Pod
	admitted   metav1.Time
	address    netip.Addr // invalid until the containers start
	containers map[string]*container
	stopping   time.Time // when the deletion was first seen
}

// recoverPods reads back from the API what ran here before a restart.
func (k *kubelet) recoverPods() {
	pods, _ := k.pods.List(labels.Everything()) // A lister cannot fail.
	for _, pod := range pods {
		if pod.Spec.NodeName == k.node.Name && pod.Status.StartTime != nil && !podutil.IsPodTerminal(pod) {
			address, _ := netip.ParseAddr(pod.Status.PodIP)
			k.running[cache.MetaObjectToName(pod)] = &runningPod{
				pod: pod, admitted: *pod.Status.StartTime, address: address, containers: recoverContainers(pod),
			}
		}
	}
}

// syncPod moves a pod one step on. Writing the status brings the pod back for the next.
func (k *kubelet) syncPod(ctx context.Context, name cache.ObjectName) error {
	pod, err := k.pods.Pods(name.Namespace).Get(name.Name)
	if run := k.running[name]; run != nil && (err != nil || pod.UID != run.pod.UID || podutil.IsPodTerminal(pod)) {
		delete(k.running, name)
	}
	if err != nil || pod.Spec.NodeName != k.node.Name {
		return err
	}
	run := k.running[name]
	switch {
	case run == nil && pod.DeletionTimestamp != nil:
		return k.release(ctx, pod)
	case podutil.IsPodTerminal(pod):
		return nil
	case run == nil:
		return k.admitPod(ctx, pod)
	}

	run.pod = pod
	if pod.DeletionTimestamp != nil {
		if wait := k.stopContainers(run); wait > 0 {
			k.queue.AddAfter(name, wait)
		}
	} else {
		if !run.address.IsValid() {
			run.address = k.nextAddress(pod)
		}
		k.startContainers(run)
	}
	return k.report(ctx, pod, k.status(run))
}

func (k *kubelet) admitPod(ctx context.Context, pod *corev1.Pod) error {
	rejected, err := k.rejection(ctx, pod)
	if err != nil {
		return err
	}
	now := metav1.Now().Rfc3339Copy()
	if rejected == nil {
		run := &runningPod{pod: pod, admitted: now, containers: map[string]*container{}}
		k.running[cache.MetaObjectToName(pod)] = run
		return k.report(ctx, pod, k.status(run))
	}
	status := pod.Status.DeepCopy()
	status.Phase, status.StartTime, status.ObservedGeneration = corev1.PodFailed, &now, pod.Generation
	status.Reason, status.Message = rejected.reason, "Pod was rejected: "+rejected.message
	if err := k.report(ctx, pod, status); err != nil {
		return err
	}
	k.recorder.Event(pod, corev1.EventTypeWarning, rejected.reason, rejected.message)
	return nil
}

func (k *kubelet) rejection(ctx context.Context, pod *corev1.Pod) (*rejection, error) {
	if rejected := admitUnderPressure(pod, k.health.Pressure); rejected != nil {
		return rejected, nil
	}
	var residents []*corev1.Pod
	for _, run := range k.running {
		residents = append(residents, run.pod)
	}
	if node, err := k.nodes.Get(k.node.Name); err == nil && admit(pod, node, residents) == nil {
		return nil, nil
	}
	// A rejection is final, and the scheduler may have seen a newer Node than our watch has.
	node, err := k.client.CoreV1().Nodes().Get(ctx, k.node.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return admit(pod, node, residents), nil
}

// release completes a graceful deletion once nothing of the pod runs.
func (k *kubelet) release(ctx context.Context, pod *corev1.Pod) error {
	if !podutil.IsPodTerminal(pod) {
		status := pod.Status.DeepCopy()
		status.Phase = corev1.PodFailed
		return k.report(ctx, pod, status)
	}
	if grace := pod.DeletionGracePeriodSeconds; grace != nil && *grace == 0 {
		return nil // Only a finalizer keeps it.
	}
	return k.client.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
		GracePeriodSeconds: new(int64(0)),
		Preconditions:      metav1.NewUIDPreconditions(string(pod.UID)),
	})
}

func (k *kubelet) report(ctx context.Context, pod *corev1.Pod, status *corev1.PodStatus) error {
	if equality.Semantic.DeepEqual(&pod.Status, status) {
		return nil
	}
	pod = pod.DeepCopy()
	pod.Status = *status
	_, err := k.client.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, pod, metav1.UpdateOptions{})
	return err
}

// nextAddress goes round the node's range, as host-local IPAM does. A node
// admits 250 pods at most, so one of the 253 addresses is always free.
func (k *kubelet) nextAddress(pod *corev1.Pod) netip.Addr {
	if pod.Spec.HostNetwork {
		return Address(k.index)
	}
	taken := map[netip.Addr]bool{}
	for _, run := range k.running {
		taken[run.address] = true
	}
	for range 253 {
		if k.lastHost++; k.lastHost < 2 || k.lastHost == 255 {
			k.lastHost = 2
		}
		if !taken[k.podAddress(k.lastHost)] {
			break
		}
	}
	return k.podAddress(k.lastHost)
}
