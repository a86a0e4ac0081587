// Package placement says where a pod may run, and why not elsewhere. The
// scheduler's own code does the matching; this package adds the words.
package placement

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	defaults "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/kubernetes/pkg/controller/daemon/util"
)

// Cluster is what the scheduler would look at.
type Cluster struct {
	Nodes      []*corev1.Node
	Namespaces []*corev1.Namespace
	// Pods take up room. Those that have ended or have no node are ignored.
	Pods []*corev1.Pod
	// These matter only to a pod that HasClaims.
	Claims  []*corev1.PersistentVolumeClaim
	Volumes []*corev1.PersistentVolume
	Classes []*storagev1.StorageClass
}

// Rule is one kind of thing that the scheduler weighs, under the name that a learner sees.
type Rule string

// Scheduler is for what keeps a pod from being weighed at all: a nodeName, a gate or another scheduler.
const (
	Scheduler    Rule = "Scheduler"
	Cordon       Rule = "Cordon"
	Taints       Rule = "Taints"
	Selector     Rule = "Selector"
	NodeAffinity Rule = "Node affinity"
	PodAffinity  Rule = "Pod affinity"
	Spread       Rule = "Spread"
	Resources    Rule = "Resources"
	HostPorts    Rule = "Host ports"
	Volumes      Rule = "Volumes"
)

var rules = []Rule{Scheduler, Cordon, Taints, Selector, NodeAffinity, PodAffinity, Spread, Resources, HostPorts, Volumes}

// Obstacle is one reason why a pod cannot be scheduled on a node.
type Obstacle struct {
	Rule Rule
	// Reason is a clause that names the node, such as "worker-1 is cordoned".
	Reason string
	// Lasting is false for what can pass without anyone changing the pod or the
	// node's purpose: a cordon, a lack of room, another pod.
	Lasting bool
	// Company marks a rule about where other pods are.
	Company bool
	// Unbound marks a claim that the volume controller may yet bind, by itself.
	Unbound bool
}

// Verdict is all that stands between a pod and one node.
type Verdict struct {
	Node      *corev1.Node
	Obstacles []Obstacle
}

// Open reports whether the pod could be placed on the node now.
func (v Verdict) Open() bool { return len(v.Obstacles) == 0 }

// Barred reports whether the pod is kept off the node for good.
func (v Verdict) Barred() bool {
	return slices.ContainsFunc(v.Obstacles, func(o Obstacle) bool { return o.Lasting })
}

// Allowed reports whether no rule stands against the node, though it may be cordoned or full for now.
func (v Verdict) Allowed() bool {
	return !slices.ContainsFunc(v.Obstacles, func(o Obstacle) bool { return o.Lasting || o.Company })
}

// AwaitsBinding reports whether all that stands in the way is claims that have yet to be bound.
func (v Verdict) AwaitsBinding() bool {
	return !v.Open() && !slices.ContainsFunc(v.Obstacles, func(o Obstacle) bool { return !o.Unbound })
}

// Why joins the reasons.
func (v Verdict) Why() string {
	reasons := make([]string, len(v.Obstacles))
	for i, obstacle := range v.Obstacles {
		reasons[i] = obstacle.Reason
	}
	return strings.Join(reasons, "; ")
}

// Explain returns a verdict for each node, with every obstacle and not just the first.
func Explain(ctx context.Context, c Cluster, pod *corev1.Pod) ([]Verdict, error) {
	h, err := newHandle(ctx, c)
	if err != nil {
		return nil, err
	}
	return h.explain(ctx, pod)
}

func (h *handle) explain(ctx context.Context, pod *corev1.Pod) ([]Verdict, error) {
	volumes, err := h.volumeTest(ctx, pod)
	if err != nil {
		return nil, err
	}
	tests := slices.Concat([]test{volumes}, h.podAffinityTests(ctx, pod), h.spreadTests(ctx, pod))

	verdicts := make([]Verdict, len(h.nodes))
	for i, info := range h.nodes {
		node := info.Node()
		// With a nodeName only the kubelet's checks apply.
		scheduled := pod.Spec.NodeName == ""
		obstacles := slices.Concat(taintObstacles(pod, node, scheduled), affinityObstacles(pod, node), roomObstacles(pod, info))
		if scheduled {
			obstacles = append(schedulerObstacles(pod), obstacles...)
			for _, test := range tests {
				obstacles = append(obstacles, test(info)...)
			}
		} else if pod.Spec.NodeName != node.Name {
			obstacles = []Obstacle{{Rule: Scheduler, Reason: "its nodeName is " + pod.Spec.NodeName, Lasting: true}}
		}
		verdicts[i] = Verdict{Node: node, Obstacles: obstacles}
	}
	return verdicts, nil
}

// Default fills a pod in as the API server does before admission. A limit then stands for a missing request.
func Default(pod *corev1.Pod) { defaults.SetObjectDefaults_Pod(pod) }

// AddDaemonTolerations gives a pod what the DaemonSet controller adds to a template.
func AddDaemonTolerations(spec *corev1.PodSpec) { util.AddOrUpdateDaemonPodTolerations(spec) }

func schedulerObstacles(pod *corev1.Pod) (obstacles []Obstacle) {
	if name := pod.Spec.SchedulerName; name != "" && name != corev1.DefaultSchedulerName {
		obstacles = append(obstacles, Obstacle{Rule: Scheduler, Reason: fmt.Sprintf("it asks for the scheduler %q, not the cluster's own", name)})
	}
	for _, gate := range pod.Spec.SchedulingGates {
		obstacles = append(obstacles, Obstacle{Rule: Scheduler, Reason: "it waits at the scheduling gate " + gate.Name})
	}
	return obstacles
}
