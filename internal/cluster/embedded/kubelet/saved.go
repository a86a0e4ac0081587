package kubelet

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
)

// podsDir has a file for each pod, so that its containers outlast the process, as real ones outlast their kubelet.
func (k *kubelet) podsDir() string { return filepath.Join("pods", k.node.Name) }

func (k *kubelet) podFile(uid types.UID) string { return filepath.Join(k.podsDir(), string(uid)) }

// replaceFile does not wait for the disk. What a crash of the machine loses is read back from the API.
func replaceFile(name string, data []byte) error {
	if err := os.WriteFile(name+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(name+".new", name)
}

func (k *kubelet) save(run *runningPod) {
	data, err := json.Marshal(run)
	sum := sha256.Sum256(data)
	if err == nil && sum == run.saved {
		return
	} else if err == nil {
		err = errors.Join(os.MkdirAll(k.podsDir(), 0o700), replaceFile(k.podFile(run.pod.UID), data))
	}
	if run.saved = sum; err != nil {
		klog.ErrorS(err, "Could not save a pod's containers", "pod", klog.KObj(run.pod))
		k.forget(run.pod.UID) // An old file would be believed.
	}
}

func (k *kubelet) forget(uid types.UID) {
	_ = os.Remove(k.podFile(uid)) // The next start tries again.
}

// recoverPods finds what ran here before a restart.
func (k *kubelet) recoverPods() {
	pods, _ := k.pods.List(labels.Everything()) // A lister cannot fail.
	kept := map[types.UID]bool{}
	for _, pod := range pods {
		if pod.Spec.NodeName != k.node.Name {
			continue
		}
		run := k.load(pod)
		if run == nil && pod.Status.StartTime != nil && !podutil.IsPodTerminal(pod) {
			run = adopt(pod)
		}
		if run != nil {
			k.running[cache.MetaObjectToName(pod)], kept[pod.UID] = run, true
		}
	}
	files, _ := os.ReadDir(k.podsDir()) // A new node has none.
	for _, file := range files {
		if uid := types.UID(file.Name()); !kept[uid] {
			k.forget(uid)
		}
	}
}

func (k *kubelet) load(pod *corev1.Pod) *runningPod {
	run := &runningPod{pod: pod}
	data, err := os.ReadFile(k.podFile(pod.UID))
	if err != nil || json.Unmarshal(data, run) != nil {
		return nil
	}
	run.saved = sha256.Sum256(data)
	for _, c := range run.Containers {
		for _, l := range []*life{c.Previous, c.Current} {
			if l != nil && l.Env != nil {
				l.Image, _ = k.registry.Pull(l.ImageName) // With no image, it runs until it is stopped.
				k.images[l.ImageName] = true
			}
		}
	}
	return run
}

// adopt takes a pod with no file to be as its status says. What runs goes on running, with no log.
func adopt(pod *corev1.Pod) *runningPod {
	run := newRunningPod(pod, *pod.Status.StartTime)
	run.Address, _ = netip.ParseAddr(pod.Status.PodIP)
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		c, settled := run.Containers[status.Name], prober{Settled: true}
		if c == nil {
			continue
		}
		l := &life{ImageName: c.Image, Restarts: status.RestartCount, Probes: probes{Started: true, Ready: status.Ready, Liveness: settled, Readiness: settled}}
		l.ID = fmt.Sprintf("%s.%d", status.Name, l.Restarts)
		ended := status.State.Terminated
		if status.State.Waiting != nil {
			ended = status.LastTerminationState.Terminated
		}
		switch {
		case status.State.Running != nil:
			l.At = status.State.Running.StartedAt.Time
		case ended != nil:
			l.At, l.End = ended.StartedAt.Time, &process.End{At: ended.FinishedAt.Time, Status: ended.ExitCode, Reason: ended.Reason}
		default:
			continue
		}
		c.Current = l
	}
	return run
}
