package placement

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumerestrictions"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumezone"
)

// claimOf names the claim behind a volume, or is "". An ephemeral volume has none until its pod exists.
func claimOf(pod *corev1.Pod, volume corev1.Volume) string {
	switch {
	case volume.PersistentVolumeClaim != nil:
		return volume.PersistentVolumeClaim.ClaimName
	case volume.Ephemeral != nil && len(pod.Status.Conditions) > 0:
		return ephemeral.VolumeClaimName(pod, &volume)
	default:
		return ""
	}
}

// HasClaims reports whether Explain needs the cluster's storage for this pod.
func HasClaims(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return claimOf(pod, v) != "" })
}

func (h *handle) volumePlugins(ctx context.Context) ([]fwk.Plugin, error) {
	args := &config.VolumeBindingArgs{}
	if features().EnableStorageCapacityScoring {
		args.Shape = []config.UtilizationShapePoint{{}}
	}
	binding, bindingErr := volumebinding.New(ctx, args, h, features())
	zone, zoneErr := volumezone.New(ctx, nil, h, features())
	restrictions, restrictionsErr := volumerestrictions.New(ctx, nil, h, features())
	return []fwk.Plugin{binding, zone, restrictions}, errors.Join(bindingErr, zoneErr, restrictionsErr,
		lend(h.informers.Core().V1().PersistentVolumeClaims().Informer(), h.cluster.Claims),
		lend(h.informers.Core().V1().PersistentVolumes().Informer(), h.cluster.Volumes),
		lend(h.informers.Storage().V1().StorageClasses().Informer(), h.cluster.Classes))
}

func (h *handle) volumeTest(ctx context.Context, pod *corev1.Pod) (test, error) {
	if !HasClaims(pod) {
		return func(fwk.NodeInfo) []Obstacle { return nil }, nil
	}
	plugins, err := h.volumePlugins(ctx)
	if err != nil {
		return nil, err
	}
	claimed := slices.DeleteFunc(slices.Clone(pod.Spec.Volumes), func(v corev1.Volume) bool { return claimOf(pod, v) == "" })
	together := h.prepare(ctx, plugins[0], altered(pod, func(spec *corev1.PodSpec) { spec.Volumes = claimed }))
	each := make([][]*filter, len(claimed))
	for i := range claimed {
		for _, plugin := range plugins {
			f := h.prepare(ctx, plugin, altered(pod, func(spec *corev1.PodSpec) { spec.Volumes = claimed[i : i+1] }))
			// The later plugins would only say again that the claim is missing or unbound.
			if each[i] = append(each[i], f); !f.early.IsSuccess() && !f.early.IsSkip() {
				break
			}
		}
	}
	return func(info fwk.NodeInfo) (obstacles []Obstacle) {
		for i, filters := range each {
			for _, f := range filters {
				if refusal := f.refusal(ctx, info); refusal != "" {
					obstacles = append(obstacles, h.claimObstacle(pod, claimOf(pod, claimed[i]), refusal, info.Node()))
				}
			}
		}
		if len(obstacles) == 0 && together.refusal(ctx, info) != "" {
			return []Obstacle{{Rule: Volumes, Reason: info.Node().Name + " can reach too few free volumes for all of its claims"}}
		}
		return obstacles
	}, nil
}

// claimObstacle puts the scheduler's refusal in words that name the claim.
func (h *handle) claimObstacle(pod *corev1.Pod, name, refusal string, node *corev1.Node) Obstacle {
	o := Obstacle{Rule: Volumes}
	claim, err := h.informers.Core().V1().PersistentVolumeClaims().Lister().PersistentVolumeClaims(pod.Namespace).Get(name)
	switch {
	case err != nil:
		o.Reason = fmt.Sprintf("its claim %s does not exist", name)
	case refusal == string(volumebinding.ErrReasonNodeConflict) || refusal == volumezone.ErrReasonConflict:
		o.Reason, o.Lasting = fmt.Sprintf("its claim %s is bound to the volume %s, which %s cannot reach", name, claim.Spec.VolumeName, node.Name), true
	case refusal == string(volumebinding.ErrReasonBindConflict):
		o.Reason = fmt.Sprintf("its claim %s waits for a volume, and none that fits is free on %s", name, node.Name)
	case refusal == volumerestrictions.ErrReasonReadWriteOncePodConflict:
		o.Reason = fmt.Sprintf("its claim %s is ReadWriteOncePod, and another pod has it", name)
	case strings.Contains(refusal, "unbound immediate"):
		o.Reason, o.Unbound = fmt.Sprintf("its claim %s is not bound to a volume", name), true
	default:
		o.Reason = fmt.Sprintf("its claim %s cannot be used: %s", name, refusal)
	}
	return o
}
