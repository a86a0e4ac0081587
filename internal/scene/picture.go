package scene

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// Picture is the cluster as the map draws it.
type Picture struct {
	Nodes []Node
	// Pending are the pods that have no node, or one that is gone.
	Pending   []Pod
	Workloads []Workload
}

// Workload is an entry of the map's legend.
type Workload struct {
	Subject
	Badge
	Pods int
}

// Node is one node, with its pods.
type Node struct {
	Name            string
	Ready, Cordoned bool
	Taints          []corev1.Taint
	// Labels are those that somebody chose, or that a pod asks for, as "key=value".
	Labels []string
	Loads  []Load
	Pods   []Pod
}

// Load is how much of a node's resource its pods request.
type Load struct {
	Resource               corev1.ResourceName
	Requested, Allocatable resource.Quantity
}

// State is how a pod stands.
type State string

// Waiting is for a pod that is starting, or not Ready.
const (
	Pending     State = "pending"
	Waiting     State = "waiting"
	Running     State = "running"
	Failing     State = "failing"
	Completed   State = "completed"
	Terminating State = "terminating"
)

// Pod is one chip of the map.
type Pod struct {
	Subject
	Badge
	UID      types.UID
	Workload Subject
	State    State
	// Status is the word that kubectl would show.
	Status string
	// Due is when a taint will evict it, or zero.
	Due time.Time
}

// picture also returns the log's length from before it looked, so that no change falls between two pictures.
func (s *Scene) picture(ctx context.Context) (_ Picture, _ int64, err error) {
	if err := s.looks.Take(ctx, func(int) {}); err != nil {
		return Picture{}, 0, err
	}
	defer s.looks.Give()
	// A learner can make objects that we never thought of, and no handler stands behind this to catch the fall.
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("could not draw the map", "fault", fault, "stack", string(debug.Stack()))
			err = fmt.Errorf("draw the map: %v", fault)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, lookLimit)
	defer cancel()
	offset, err := s.catchUp(ctx)
	if err != nil {
		return Picture{}, 0, err
	}
	nodes, pods, err := s.surveyor.Glance(ctx)
	if err != nil {
		return Picture{}, 0, err
	}
	inOrder(nodes)
	due := s.timers(ctx, nodes, pods)
	s.mu.Lock()
	defer s.mu.Unlock()
	return draw(nodes, pods, due, s.badges), offset, nil
}

func draw(nodes []*corev1.Node, pods []*corev1.Pod, due map[types.UID]time.Time, badges badges) (picture Picture) {
	sizes, asked, residents := map[Subject]int{}, map[string]bool{}, map[string][]*corev1.Pod{}
	for _, pod := range pods {
		sizes[workloadOf(pod.Namespace, pod)]++
		residents[pod.Spec.NodeName] = append(residents[pod.Spec.NodeName], pod)
		for _, key := range placement.LabelsAskedFor(pod) {
			asked[key] = true
		}
	}
	workloads := slices.SortedFunc(maps.Keys(sizes), Subject.compare)
	badges.keep(workloads)
	for _, w := range workloads {
		picture.Workloads = append(picture.Workloads, Workload{w, badges[w], sizes[w]})
	}

	chips := func(pods []*corev1.Pod) (chips []Pod) {
		for _, pod := range pods {
			chip := Pod{Subject: podSubject(pod.Namespace, pod.Name), UID: pod.UID, Workload: workloadOf(pod.Namespace, pod), Due: due[pod.UID]}
			chip.Badge = badges[chip.Workload]
			chip.State, chip.Status = stateOf(pod)
			chips = append(chips, chip)
		}
		slices.SortFunc(chips, func(a, b Pod) int { return cmp.Or(a.Workload.compare(b.Workload), cmp.Compare(a.Name, b.Name)) })
		return chips
	}
	for _, node := range nodes {
		picture.Nodes = append(picture.Nodes, Node{
			Name: node.Name, Ready: cluster.NodeReady(node), Cordoned: node.Spec.Unschedulable,
			Taints: node.Spec.Taints, Labels: chosenLabels(node, asked), Loads: loads(node, residents[node.Name]), Pods: chips(residents[node.Name]),
		})
		delete(residents, node.Name)
	}
	picture.Pending = chips(slices.Concat(slices.Collect(maps.Values(residents))...))
	return picture
}

func chosenLabels(node *corev1.Node, asked map[string]bool) (labels []string) {
	for _, key := range slices.Sorted(maps.Keys(node.Labels)) {
		prefix, _, _ := strings.Cut(key, "/")
		builtIn := slices.Contains([]string{"kubernetes.io", "beta.kubernetes.io", "node.kubernetes.io"}, prefix) || key == cluster.ControlPlaneRole
		// Every node has these two, and the first is in its heading.
		if everywhere := key == corev1.LabelHostname || key == corev1.LabelOSStable; !builtIn || asked[key] && !everywhere {
			labels = append(labels, strings.TrimSuffix(key+"="+node.Labels[key], "="))
		}
	}
	return labels
}

// loads has CPU, memory, and each extended resource.
func loads(node *corev1.Node, pods []*corev1.Pod) (loads []Load) {
	extended := slices.DeleteFunc(slices.Sorted(maps.Keys(node.Status.Allocatable)), func(name corev1.ResourceName) bool {
		return !strings.Contains(string(name), "/")
	})
	for _, name := range append([]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory}, extended...) {
		loads = append(loads, Load{Resource: name, Allocatable: node.Status.Allocatable[name]})
	}
	for _, pod := range pods {
		requests := placement.Requests(pod)
		for i := range loads {
			loads[i].Requested.Add(requests[loads[i].Resource])
		}
	}
	return loads
}

func stateOf(pod *corev1.Pod) (State, string) {
	switch {
	case pod.DeletionTimestamp != nil:
		return Terminating, "Terminating"
	case pod.Status.Phase == corev1.PodSucceeded:
		return Completed, "Completed"
	case pod.Status.Phase == corev1.PodFailed:
		return Failing, cmp.Or(pod.Status.Reason, "Error")
	case pod.Spec.NodeName == "":
		return Pending, "Pending"
	case podutils.IsPodReady(pod):
		return Running, "Running"
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := container.State.Waiting; waiting != nil && !slices.Contains([]string{"", "ContainerCreating", "PodInitializing"}, waiting.Reason) {
			return Failing, waiting.Reason
		} else if ended := container.State.Terminated; ended != nil && ended.ExitCode != 0 {
			return Failing, cmp.Or(ended.Reason, "Error")
		}
	}
	if pod.Status.Phase == corev1.PodRunning {
		return Waiting, "Not Ready"
	}
	return Waiting, "Starting"
}
