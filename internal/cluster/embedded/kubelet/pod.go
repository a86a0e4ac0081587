package kubelet

import (
	"cmp"
	"context"
	"crypto/sha256"
	"iter"
	"net/netip"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
)

// runningPod is what a container runtime would know of an admitted pod. The
// status is told from this, so whatever others write there does not last.
// The exported fields are saved.
type runningPod struct {
	Admitted   metav1.Time                 `json:"admitted"`
	Address    netip.Addr                  `json:"address"` // invalid until the volumes are mounted
	Volumes    map[string]process.Contents `json:"volumes"`
	Containers map[string]*container       `json:"containers"`
	// Earlier is what forgotten lives wrote to the volumes.
	Earlier []process.Write `json:"earlier"`
	// Stopping is when its containers were told to stop for good, and Expired says that its deadline was why.
	Stopping time.Time `json:"stopping"`
	Expired  bool      `json:"expired"`

	pod      *corev1.Pod
	forecast *forecast // nil once a container has started or been killed
	mounting reminder
	alarm    time.Time // when it next needs a look
	saved    [sha256.Size]byte
}

func newRunningPod(pod *corev1.Pod, admitted metav1.Time) *runningPod {
	run := &runningPod{pod: pod, Admitted: admitted, Volumes: map[string]process.Contents{}, Containers: map[string]*container{}}
	for spec := range run.specs() {
		run.Containers[spec.Name] = &container{Image: spec.Image}
	}
	return run
}

func (run *runningPod) specs() iter.Seq2[*corev1.Container, podutil.ContainerType] {
	return podutil.ContainerIter(&run.pod.Spec, podutil.InitContainers|podutil.Containers)
}

func (run *runningPod) lookAgain(at time.Time) {
	if run.alarm.IsZero() || at.Before(run.alarm) {
		run.alarm = at
	}
}

// over says that it is kept only for its logs.
func (run *runningPod) over() bool { return podutil.IsPodPhaseTerminal(run.phase()) }

// syncPod moves a pod one step on. Writing the status brings the pod back for the next.
func (k *kubelet) syncPod(ctx context.Context, name cache.ObjectName) error {
	pod, err := k.pods.Pods(name.Namespace).Get(name.Name)
	if run := k.running[name]; run != nil && (err != nil || pod.UID != run.pod.UID) {
		delete(k.running, name)
		k.forget(run.pod.UID)
	}
	if err != nil && k.static[name] != nil {
		return k.mirror(ctx, k.static[name])
	} else if err != nil || pod.Spec.NodeName != k.node.Name {
		return err
	}
	run := k.running[name]
	if run != nil {
		run.pod, run.alarm = pod, time.Time{}
		if !run.over() {
			err = k.advance(ctx, run, clockNow())
		}
		k.save(run)
		if !run.alarm.IsZero() {
			k.queue.AddAfter(name, time.Until(run.alarm))
		}
	}
	switch {
	case run != nil && !podutil.IsPodTerminal(pod):
		return cmp.Or(k.report(ctx, pod, k.status(run)), err)
	case pod.DeletionTimestamp != nil:
		return k.release(ctx, pod)
	case podutil.IsPodTerminal(pod):
		return nil
	}
	return k.admitPod(ctx, pod)
}

// clockNow is a time that is the same once it has been saved and read back.
func clockNow() time.Time { return time.Now().UTC().Round(0) }

func (k *kubelet) admitPod(ctx context.Context, pod *corev1.Pod) error {
	rejected, err := k.rejection(ctx, pod)
	if err != nil {
		return err
	}
	now := metav1.Now().Rfc3339Copy()
	if rejected == nil {
		run := newRunningPod(pod, now)
		k.running[cache.MetaObjectToName(pod)] = run
		// In case the status is so already, and no write brings the pod back.
		k.queue.AddAfter(cache.MetaObjectToName(pod), time.Second)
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
	if k.static[cache.MetaObjectToName(pod)] != nil {
		return nil, nil
	}
	if rejected := admitUnderPressure(pod, k.health.Pressure); rejected != nil {
		return rejected, nil
	}
	var residents []*corev1.Pod
	for _, run := range k.running {
		if !run.over() {
			residents = append(residents, run.pod)
		}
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
		if !run.over() {
			taken[run.Address] = true
		}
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
