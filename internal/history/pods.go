package history

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// The users that Kubernetes' own components act as.
const (
	Scheduler = "system:kube-scheduler"
	// TaintEvictor is the taint eviction controller, which kept the node controller's account.
	TaintEvictor = "system:serviceaccount:kube-system:node-controller"
)

type podVerb int

const (
	changed podVerb = iota
	created
	bound
	removed
)

type podAct struct {
	Act
	verb podVerb
	name string
	uid  types.UID   // empty where the request named no UID
	node string      // of a binding
	pod  *corev1.Pod // as the request left it, if the log says
}

func (h *History) recordPod(event auditv1.Event, act Act, body request) error {
	ref := event.ObjectRef
	add := func(a podAct) { h.pods[ref.Namespace] = append(h.pods[ref.Namespace], a) }
	name := cmp.Or(ref.Name, body.Name)
	verb := changed
	switch {
	case ref.Resource == "bindings" || ref.Subresource == "binding":
		add(podAct{Act: act, verb: bound, name: name, uid: body.UID, node: body.Target.Name})
		return nil
	case ref.Subresource == "eviction" || event.Verb == "delete" || event.Verb == "deletecollection":
		verb = removed
	case event.ResponseStatus.Code == http.StatusCreated:
		verb = created
	}
	pods, err := answered[corev1.Pod](event, "Pod")
	for _, pod := range pods {
		add(podAct{Act: act, verb: verb, name: pod.Name, uid: pod.UID, pod: slim(&pod)})
	}
	if err != nil || len(pods) > 0 || verb != removed {
		return err
	}
	// An eviction answers with no pod, and the namespace controller asks for metadata only.
	if name != "" {
		add(podAct{Act: act, verb: removed, name: name})
		return nil
	}
	partial, err := answered[metav1.PartialObjectMetadata](event, "PartialObjectMetadata")
	for _, pod := range partial {
		add(podAct{Act: act, verb: removed, name: pod.Name, uid: pod.UID})
	}
	return err
}

// slim keeps what history is asked about, since every version of every pod stays in memory.
func slim(pod *corev1.Pod) *corev1.Pod {
	kept := &corev1.Pod{
		Name: pod.Name, ResourceVersion: pod.ResourceVersion, Labels: pod.Labels, OwnerReferences: pod.OwnerReferences,
		Spec: corev1.PodSpec{NodeName: pod.Spec.NodeName, Tolerations: pod.Spec.Tolerations},
	}
	for _, c := range pod.Spec.Containers {
		kept.Spec.Containers = append(kept.Spec.Containers, corev1.Container{Image: c.Image, Command: c.Command, Args: c.Args})
	}
	return kept
}

// Life is the history of one pod. A pod made again under the same name has another.
type Life struct {
	Name string
	UID  types.UID
	// Node is where it was placed, and Placed is its binding, or its creation with a nodeName.
	Node   string
	Placed *Act
	// Removed is the first request to delete or evict it.
	Removed *Act

	versions []podAct
}

// At returns the pod's labels, owners, tolerations and containers as they were at that time, or at first.
func (l *Life) At(t time.Time) *corev1.Pod {
	pod := l.versions[0].pod
	for _, version := range l.versions {
		if !version.At.After(t) {
			pod = version.pod
		}
	}
	return pod
}

// Changes returns the times at which the pod was written.
func (l *Life) Changes() (times []time.Time) {
	for _, version := range l.versions {
		times = append(times, version.At)
	}
	return times
}

// Namespaces returns, in order, those that have had a pod.
func (h *History) Namespaces() []string { return slices.Sorted(maps.Keys(h.pods)) }

// Lives returns every pod that a namespace has had, oldest first.
func (h *History) Lives(namespace string) (lives []*Life) {
	acts := h.pods[namespace]
	slices.SortStableFunc(acts, func(a, b podAct) int { return a.At.Compare(b.At) })
	byUID, byName := map[types.UID]*Life{}, map[string]*Life{}
	for i := range acts {
		act := &acts[i]
		life := byUID[act.uid]
		switch {
		case life != nil:
		case act.pod != nil && act.uid != "":
			life = &Life{Name: act.name, UID: act.uid}
			lives, byUID[act.uid], byName[act.name] = append(lives, life), life, life
		case act.uid == "" && byName[act.name] != nil:
			life = byName[act.name]
		default:
			continue // Its creation has not been logged yet.
		}
		if act.pod != nil {
			life.versions = append(life.versions, *act)
		}
		switch {
		case act.verb == bound:
			life.Node, life.Placed = act.node, new(act.Act)
		case act.verb == created && act.pod.Spec.NodeName != "":
			life.Node, life.Placed = act.pod.Spec.NodeName, new(act.Act)
		case act.verb == removed && life.Removed == nil:
			life.Removed = new(act.Act)
		}
	}
	for _, life := range lives {
		slices.SortStableFunc(life.versions, func(a, b podAct) int { return cmp.Compare(revision(a.pod), revision(b.pod)) })
	}
	return lives
}
