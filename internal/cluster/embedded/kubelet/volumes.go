package kubelet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	"k8s.io/kubernetes/pkg/kubelet/events"
	"k8s.io/kubernetes/pkg/volume/configmap"
	"k8s.io/kubernetes/pkg/volume/secret"
	volumeutil "k8s.io/kubernetes/pkg/volume/util"
	"k8s.io/kubernetes/plugin/pkg/admission/serviceaccount"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/storage"
)

// mostVolume is how many bytes of a volume's files are kept. Reading one of the rest is refused.
const mostVolume = 128 << 10

// mountVolumes reports whether the pod has all its volumes.
func (k *kubelet) mountVolumes(ctx context.Context, run *runningPod, now time.Time) (bool, error) {
	faults, err := k.readVolumes(ctx, run)
	if len(faults) > 0 && run.mounting.due(run, strings.Join(faults, "\n"), now) {
		for _, fault := range faults {
			k.recorder.Event(run.pod, corev1.EventTypeWarning, events.FailedMountVolume, fault)
		}
	}
	return err == nil && len(faults) == 0, err
}

// readVolumes reads those that some container uses, as only they are mounted.
func (k *kubelet) readVolumes(ctx context.Context, run *runningPod) (faults []string, _ error) {
	mounts, devices, _ := volumeutil.GetPodVolumeNames(run.pod, false)
	for _, volume := range run.pod.Spec.Volumes {
		if !mounts.Has(volume.Name) && !devices.Has(volume.Name) {
			continue
		}
		contents, err := k.readVolume(ctx, run, volume)
		if fault, ok := errors.AsType[*obstacle](err); ok {
			faults = append(faults, fmt.Sprintf("MountVolume.SetUp failed for volume %q : %s", volume.Name, fault.message))
		} else if err != nil {
			return nil, err
		} else {
			run.Volumes[volume.Name] = contents
		}
	}
	return faults, nil
}

func (k *kubelet) readVolume(ctx context.Context, run *runningPod, volume corev1.Volume) (process.Contents, error) {
	unknown := process.Contents{Partial: true}
	switch v := volume.VolumeSource; {
	case v.EmptyDir != nil:
		return process.Contents{}, nil
	case strings.HasPrefix(volume.Name, serviceaccount.ServiceAccountVolumeName+"-") && v.Projected != nil:
		// Every pod has it, so it is worth no request.
		return process.Contents{Partial: true, Files: map[string]process.File{"namespace": {Text: run.pod.Namespace}}}, nil
	case v.ConfigMap != nil:
		return k.project(ctx, run, v.ConfigMap.DefaultMode, corev1.VolumeProjection{
			ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: v.ConfigMap.LocalObjectReference, Items: v.ConfigMap.Items, Optional: v.ConfigMap.Optional}})
	case v.Secret != nil:
		return k.project(ctx, run, v.Secret.DefaultMode, corev1.VolumeProjection{
			Secret: &corev1.SecretProjection{Name: v.Secret.SecretName, Items: v.Secret.Items, Optional: v.Secret.Optional}})
	case v.DownwardAPI != nil:
		return k.project(ctx, run, v.DownwardAPI.DefaultMode, corev1.VolumeProjection{DownwardAPI: &corev1.DownwardAPIProjection{Items: v.DownwardAPI.Items}})
	case v.Projected != nil:
		return k.project(ctx, run, v.Projected.DefaultMode, v.Projected.Sources...)
	case v.PersistentVolumeClaim != nil:
		return unknown, k.checkClaim(ctx, run.pod.Namespace, v.PersistentVolumeClaim.ClaimName)
	case v.Ephemeral != nil:
		return process.Contents{}, k.checkClaim(ctx, run.pod.Namespace, ephemeral.VolumeClaimName(run.pod, &volume))
	case v.CSI != nil:
		return unknown, checkDriver(v.CSI.Driver)
	}
	return unknown, nil
}

