package grader

import (
	"cmp"
	"path"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// projection is a ConfigMap or a Secret in a volume: the keys under items, or all.
type projection struct {
	origin   mission.Origin
	items    []corev1.KeyToPath
	optional *bool
}

func (c inside) mounted(want mission.Mount) finding {
	needs := cmp.Or(spellMount(want), "a volume")
	mount, below := c.mountAbove(want.Path)
	if mount == nil || want.Key == "" && below != "." {
		return unmet("%s has nothing mounted at %s; it needs %s.", c.subject, want.Path, needs)
	}
	// The API server has seen to it that there is one.
	volume := c.pod.Spec.Volumes[slices.IndexFunc(c.pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })]
	part := path.Join(cmp.Or(mount.SubPath, mount.SubPathExpr), below)
	has := c.foundIn(volume, part, want.Key != "")
	if spellMount(want) != "" && !slices.Contains(has, needs) {
		return unmet("%s has %s at %s; it needs %s.", c.subject, cmp.Or(prose.Some(has), "nothing"), want.Path, needs)
	}
	// The kubelet mounts these read-only whatever the manifest says.
	readOnly := mount.ReadOnly || volume.ConfigMap != nil || volume.Secret != nil || volume.Projected != nil || volume.DownwardAPI != nil ||
		volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ReadOnly
	if access := map[bool]string{true: "read-only", false: "writable"}; want.ReadOnly != nil && *want.ReadOnly != readOnly {
		return unmet("%s has %s %s; it needs it %s.", c.subject, want.Path, access[readOnly], access[*want.ReadOnly])
	}
	if want.SharedWith != "" {
		other := containerOf(c.pod, want.SharedWith)
		if other == nil || !slices.ContainsFunc(other.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == mount.Name && m.SubPath == mount.SubPath }) {
			return unmet("%s has the volume %s at %s; it needs a container %s to mount the same.", c.subject, mount.Name, want.Path, want.SharedWith)
		}
	}
	return finding{met: true}
}

// mountAbove returns the deepest mount at or above a path, and the rest of the path.
func (c inside) mountAbove(name string) (deepest *corev1.VolumeMount, below string) {
	for dir := name; ; dir = path.Dir(dir) {
		for _, mount := range c.VolumeMounts {
			if path.Join("/", mount.MountPath) == dir {
				return &mount, path.Join(".", strings.TrimPrefix(name, dir))
			}
		}
		if dir == "/" {
			return nil, ""
		}
	}
}

// spellMount is empty if the source does not matter.
func spellMount(m mission.Mount) string {
	switch {
	case m.Claim != "":
		return "the claim " + m.Claim
	case m.HostPath != "":
		return "the node's " + path.Clean(m.HostPath)
	case m.EmptyDir:
		return "an emptyDir"
	default:
		return spellOrigin(m.Origin)
	}
}

// foundIn says what is at a path in a volume, in spellMount's words. A projected volume may have several things there.
func (c inside) foundIn(volume corev1.Volume, part string, asFile bool) (has []string) {
	var whole mission.Mount
	set, _ := c.w.Object.(*appsv1.StatefulSet)
	switch projections := projectionsOf(volume); {
	case set != nil && slices.ContainsFunc(set.Spec.VolumeClaimTemplates, func(t corev1.PersistentVolumeClaim) bool { return t.Name == volume.Name }):
		whole.Claim = volume.Name
	case volume.PersistentVolumeClaim != nil:
		whole.Claim = volume.PersistentVolumeClaim.ClaimName
	case volume.EmptyDir != nil:
		whole.EmptyDir = true
	case volume.HostPath != nil:
		whole.HostPath, part = path.Join(volume.HostPath.Path, part), "."
	case len(projections) > 0 && (asFile || part != "."):
		return c.fileIn(projections, part)
	default:
		for _, p := range projections {
			if has = append(has, spellOrigin(p.origin)); c.contents(p.origin) == nil {
				has[len(has)-1] += ", which is not there,"
			}
		}
		if has != nil {
			return has
		}
	}
	spelled := cmp.Or(spellMount(whole), "the volume "+volume.Name)
	if part != "." {
		spelled = "the part " + part + " of " + spelled
	}
	return []string{spelled}
}

// fileIn returns the key that is at a path, if any is. A later source overwrites an earlier one.
func (c inside) fileIn(projections []projection, name string) (has []string) {
	for _, p := range projections {
		if p.origin.Key = name; len(p.items) > 0 {
			p.origin.Key = ""
		}
		for _, item := range p.items {
			if path.Clean(item.Path) == name {
				p.origin.Key = item.Key
			}
		}
		if _, there := c.contents(p.origin)[p.origin.Key]; there {
			has = []string{spellOrigin(p.origin)}
		}
	}
	return has
}

// lackingMount is what the kubelet would miss for the container's volumes, or "".
func (c inside) lackingMount() string {
	for _, volume := range c.pod.Spec.Volumes {
		// A namespace's first pod may come a moment before its kube-root-ca.crt.
		if strings.HasPrefix(volume.Name, "kube-api-access-") || !slices.ContainsFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume.Name }) {
			continue
		}
		for _, p := range projectionsOf(volume) {
			keys := c.contents(p.origin)
			for _, item := range p.items {
				if _, there := keys[item.Key]; !there && keys != nil {
					p.origin.Key, keys = item.Key, nil
				}
			}
			if keys == nil && !ptr.Deref(p.optional, false) {
				return spellOrigin(p.origin) + ", which is not there"
			}
		}
	}
	return ""
}

func projectionsOf(volume corev1.Volume) (all []projection) {
	switch {
	case volume.ConfigMap != nil:
		return []projection{{mission.Origin{ConfigMap: volume.ConfigMap.Name}, volume.ConfigMap.Items, volume.ConfigMap.Optional}}
	case volume.Secret != nil:
		return []projection{{mission.Origin{Secret: volume.Secret.SecretName}, volume.Secret.Items, volume.Secret.Optional}}
	case volume.Projected != nil:
		for _, source := range volume.Projected.Sources {
			if source.ConfigMap != nil {
				all = append(all, projection{mission.Origin{ConfigMap: source.ConfigMap.Name}, source.ConfigMap.Items, source.ConfigMap.Optional})
			} else if source.Secret != nil {
				all = append(all, projection{mission.Origin{Secret: source.Secret.Name}, source.Secret.Items, source.Secret.Optional})
			}
		}
	}
	return all
}
