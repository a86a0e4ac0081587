package grader

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// WorkloadKinds are the kinds that have pods to place, or are one.
var WorkloadKinds = []mission.Kind{
	mission.KindDeployment, mission.KindStatefulSet, mission.KindDaemonSet, mission.KindCronJob, mission.KindJob, mission.KindPod,
}

// Surveyor reads a cluster as a grader does, for those who explain it. So an explanation and a verdict cannot disagree.
type Surveyor struct {
	reader
}

// NewSurveyor needs no more rights than to list, and to create pods as a dry run.
func NewSurveyor(config *rest.Config) (*Surveyor, error) {
	r, err := newReader(config)
	return &Surveyor{r}, err
}

// Client is for what a survey does not hold.
func (s *Surveyor) Client() kubernetes.Interface { return s.client }

// Survey is the cluster at one instant, with every kind of workload.
type Survey struct {
	*Snapshot
	seen *evidence
}

// Survey reads the cluster.
func (s *Surveyor) Survey(ctx context.Context) (Survey, error) {
	now, err := s.takeSnapshot(ctx, WorkloadKinds)
	return Survey{now, &evidence{client: s.client, now: now}}, err
}

// Glance reads only the nodes and the pods.
func (s *Surveyor) Glance(ctx context.Context) (nodes []*corev1.Node, pods []*corev1.Pod, err error) {
	revision, err := list(ctx, s.client.CoreV1().Nodes().List, metav1.ListOptions{}, &nodes)
	if err == nil {
		_, err = list(ctx, s.client.CoreV1().Pods("").List, exactly(revision), &pods)
	}
	return nodes, pods, err
}

// Objects returns those of one of the WorkloadKinds.
func (s Survey) Objects(kind mission.Kind) []metav1.Object { return s.ofKind(kind) }

// Prospect is the pod that a workload would make next.
type Prospect struct {
	// Pod is as admission would leave it, or nil if Refusal says why there would be none.
	Pod     *corev1.Pod
	Refusal string
	// OverQuota is why there is room for a replacement only, or "".
	OverQuota string
	// OwnClaims says that each pod gets claims of its own, which Pod therefore lacks.
	OwnClaims bool
	// Own are the workload's present pods, and Old those of them that come from an earlier template.
	Own, Old []*corev1.Pod
}

// Prospect returns nil if there is no such workload. A pod's prospect is itself, with no node.
func (s Survey) Prospect(ctx context.Context, target mission.Target) (*Prospect, error) {
	w, ok := s.workload(target)
	if !ok {
		return nil, nil
	}
	next, err := s.seen.rehearse(ctx, w)
	ephemeral := target.Of.Kind != mission.KindPod && slices.ContainsFunc(w.template.Spec.Volumes, func(v corev1.Volume) bool { return v.Ephemeral != nil })
	return &Prospect{Pod: next.pod, Refusal: next.refusal, OverQuota: next.overQuota, OwnClaims: w.ownClaims || ephemeral, Own: w.pods, Old: w.old}, err
}

// Surroundings is all that the scheduler would look at for the pod, were those others gone.
func (s Survey) Surroundings(ctx context.Context, pod *corev1.Pod, gone []*corev1.Pod) (placement.Cluster, error) {
	return s.seen.surroundings(ctx, pod, filter(s.Pods, func(p *corev1.Pod) bool { return !slices.Contains(gone, p) }))
}