func (k *kubelet) project(ctx context.Context, run *runningPod, mode *int32, sources ...corev1.VolumeProjection) (process.Contents, error) {
	contents, size := process.Contents{Files: map[string]process.File{}}, 0
	for _, source := range sources {
		files, err := k.payload(ctx, run, mode, source)
		if err != nil {
			return contents, err
		}
		contents.Partial = contents.Partial || files == nil
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if f := files[name]; size+len(name)+len(f.Data) > mostVolume {
				contents.Partial = true
			} else {
				size += len(name) + len(f.Data)
				contents.Files[path.Clean(name)] = process.File{Text: string(f.Data), Executable: f.Mode&0o111 != 0}
			}
		}
	}
	return contents, nil
}

// payload is nil for a source that only a real kubelet can fill, such as a token.
func (k *kubelet) payload(ctx context.Context, run *runningPod, mode *int32, source corev1.VolumeProjection) (files map[string]volumeutil.FileProjection, err error) {
	core := k.reader.CoreV1()
	switch {
	case source.ConfigMap != nil:
		from := source.ConfigMap
		object, failed := fetch(ctx, core.ConfigMaps(run.pod.Namespace).Get, from.Name, from.Optional)
		if failed != nil {
			return nil, failed
		}
		files, err = configmap.MakePayload(from.Items, object, mode, nil, ptr.Deref(from.Optional, false))
	case source.Secret != nil:
		from := source.Secret
		object, failed := fetch(ctx, core.Secrets(run.pod.Namespace).Get, from.Name, from.Optional)
		if failed != nil {
			return nil, failed
		}
		files, err = secret.MakePayload(from.Items, object, mode, nil, ptr.Deref(from.Optional, false))
	case source.DownwardAPI != nil:
		files = map[string]volumeutil.FileProjection{}
		for _, item := range source.DownwardAPI.Items {
			value, err := k.downward(run, "", item.FieldRef, item.ResourceFieldRef)
			if err != nil {
				return nil, err
			}
			files[item.Path] = volumeutil.FileProjection{Data: []byte(value), Mode: *cmp.Or(item.Mode, mode)}
		}
	}
	if err != nil {
		return nil, misconfigured("%v", err)
	}
	return files, nil
}

func (k *kubelet) checkClaim(ctx context.Context, namespace, name string) error {
	claim, err := fetch(ctx, k.reader.CoreV1().PersistentVolumeClaims(namespace).Get, name, nil)
	if err != nil {
		return err
	} else if claim.Status.Phase != corev1.ClaimBound {
		return misconfigured("error processing PVC %s/%s: PVC is not bound", namespace, name)
	}
	volume, err := fetch(ctx, k.reader.CoreV1().PersistentVolumes().Get, claim.Spec.VolumeName, nil)
	if err != nil || volume.Spec.CSI == nil {
		return err
	}
	return checkDriver(volume.Spec.CSI.Driver)
}

func checkDriver(name string) error {
	if name != storage.CSIDriver {
		return misconfigured("kubernetes.io/csi: mounter.SetUpAt failed to get CSI client: driver name %s not found in the list of registered CSI drivers", name)
	}
	return nil
}

func (run *runningPod) mounts(spec *corev1.Container, env *environment) (mounts []process.Mount) {
	for _, mount := range spec.VolumeMounts {
		readOnly := mount.ReadOnly || slices.ContainsFunc(run.pod.Spec.Volumes, func(v corev1.Volume) bool {
			return v.Name == mount.Name && (v.ConfigMap != nil || v.Secret != nil || v.DownwardAPI != nil || v.Projected != nil ||
				v.PersistentVolumeClaim != nil && v.PersistentVolumeClaim.ReadOnly)
		})
		mounts = append(mounts, process.Mount{
			Path: path.Join("/", mount.MountPath), Volume: mount.Name, SubPath: cmp.Or(mount.SubPath, env.expand(mount.SubPathExpr)),
			ReadOnly: readOnly, Contents: run.Volumes[mount.Name],
		})
	}
	return mounts
}
