package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Subject is a pod or a workload.
type Subject struct {
	Namespace string
	mission.Ref
}

// ParseSubject reads KIND/NAME, or the name of a pod.
func ParseSubject(namespace, ref string) (Subject, error) {
	s := Subject{Namespace: namespace}
	if !strings.Contains(ref, "/") {
		ref = "pod/" + ref
	}
	if err := s.UnmarshalText([]byte(ref)); err != nil {
		return s, err
	} else if !slices.Contains(grader.WorkloadKinds, s.Kind) {
		return s, errors.New("name a pod, deployment, statefulset, daemonset, job or cronjob")
	}
	return s, nil
}

// ID is NAMESPACE/KIND/NAME.
func (s Subject) ID() string { return s.Namespace + "/" + s.String() }

// System reports whether it is part of Kubernetes, or of kind.
func (s Subject) System() bool {
	return s.Namespace == metav1.NamespaceSystem || s.Namespace == "local-path-storage"
}

func (s Subject) target() mission.Target { return mission.Target{Of: s.Ref, Namespace: s.Namespace} }

func (s Subject) compare(other Subject) int {
	return cmp.Or(cmp.Compare(s.Namespace, other.Namespace), byNumber(s.Name, other.Name), cmp.Compare(s.Kind, other.Kind))
}

func podSubject(namespace, name string) Subject {
	return Subject{namespace, mission.Ref{Kind: mission.KindPod, Name: name}}
}

// workloadOf is the pod itself where its controller is of no kind that can be explained.
func workloadOf(namespace string, pod *corev1.Pod) Subject {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		kind := mission.Kind(strings.ToLower(owner.Kind))
		if name, ok := strings.CutSuffix(owner.Name, "-"+pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]); ok && name != "" && owner.Kind == "ReplicaSet" {
			return Subject{namespace, mission.Ref{Kind: mission.KindDeployment, Name: name}}
		} else if slices.Contains(grader.WorkloadKinds, kind) {
			return Subject{namespace, mission.Ref{Kind: kind, Name: owner.Name}}
		}
	}
	return podSubject(namespace, pod.Name)
}

// subjects are the workloads, and the pods that belong to none.
func subjects(survey grader.Survey) (all []Subject) {
	for _, kind := range grader.WorkloadKinds {
		for _, object := range survey.Objects(kind) {
			s := Subject{object.GetNamespace(), mission.Ref{Kind: kind, Name: object.GetName()}}
			if pod, ok := object.(*corev1.Pod); object.GetDeletionTimestamp() == nil && (!ok || workloadOf(s.Namespace, pod) == s) {
				all = append(all, s)
			}
		}
	}
	return slices.SortedFunc(slices.Values(all), Subject.compare)
}

// byNumber puts worker-2 before worker-10.
func byNumber(a, b string) int {
	padded := func(name string) string {
		stem := strings.TrimRight(name, "0123456789")
		return fmt.Sprintf("%s%9s", stem, name[len(stem):])
	}
	return cmp.Compare(padded(a), padded(b))
}

func inOrder(nodes []*corev1.Node) {
	slices.SortFunc(nodes, func(a, b *corev1.Node) int { return byNumber(a.Name, b.Name) })
}
