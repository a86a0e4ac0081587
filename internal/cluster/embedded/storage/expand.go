package storage

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/component-helpers/storage/ephemeral"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/kubernetes/pkg/kubelet/events"
)

// expand does both halves: a resizer's, which grows the volume, and a kubelet's, which grows its file system while a pod has it.
func (c *controller) expand(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	wanted := *claim.Spec.Resources.Requests.Storage()
	if claim.Status.Phase != corev1.ClaimBound || wanted.Cmp(*claim.Status.Capacity.Storage()) <= 0 {
		return nil
	}
	volume, err := c.client.CoreV1().PersistentVolumes().Get(ctx, claim.Spec.VolumeName, metav1.GetOptions{})
	if err != nil || volume.Spec.CSI == nil || volume.Spec.CSI.Driver != CSIDriver {
		return err
	}
	if wanted.Cmp(*volume.Spec.Capacity.Storage()) > 0 {
		volume.Spec.Capacity[corev1.ResourceStorage] = wanted
		if _, err := c.client.CoreV1().PersistentVolumes().Update(ctx, volume, metav1.UpdateOptions{}); err != nil {
			return err
		}
		resizer := c.as("external-resizer " + CSIDriver)
		resizer.Eventf(claim, corev1.EventTypeNormal, "Resizing", "External resizer is resizing volume %s", volume.Name)
		resizer.Event(claim, corev1.EventTypeNormal, "FileSystemResizeRequired", "Require file system resize of volume on node")
	}

	isPending := func(condition corev1.PersistentVolumeClaimCondition) bool {
		return condition.Type == corev1.PersistentVolumeClaimFileSystemResizePending
	}
	user := c.userOf(claim)
	claim = claim.DeepCopy()
	switch status := &claim.Status; {
	case user != nil:
		status.Capacity, status.Conditions = volume.Spec.Capacity, slices.DeleteFunc(status.Conditions, isPending)
	case slices.ContainsFunc(status.Conditions, isPending):
		return nil
	default:
		status.Conditions = append(status.Conditions, corev1.PersistentVolumeClaimCondition{
			Type: corev1.PersistentVolumeClaimFileSystemResizePending, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now(),
			Message: "Waiting for user to (re-)start a pod to finish file system resize of volume on node.",
		})
	}
	if _, err = c.client.CoreV1().PersistentVolumeClaims(claim.Namespace).UpdateStatus(ctx, claim, metav1.UpdateOptions{}); err == nil && user != nil {
		c.as("kubelet").Eventf(claim, corev1.EventTypeNormal, events.FileSystemResizeSuccess, "MountVolume.NodeExpandVolume succeeded for volume %q %s", volume.Name, user.Spec.NodeName)
	}
	return err
}

func (c *controller) userOf(claim *corev1.PersistentVolumeClaim) *corev1.Pod {
	pods, _ := c.pods.Pods(claim.Namespace).List(labels.Everything()) // A lister cannot fail.
	for _, pod := range pods {
		if slices.Contains(mountedClaims(pod), claim.Name) {
			return pod
		}
	}
	return nil
}

// mountedClaims relies on a pod getting its address only once it has its volumes.
func mountedClaims(pod *corev1.Pod) (claims []string) {
	if pod.Status.PodIP == "" || podutil.IsPodTerminal(pod) {
		return nil
	}
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			claims = append(claims, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			claims = append(claims, ephemeral.VolumeClaimName(pod, &volume))
		}
	}
	return claims
}
