package kubelet

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	schedulinghelpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper/qos"
	kubelettypes "k8s.io/kubernetes/pkg/kubelet/types"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/tainttoleration"
)

// rejection is why a kubelet turns a pod away, in a real kubelet's words.
type rejection struct {
	reason, message string
}

// admit applies the kubelet's own checks, which also meet a pod that skipped
// the scheduler. Upstream's admit handler is not used whole, because it takes
// the node's OS from the host's.
func admit(pod *corev1.Pod, node *corev1.Node, residents []*corev1.Pod) *rejection {
	if pod.Spec.OS != nil && pod.Spec.OS.Name != corev1.Linux {
		return &rejection{"PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS"}
	}
	info := framework.NewNodeInfo(residents...)
	info.SetNode(node)
	for _, result := range scheduler.AdmissionCheck(pod, info, true) {
		short := result.InsufficientResource
		if short == nil {
			return failedPredicate(result.Name, result.Reason)
		}
		// A kubelet leaves an extended resource that it does not have to whoever manages it.
		if _, has := node.Status.Allocatable[short.ResourceName]; !has && helper.IsExtendedResourceName(short.ResourceName) {
			continue
		}
		return &rejection{"OutOf" + string(short.ResourceName), fmt.Sprintf(
			"Node didn't have enough resource: %s, requested: %d, used: %d, capacity: %d",
			short.ResourceName, short.Requested, short.Used, short.Capacity)}
	}
	noExecute := func(taint *corev1.Taint) bool { return taint.Effect == corev1.TaintEffectNoExecute }
	if _, found := schedulinghelpers.FindMatchingUntoleratedTaint(klog.Background(), node.Spec.Taints, pod.Spec.Tolerations, noExecute, false); found {
		return failedPredicate(tainttoleration.Name, tainttoleration.ErrReasonNotMatch)
	}
	return nil
}

// admitUnderPressure is the eviction manager's part. Only a lack of memory lets any ordinary pod in.
func admitUnderPressure(pod *corev1.Pod, pressure []corev1.NodeConditionType) *rejection {
	if len(pressure) == 0 || kubelettypes.IsCriticalPod(pod) {
		return nil
	}
	taint := &corev1.Taint{Key: corev1.TaintNodeMemoryPressure, Effect: corev1.TaintEffectNoSchedule}
	if slices.Equal(pressure, []corev1.NodeConditionType{corev1.NodeMemoryPressure}) &&
		(qos.GetPodQOS(pod) != corev1.PodQOSBestEffort || schedulinghelpers.TolerationsTolerateTaint(klog.Background(), pod.Spec.Tolerations, taint, false)) {
		return nil
	}
	return &rejection{"Evicted", fmt.Sprintf("The node had condition: %v. ", pressure)}
}

func failedPredicate(name, reason string) *rejection {
	return &rejection{name, fmt.Sprintf("Predicate %s failed: %s", name, reason)}
}
