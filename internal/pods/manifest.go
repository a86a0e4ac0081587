package pods

import (
	"encoding/base64"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
)

// The labels. The chart's NetworkPolicy covers every Pod whose role is not outsiderRole.
const serverLabel, volumeLabel, roleLabel = "kubedrome/server", "kubedrome/volume", "kubedrome/role"

const (
	// headroom is for the keeper, and lets its meter name an excess before the kernel ends the Pod for it.
	headroom = 64 << 20
	// clusterDisk is twice the limits of etcd, its log and the audit log.
	clusterDisk = 512 << 20
	// grace is in seconds. A child stops in under one.
	grace = 10
)

func size(bytes int64) resource.Quantity { return *resource.NewQuantity(bytes, resource.BinarySI) }

// needs returns the resources of a shell's Pod, or of a cluster's.
func (s *Site) needs(shell bool) corev1.ResourceRequirements {
	requests, memory, cores := s.settings.ClusterRequests, s.policy.Cluster.Memory, "2"
	if shell {
		requests, memory, cores = s.settings.ShellRequests, s.policy.Shell.Memory+2*s.policy.Scratch, "1"
	}
	return corev1.ResourceRequirements{Requests: requests, Limits: corev1.ResourceList{
		corev1.ResourceMemory: size(memory + headroom), corev1.ResourceCPU: resource.MustParse(cores),
	}}
}

func (s *Site) labels(volume, role string) map[string]string {
	return map[string]string{serverLabel: s.keys.server(), volumeLabel: volume, roleLabel: role}
}

func (s *Site) claimFor(v volume, policy limit.Policy, spec child.Spec) *corev1.PersistentVolumeClaim {
	bytes := int64(clusterDisk)
	if spec.Shell {
		// The watchdog acts well before the file system is full.
		bytes = 2 * policy.Home
	}
	claim := &corev1.PersistentVolumeClaim{Name: v.Name, Labels: s.labels(v.Name, spec.Role), Spec: corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: size(bytes)}},
	}}
	if s.settings.StorageClass != "" {
		claim.Spec.StorageClassName = &s.settings.StorageClass
	}
	return claim
}

// account is a volume's user and group. The kernel counts processes and inotify watches by user, across a node's Pods.
func account(volume string) int64 {
	hash := fnv.New32a()
	hash.Write([]byte(volume))
	return 100_000 + int64(hash.Sum32()>>2)
}

// barePod has a keeper, and nothing for a child. It meets the restricted Pod Security level.
func (s *Site) barePod(volume, role string, needs corev1.ResourceRequirements) *corev1.Pod {
	name, id := volume+"-"+randomName(5), account(volume)
	pod := &corev1.Pod{Name: name, Labels: s.labels(volume, role), Annotations: map[string]string{}, Spec: corev1.PodSpec{
		RestartPolicy:                 corev1.RestartPolicyNever,
		TerminationGracePeriodSeconds: new(int64(grace)),
		AutomountServiceAccountToken:  new(false),
		EnableServiceLinks:            new(false),
		// A look-up fails at once, where the cluster's DNS would be out of reach and time out.
		DNSPolicy:        corev1.DNSNone,
		DNSConfig:        &corev1.PodDNSConfig{Nameservers: []string{"127.0.0.1"}},
		ImagePullSecrets: s.settings.ImagePullSecrets,
		NodeSelector:     s.settings.NodeSelector,
		Tolerations:      s.settings.Tolerations,
		SecurityContext: &corev1.PodSecurityContext{
			RunAsNonRoot: new(true), RunAsUser: &id, RunAsGroup: &id, FSGroup: &id,
			// Otherwise each start would open the learner's private files to their group.
			FSGroupChangePolicy: new(corev1.FSGroupChangeOnRootMismatch),
			SeccompProfile:      &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
		},
		Containers: []corev1.Container{{
			Name: role, Image: s.settings.Image, ImagePullPolicy: s.settings.ImagePullPolicy,
			Command: []string{s.program, keeper.Role},
			Env: []corev1.EnvVar{
				{Name: keeper.ServerVariable, Value: base64.StdEncoding.EncodeToString(s.keys.public())},
				{Name: keeper.KeyVariable, ValueFrom: &corev1.EnvVarSource{SecretKeyRef: &corev1.SecretKeySelector{Name: name, Key: keeper.KeyVariable}}},
			},
			Resources:                needs,
			TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
			SecurityContext: &corev1.SecurityContext{
				AllowPrivilegeEscalation: new(false), ReadOnlyRootFilesystem: new(true),
				Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
			},
		}},
	}}
	if s.settings.RuntimeClass != "" {
		pod.Spec.RuntimeClassName = &s.settings.RuntimeClass
	}
	return pod
}

var jailsAccount = regexp.MustCompile(`\b` + jail.UID + `\b`)

func (s *Site) podFor(v volume, policy limit.Policy, spec child.Spec) (*corev1.Pod, error) {
	pod := s.barePod(v.Name, spec.Role, s.needs(spec.Shell))
	pod.Spec.Hostname = spec.Hostname
	mount := func(at corev1.VolumeMount, source corev1.VolumeSource) {
		at.Name = "mount-" + strconv.Itoa(len(pod.Spec.Volumes))
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: at.Name, VolumeSource: source})
		pod.Spec.Containers[0].VolumeMounts = append(pod.Spec.Containers[0].VolumeMounts, at)
	}
	scratch := func(path string, bytes int64) {
		mount(corev1.VolumeMount{MountPath: path}, corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{Medium: corev1.StorageMediumMemory, SizeLimit: new(size(bytes))}})
	}
	// Home is a folder in the volume, so that the Pod's user owns it.
	mount(corev1.VolumeMount{MountPath: filepath.Dir(spec.Home.Inside)}, corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: v.Name}})
	scratch("/tmp", policy.Scratch)
	scratch(keeper.Dir, 16<<20)
	if spec.Outlet != nil {
		scratch(spec.Outlet.Inside, 1<<20)
	}
	for i, m := range spec.Mounts {
		if isDir(m.Host) {
			scratch(m.Inside, 4<<20)
			continue
		}
		text, err := os.ReadFile(m.Host)
		if err != nil {
			return nil, err
		}
		// An annotation gives a file that the shell cannot change. Those that name the jail's account get this Pod's.
		key := "kubedrome/file-" + strconv.Itoa(i)
		pod.Annotations[key] = jailsAccount.ReplaceAllString(string(text), strconv.FormatInt(account(v.Name), 10))
		mount(corev1.VolumeMount{MountPath: m.Inside, SubPath: "file", ReadOnly: true}, corev1.VolumeSource{DownwardAPI: &corev1.DownwardAPIVolumeSource{
			Items: []corev1.DownwardAPIVolumeFile{{Path: "file", FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + key + "']"}}},
		}})
	}
	return pod, nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// secretFor has the key of a Pod that has been made, and goes when the Pod does.
func (s *Site) secretFor(pod *corev1.Pod) *corev1.Secret {
	return &corev1.Secret{
		Name: pod.Name, Labels: pod.Labels, Immutable: new(true),
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: pod.Name, UID: pod.UID}},
		StringData:      map[string]string{keeper.KeyVariable: base64.StdEncoding.EncodeToString(s.keys.ofPod(pod.Name).Seed())},
	}
}
