package storage

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"
)

// provision makes a volume once the controller manager asks for one, which it does only after any wait for a consumer.
func (c *controller) provision(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	provisioner, name := claim.Annotations[volume.AnnStorageProvisioner], "pvc-"+string(claim.UID)
	if _, err := c.volumes.Get(name); err == nil || !ours(provisioner) {
		return nil
	}
	className := volume.GetPersistentVolumeClaimClass(claim)
	class, err := c.client.StorageV1().StorageClasses().Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		// Not wrapped, so that a missing class is tried again.
		return errors.New(err.Error())
	}
	if class.Provisioner != provisioner || ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer && claim.Annotations[volume.AnnSelectedNode] == "" {
		return nil
	}
	events := c.as(provisioner)
	events.Eventf(claim, corev1.EventTypeNormal, "Provisioning", "External provisioner is provisioning volume for claim %q", claim.Namespace+"/"+claim.Name)
	made, err := newVolume(name, claim, class)
	if err == nil {
		_, err = c.client.CoreV1().PersistentVolumes().Create(ctx, made, metav1.CreateOptions{})
	}
	if apierrors.IsAlreadyExists(err) {
		return nil
	} else if err != nil {
		events.Eventf(claim, corev1.EventTypeWarning, "ProvisioningFailed", "failed to provision volume with StorageClass %q: %v", className, err)
		return err
	}
	events.Eventf(claim, corev1.EventTypeNormal, "ProvisioningSucceeded", "Successfully provisioned volume %s", name)
	return nil
}

func newVolume(name string, claim *corev1.PersistentVolumeClaim, class *storagev1.StorageClass) (*corev1.PersistentVolume, error) {
	made := &corev1.PersistentVolume{
		Name: name, Annotations: map[string]string{volume.AnnDynamicallyProvisioned: class.Provisioner},
		Spec: corev1.PersistentVolumeSpec{
			Capacity:    corev1.ResourceList{corev1.ResourceStorage: *claim.Spec.Resources.Requests.Storage()},
			AccessModes: claim.Spec.AccessModes, VolumeMode: claim.Spec.VolumeMode,
			ClaimRef: &corev1.ObjectReference{
				APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID, ResourceVersion: claim.ResourceVersion,
			},
			StorageClassName: class.Name, MountOptions: class.MountOptions,
			PersistentVolumeReclaimPolicy: ptr.Deref(class.ReclaimPolicy, corev1.PersistentVolumeReclaimDelete),
		},
	}
	node := claim.Annotations[volume.AnnSelectedNode]
	switch {
	case claim.Spec.Selector != nil:
		return nil, errors.New("claim.Spec.Selector is not supported")
	case claim.Spec.DataSourceRef != nil:
		return nil, errors.New("a data source needs a real driver, and this cluster's is simulated")
	case class.Provisioner == CSIDriver:
		made.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: CSIDriver, VolumeHandle: "vol-" + string(claim.UID), VolumeAttributes: class.Parameters}
		return made, nil
	case ptr.Deref(claim.Spec.VolumeMode, "") == corev1.PersistentVolumeBlock:
		return nil, fmt.Errorf("%s does not support block volume provisioning", LocalPath)
	case slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteMany) || slices.Contains(claim.Spec.AccessModes, corev1.ReadOnlyMany):
		return nil, errors.New("NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes")
	case node == "":
		return nil, errors.New("configuration error, no node was specified")
	}
	made.Spec.HostPath = &corev1.HostPathVolumeSource{
		Path: fmt.Sprintf("/var/local-path-provisioner/%s_%s_%s", name, claim.Namespace, claim.Name), Type: new(corev1.HostPathDirectoryOrCreate),
	}
	made.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
		MatchExpressions: []corev1.NodeSelectorRequirement{{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn, Values: []string{node}}},
	}}}}
	return made, nil
}

// reclaim deletes a released volume of ours, if its policy says so.
func (c *controller) reclaim(ctx context.Context, name string) error {
	v, err := c.volumes.Get(name)
	if err != nil || !ours(v.Annotations[volume.AnnDynamicallyProvisioned]) || v.DeletionTimestamp != nil ||
		v.Status.Phase != corev1.VolumeReleased || v.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimDelete {
		return err
	}
	// The policy may have changed since our watch saw it.
	return c.client.CoreV1().PersistentVolumes().Delete(ctx, name, *metav1.NewRVDeletionPrecondition(v.ResourceVersion))
}
