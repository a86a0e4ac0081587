package grader

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// workload is a bare pod or a controller of pods, in the terms that they share.
type workload struct {
	metav1.Object
	target mission.Target
	name   string
	// template is what a new pod would be made from.
	template corev1.PodTemplateSpec
	// revision is the label that its controller would add, which matchLabelKeys may name.
	revision labels.Set
	// ownClaims says that each pod gets claims of its own.
	ownClaims bool
	selector  labels.Selector
	// pods are those that it owns, and that have not ended or begun to.
	pods []*corev1.Pod
	// old are those of its pods that are known to come from an earlier template.
	old []*corev1.Pod
	// want is how many pods it should have, and outdated how many it has yet to replace.
	want, outdated int
	// unseen says that its controller has not looked at the latest change.
	unseen bool
	// stalled is why its controller is not making pods, if it is not.
	stalled string
	// imagined describes a pod that nobody has made, and is empty for a real workload.
	imagined string
}

const podsRefused = "its new pods are refused"

// newPod begins a sentence about its next pod.
func (w *workload) newPod() string { return cmp.Or(w.imagined, "A new "+w.name+" pod") }

func imagine(subject mission.Subject) *workload {
	pod := subject.Hypothetical.DeepCopy()
	pod.Namespace = subject.Namespace
	w := &workload{Object: pod, name: cmp.Or(pod.Name, "pod"), selector: labels.Nothing(), imagined: "An ordinary pod"}
	w.template = corev1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec}
	if pod.Name != "" {
		w.imagined = "A new " + pod.Name + " pod"
	} else if len(subject.Pod.Tree.Children) > 0 {
		w.imagined = "A pod with " + subject.Pod.Tree.String()
	}
	return w
}

func (s *Snapshot) workload(target mission.Target) (*workload, bool) {
	w := &workload{target: target, name: target.Of.Name, selector: labels.Nothing()}
	switch target.Of.Kind {
	case mission.KindDeployment:
		deployment, ok := named(s.Deployments, target.Namespace, w.name)
		if !ok {
			return nil, false
		}
		w.fromDeployment(s, deployment)
	case mission.KindDaemonSet:
		set, ok := named(s.DaemonSets, target.Namespace, w.name)
		if !ok {
			return nil, false
		}
		w.fromDaemonSet(s, set)
	case mission.KindStatefulSet:
		for _, set := range typed[appsv1.StatefulSet](s, target) {
			w.fromStatefulSet(s, set)
		}
	case mission.KindJob:
		for _, job := range typed[batchv1.Job](s, target) {
			w.Object, w.template, w.pods = job, job.Spec.Template, s.ownedBy(job)
		}
	case mission.KindCronJob:
		for _, job := range typed[batchv1.CronJob](s, target) {
			w.Object, w.template = job, job.Spec.JobTemplate.Spec.Template
		}
	default:
		pod, ok := named(s.Pods, target.Namespace, w.name)
		if !ok {
			return nil, false
		}
		w.Object, w.want, w.pods = pod, 1, filter([]*corev1.Pod{pod}, live)
		w.template = corev1.PodTemplateSpec{Labels: pod.Labels, Spec: pod.Spec}
		if !live(pod) {
			w.stalled = fmt.Sprintf("it is %s, and nothing replaces a bare pod", pod.Status.Phase)
		}
	}
	return w, w.Object != nil
}

func (w *workload) fromDeployment(s *Snapshot, d *appsv1.Deployment) {
	w.Object, w.template, w.selector = d, d.Spec.Template, selectorOf(d.Spec.Selector)
	w.want = int(ptr.Deref(d.Spec.Replicas, 1))
	w.unseen = d.Status.ObservedGeneration < d.Generation
	w.revision = labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: "next"}
	for _, set := range s.ReplicaSets {
		if !metav1.IsControlledBy(set, d) {
			continue
		}
		pods := s.ownedBy(set)
		w.pods = append(w.pods, pods...)
		if !equality.Semantic.DeepEqual(withoutHash(set.Spec.Template), withoutHash(d.Spec.Template)) {
			w.old = append(w.old, pods...)
			w.outdated = len(w.old)
		} else {
			w.revision[appsv1.DefaultDeploymentUniqueLabelKey] = set.Labels[appsv1.DefaultDeploymentUniqueLabelKey]
		}
	}
	for _, condition := range d.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			w.stalled = podsRefused
		}
	}
	if d.Spec.Paused && w.outdated > 0 {
		w.stalled = "its rollout is paused"
	}
}

