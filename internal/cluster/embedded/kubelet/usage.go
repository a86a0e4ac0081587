package kubelet

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	quota "k8s.io/apiserver/pkg/quota/v1"
	"k8s.io/metrics/pkg/apis/metrics"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// ownUsage is what a node's system takes.
var ownUsage = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("50m"), corev1.ResourceMemory: resource.MustParse("300Mi")}

// window is short, because an autoscaler ignores a pod until it has been Ready for a whole one.
var window = metav1.Duration{Duration: time.Second}

func amount(text string) resource.Quantity {
	quantity, _ := resource.ParseQuantity(text) // A mission with a bad one does not load, and "" is 0.
	return quantity
}

// consumer is a running container.
type consumer struct {
	pod   *corev1.Pod
	spec  *corev1.Container
	ready bool
	crowd crowd
}

// crowd is the containers that share a load. Versions of an image with the same usage share it too, as in a rollout.
type crowd struct {
	namespace, image, pods, cpu, memory, load string
}

func newCrowd(pod *corev1.Pod, of mission.Image) crowd {
	usage := image.UsageIn(of, pod.Name)
	return crowd{pod.Namespace, of.Name, usage.Pods, usage.CPU, usage.Memory, usage.Load}
}

// Usage returns what each node and pod uses now. A stopped kubelet tells nothing.
func (f *Fleet) Usage() (nodes []metrics.NodeMetrics, pods []metrics.PodMetrics) {
	consumers, sharers := map[*kubelet][]consumer{}, map[crowd]int64{}
	for _, k := range f.kubelets {
		consumers[k] = k.consumers()
		for _, c := range consumers[k] {
			if c.ready {
				sharers[c.crowd]++
			}
		}
	}
	now := metav1.Now()
	for k, running := range consumers {
		node, err := k.nodes.Get(k.node.Name)
		if err != nil || k.stopped() {
			continue
		}
		total := ownUsage
		for i, c := range running {
			if i == 0 || c.pod != running[i-1].pod {
				pods = append(pods, metrics.PodMetrics{ObjectMeta: sample(c.pod, now), Timestamp: now, Window: window})
			}
			used, pod := c.uses(sharers[c.crowd]), &pods[len(pods)-1]
			pod.Containers = append(pod.Containers, metrics.ContainerMetrics{Name: c.spec.Name, Usage: used})
			total = quota.Add(total, used)
		}
		nodes = append(nodes, metrics.NodeMetrics{ObjectMeta: sample(node, now), Timestamp: now, Window: window, Usage: total})
	}
	return nodes, pods
}

func sample(of metav1.Object, now metav1.Time) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: of.GetName(), Namespace: of.GetNamespace(), Labels: of.GetLabels(), CreationTimestamp: now}
}

func (k *kubelet) consumers() (consumers []consumer) {
	k.turn.Lock()
	defer k.turn.Unlock()
	for _, run := range k.running {
		for spec := range run.specs() {
			if c := run.Containers[spec.Name]; c.runs() {
				consumers = append(consumers, consumer{run.pod, spec, run.ready(spec), newCrowd(run.pod, c.Current.Image)})
			}
		}
	}
	return consumers
}

func (c consumer) uses(sharers int64) corev1.ResourceList {
	own, load := amount(c.crowd.cpu), amount(c.crowd.load)
	cpu := own.MilliValue()
	if c.ready {
		cpu += load.MilliValue() / sharers
	}
	if limit := c.spec.Resources.Limits.Cpu(); !limit.IsZero() {
		cpu = min(cpu, limit.MilliValue())
	}
	return corev1.ResourceList{corev1.ResourceCPU: *resource.NewMilliQuantity(cpu, resource.DecimalSI), corev1.ResourceMemory: amount(c.crowd.memory)}
}
