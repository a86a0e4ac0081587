package grader

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// rehearsal is a workload's next pod as admission would leave it, or why it would be refused.
type rehearsal struct {
	pod     *corev1.Pod
	refusal string
	// overQuota is why there is room for a replacement only.
	overQuota string
}

// aboutNext judges the pod that the subject would make next.
func (e *evidence) aboutNext(ctx context.Context, subject mission.Subject, judge func(*workload, *corev1.Pod) (finding, error)) (finding, error) {
	var w *workload
	if subject.Hypothetical != nil {
		w = imagine(subject)
	} else if found, ok := e.now.workload(subject.Target); ok {
		w = found
	} else {
		return missing(subject.Target), nil
	}
	return e.withNext(ctx, w, func(next *corev1.Pod) (finding, error) { return judge(w, next) })
}

func (e *evidence) withNext(ctx context.Context, w *workload, judge func(*corev1.Pod) (finding, error)) (finding, error) {
	next, err := e.rehearse(ctx, w)
	if err != nil {
		return finding{}, err
	} else if next.pod == nil {
		return unmet("%s would be refused by the API server: %s.", w.newPod(), next.refusal), nil
	}
	return judge(next.pod)
}

// rehearse creates the next pod as a dry run, because a RuntimeClass or an
// admission policy may add the toleration or selector that the template lacks.
func (e *evidence) rehearse(ctx context.Context, w *workload) (rehearsal, error) {
	if done, ok := e.rehearsals[w.GetUID()]; ok && w.imagined == "" {
		return done, nil
	}
	if pod, ok := w.Object.(*corev1.Pod); ok && w.imagined == "" {
		return rehearsal{pod: unbound(pod)}, nil
	}
	next := &corev1.Pod{
		GenerateName: w.name + "-", Labels: labels.Merge(w.template.Labels, w.revision), Annotations: w.template.Annotations,
		Spec: w.template.Spec,
	}
	admitted, err := e.client.CoreV1().Pods(w.GetNamespace()).Create(ctx, next, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	var r rehearsal
	switch {
	case err == nil:
		r.pod = admitted
	case apierrors.IsForbidden(err) && strings.Contains(err.Error(), "exceeded quota"):
		// A full quota still has room for a replacement, which is what the next pod
		// stands for. A pod of the present template shows what admission adds.
		next.Namespace = w.GetNamespace()
		r.pod, r.overQuota = next.DeepCopy(), generatedName.ReplaceAllString(err.Error(), "")
		placement.Default(r.pod)
		if w.target.Of.Kind == mission.KindDeployment && len(w.pods) > 0 && w.outdated == 0 && !w.unseen {
			r.pod = unbound(w.pods[0])
			r.pod.Spec.NodeName = w.template.Spec.NodeName
			r.pod.Spec.Tolerations = e.admittedTolerations(w.pods[0])
		}
	case isRefusal(err):
		r.refusal = generatedName.ReplaceAllString(err.Error(), "")
	default:
		return rehearsal{}, errUnreachable
	}
	if e.rehearsals == nil {
		e.rehearsals = map[types.UID]rehearsal{}
	}
	e.rehearsals[w.GetUID()] = r
	return r, nil
}

// admittedTolerations are those that the pod was created with. Any added since would not reach its replacement.
func (e *evidence) admittedTolerations(pod *corev1.Pod) []corev1.Toleration {
	if e.log == nil {
		return pod.Spec.Tolerations
	}
	for _, life := range e.log.Lives(pod.Namespace) {
		if life.UID == pod.UID {
			return life.At(time.Time{}).Spec.Tolerations
		}
	}
	return nil
}

// generatedName differs on each try, and would keep the report from ever holding still.
var generatedName = regexp.MustCompile(`^(pods|Pod) "[^"]*" is (forbidden|invalid): `)

// isRefusal tells the learner's doing, a broken webhook of theirs included, from our failure to ask.
func isRefusal(err error) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok {
		return false
	}
	switch status.Status().Code {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound, http.StatusUnprocessableEntity:
		return true
	default:
		return strings.Contains(err.Error(), "webhook")
	}
}

func unbound(pod *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	pod.Spec.NodeName = ""
	return pod
}

func (s *Snapshot) among(pods []*corev1.Pod) placement.Cluster {
	return placement.Cluster{Nodes: s.Nodes, Namespaces: s.Namespaces, Pods: pods}
}

// surroundings is all that the scheduler would look at for pod, among those others.
func (e *evidence) surroundings(ctx context.Context, pod *corev1.Pod, others []*corev1.Pod) (placement.Cluster, error) {
	c := e.now.among(others)
	if !placement.HasClaims(pod) {
		return c, nil
	}
	if e.storage == nil {
		var read placement.Cluster
		reads, ctx := errgroup.WithContext(ctx)
		reads.Go(listing(ctx, e.client.CoreV1().PersistentVolumeClaims("").List, metav1.ListOptions{}, &read.Claims))
		reads.Go(listing(ctx, e.client.CoreV1().PersistentVolumes().List, metav1.ListOptions{}, &read.Volumes))
		reads.Go(listing(ctx, e.client.StorageV1().StorageClasses().List, metav1.ListOptions{}, &read.Classes))
		if reads.Wait() != nil {
			return c, errUnreachable
		}
		e.storage = &read
	}
	c.Claims, c.Volumes, c.Classes = e.storage.Claims, e.storage.Volumes, e.storage.Classes
	return c, nil
}

// explain asks where pod could be placed among those others.
func (e *evidence) explain(ctx context.Context, pod *corev1.Pod, others []*corev1.Pod) ([]placement.Verdict, error) {
	c, err := e.surroundings(ctx, pod, others)
	if err != nil {
		return nil, err
	}
	return placement.Explain(ctx, c, pod)
}