func (w *workload) fromDaemonSet(s *Snapshot, set *appsv1.DaemonSet) {
	w.Object, w.template, w.selector = set, *set.Spec.Template.DeepCopy(), selectorOf(set.Spec.Selector)
	placement.AddDaemonTolerations(&w.template.Spec)
	w.pods = s.ownedBy(set)
	w.want = int(set.Status.DesiredNumberScheduled)
	w.unseen = set.Status.ObservedGeneration < set.Generation
	// With OnDelete, old pods are meant to stay.
	if set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType {
		w.outdated = int(set.Status.CurrentNumberScheduled - set.Status.UpdatedNumberScheduled)
	}
}

func (w *workload) fromStatefulSet(s *Snapshot, set *appsv1.StatefulSet) {
	w.Object, w.template, w.selector = set, set.Spec.Template, selectorOf(set.Spec.Selector)
	w.revision, w.ownClaims = labels.Set{appsv1.StatefulSetRevisionLabel: set.Status.UpdateRevision}, len(set.Spec.VolumeClaimTemplates) > 0
	// Each pod gets a claim of its own. These stand in for them, or its mounts would be refused.
	for _, claim := range set.Spec.VolumeClaimTemplates {
		w.template.Spec.Volumes = append(filter(w.template.Spec.Volumes, func(v corev1.Volume) bool { return v.Name != claim.Name }), corev1.Volume{Name: claim.Name})
	}
	w.pods, w.want = s.ownedBy(set), int(ptr.Deref(set.Spec.Replicas, 1))
	w.unseen = set.Status.ObservedGeneration < set.Generation
	if set.Spec.UpdateStrategy.Type != appsv1.OnDeleteStatefulSetStrategyType {
		w.old = filter(w.pods, func(pod *corev1.Pod) bool {
			return pod.Labels[appsv1.StatefulSetRevisionLabel] != set.Status.UpdateRevision
		})
		w.outdated = len(w.old)
	}
	if i := slices.IndexFunc(w.old, unschedulable); i >= 0 {
		w.stalled = w.old[i].Name + " is Pending with an earlier template, and a StatefulSet does not replace such a pod until you delete it"
	}
}

func (s *Snapshot) ownedBy(owner metav1.Object) []*corev1.Pod {
	return filter(s.Pods, func(pod *corev1.Pod) bool {
		return pod.Namespace == owner.GetNamespace() && metav1.IsControlledBy(pod, owner) && live(pod)
	})
}

// claims reports whether a pod with that name and those labels counts as the workload's, owned or not.
func (w *workload) claims(name string, podLabels map[string]string) bool {
	return w.selector.Matches(labels.Set(podLabels)) || w.target.Of.Kind == mission.KindPod && name == w.name
}

func (w *workload) owns(pod *corev1.Pod) bool {
	return slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return p.UID == pod.UID })
}

func live(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed
}

func selectorOf(selector *metav1.LabelSelector) labels.Selector {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return labels.Nothing()
	}
	return parsed
}

func withoutHash(template corev1.PodTemplateSpec) *corev1.PodTemplateSpec {
	copied := template.DeepCopy()
	delete(copied.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	return copied
}

// runsAll reports whether have runs every program of want. Names may differ, and admission may add containers.
func runsAll(have, want []corev1.Container) bool {
	return !slices.ContainsFunc(want, func(w corev1.Container) bool {
		return !slices.ContainsFunc(have, func(h corev1.Container) bool {
			return h.Image == w.Image && slices.Equal(h.Command, w.Command) && slices.Equal(h.Args, w.Args)
		})
	})
}
