package scene

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// mostWeighed bounds the workloads of one forecast, since each takes a dry run.
const mostWeighed = 100

// Forecast is what a taint would do to a node.
type Forecast struct {
	// Found is false if there is no such node.
	Found bool
	// Replaces is the node's taint with the same key and effect, if it has one.
	Replaces *corev1.Taint
	// Fleeting says that the node controller owns this taint, and takes it off a node that is not in that state.
	Fleeting bool
	// Evicted and Staying are the pods on the node.
	Evicted, Staying []Fate
	// Barred could come now and no longer would. Discouraged still could, as a last resort. Welcome could as ever.
	Barred, Discouraged, Welcome []Fate
	// Unweighed is how many workloads were left out of those three.
	Unweighed int
}

// Fate is what becomes of a workload, or of those of its pods that fare alike.
type Fate struct {
	Workload Subject
	Pods     []Subject
	// After is how long an evicted pod would have.
	After time.Duration
	// Why is a clause. Then is a sentence on what follows an eviction.
	Why, Then string
}

// forecaster has the cluster as it is, and its nodes as they would be.
type forecaster struct {
	grader.Survey
	taint   corev1.Taint
	index   int
	tainted []*corev1.Node
	// leaving are the pods that would be evicted.
	leaving []*corev1.Pod
}

// WhatIf works out what a taint would do, as "kubectl taint --overwrite" would add it.
func (s *Scene) WhatIf(ctx context.Context, node string, taint corev1.Taint) (forecast Forecast, err error) {
	if err := s.looks.Take(ctx, func(int) {}); err != nil {
		return forecast, err
	}
	defer s.looks.Give()
	ctx, cancel := context.WithTimeout(ctx, lookLimit)
	defer cancel()
	if _, err := s.catchUp(ctx); err != nil {
		return forecast, err
	}
	f := &forecaster{taint: taint}
	if f.Survey, err = s.surveyor.Survey(ctx); err != nil {
		return forecast, err
	}
	inOrder(f.Nodes)
	if f.index = slices.IndexFunc(f.Nodes, func(n *corev1.Node) bool { return n.Name == node }); f.index < 0 {
		return forecast, nil
	}
	forecast.Found, forecast.Fleeting = true, placement.MirrorsCondition(taint)
	changed := *f.Nodes[f.index]
	if i := slices.IndexFunc(changed.Spec.Taints, func(t corev1.Taint) bool { return t.MatchTaint(&taint) }); i >= 0 {
		forecast.Replaces = &changed.Spec.Taints[i]
	}
	changed.Spec.Taints = placement.With(changed.Spec.Taints, taint)
	f.tainted = slices.Clone(f.Nodes)
	f.tainted[f.index] = &changed

	running, now := s.timers(ctx, f.Nodes, f.Pods), time.Now()
	for _, pod := range f.Pods {
		if pod.Spec.NodeName != node || pod.DeletionTimestamp != nil {
			continue
		}
		due := placement.Due(running[pod.UID], now, pod.Spec.Tolerations, changed.Spec.Taints)
		fate := Fate{Workload: workloadOf(pod.Namespace, pod), Why: f.cause(pod, due, running[pod.UID])}
		if due.IsZero() {
			forecast.Staying = join(forecast.Staying, fate, pod)
		} else {
			fate.After = max(due.Sub(now), 0).Round(time.Second)
			forecast.Evicted, f.leaving = join(forecast.Evicted, fate, pod), append(f.leaving, pod)
		}
	}
	slices.SortStableFunc(forecast.Evicted, func(a, b Fate) int { return cmp.Compare(a.After, b.After) })
	for i := range forecast.Evicted[:min(len(forecast.Evicted), mostWeighed)] {
		if forecast.Evicted[i].Then, err = f.sequel(ctx, forecast.Evicted[i]); err != nil {
			return forecast, err
		}
	}
	err = f.weighArrivals(ctx, &forecast)
	return forecast, err
}

func join(fates []Fate, fate Fate, pod *corev1.Pod) []Fate {
	i := slices.IndexFunc(fates, func(f Fate) bool { return f.Workload == fate.Workload && f.Why == fate.Why && f.After == fate.After })
	if i < 0 {
		i, fates = len(fates), append(fates, fate)
	}
	fates[i].Pods = append(fates[i].Pods, podSubject(pod.Namespace, pod.Name))
	return fates
}

func (f *forecaster) cause(pod *corev1.Pod, due, running time.Time) string {
	ousting, ousted := placement.Ousting(pod.Spec.Tolerations, f.tainted[f.index].Spec.Taints)
	switch {
	case ousted:
		return placement.NearestMiss(pod.Spec.Tolerations, ousting)
	case !due.IsZero() && due.Equal(running):
		return "its countdown is running already, and a new taint does not set it again"
	case !due.IsZero():
		return "its tolerationSeconds runs out"
	case f.taint.Effect == corev1.TaintEffectNoExecute:
		return "it tolerates the taint with no time limit"
	default:
		return string(f.taint.Effect) + " moves no pod that is already there"
	}
}

// weigh asks where a pod could go on those nodes.
func (f *forecaster) weigh(ctx context.Context, pod *corev1.Pod, nodes []*corev1.Node, gone []*corev1.Pod) ([]placement.Verdict, error) {
	around, err := f.Surroundings(ctx, pod, gone)
	if err != nil {
		return nil, err
	}
	around.Nodes = nodes
	return placement.Explain(ctx, around, pod)
}

func (f *forecaster) sequel(ctx context.Context, fate Fate) (string, error) {
	next, err := f.Prospect(ctx, fate.Workload.target())
	switch {
	case err != nil || next == nil:
		return "", err
	case next.Pod == nil:
		return fmt.Sprintf("The API server would refuse a replacement: %s.", next.Refusal), nil
	case fate.Workload.Kind == mission.KindPod && len(next.Pod.OwnerReferences) > 0:
		return fmt.Sprintf("What follows is up to its owner, the %s %s.", next.Pod.OwnerReferences[0].Kind, next.Pod.OwnerReferences[0].Name), nil
	case fate.Workload.Kind == mission.KindPod:
		return "Nothing replaces a bare pod.", nil
	case !slices.ContainsFunc(next.Own, func(p *corev1.Pod) bool { return slices.Contains(f.leaving, p) }):
		return "It has ended, so nothing replaces it.", nil
	}
	successor, lead := next.Pod, "A replacement"
	pod := f.leaving[slices.IndexFunc(f.leaving, func(p *corev1.Pod) bool { return podSubject(p.Namespace, p.Name) == fate.Pods[0] })]
	switch fate.Workload.Kind {
	case mission.KindStatefulSet:
		successor = withClaimsOf(successor, pod)
	case mission.KindJob:
		lead = "If the Job tries again, its pod"
	case mission.KindDeployment:
		// In mid-rollout its own ReplicaSet replaces it, from the earlier template.
		if slices.Contains(next.Old, pod) {
			successor = pod.DeepCopy()
			successor.Spec.NodeName = ""
		}
	}
	verdicts, err := f.weigh(ctx, successor, f.tainted, f.leaving)
	if err != nil {
		return "", err
	}
	var open []string
	for i, v := range verdicts {
		if v.Open() && (fate.Workload.Kind != mission.KindDaemonSet || i == f.index) {
			open = append(open, v.Node.Name)
		}
	}
	switch {
	case verdicts[f.index].Open():
		return fmt.Sprintf("%s could go to %s, so it may come back here.", lead, whereTo(open)), nil
	case len(open) > 0:
		return fmt.Sprintf("%s could go to %s.", lead, whereTo(open)), nil
	case fate.Workload.Kind == mission.KindDaemonSet:
		return "The DaemonSet would have no pod here.", nil
	default:
		return lead + " would find no node open.", nil
	}
}

func (f *forecaster) weighArrivals(ctx context.Context, forecast *Forecast) error {
	placed := map[Subject]bool{}
	for _, pod := range f.Pods {
		placed[podSubject(pod.Namespace, pod.Name)] = pod.Spec.NodeName != ""
	}
	comers := slices.DeleteFunc(subjects(f.Survey), func(s Subject) bool { return placed[s] })
	forecast.Unweighed = max(len(comers)-mostWeighed, 0)
	for _, subject := range comers[:len(comers)-forecast.Unweighed] {
		next, err := f.Prospect(ctx, subject.target())
		if err != nil {
			return err
		} else if next == nil || next.Pod == nil {
			continue
		}
		before, err := f.weigh(ctx, next.Pod, f.Nodes, next.Own)
		if err != nil {
			return err
		}
		after, err := f.weigh(ctx, next.Pod, f.tainted, next.Own)
		if err != nil {
			return err
		}
		tolerations := next.Pod.Spec.Tolerations
		miss := Fate{Workload: subject, Why: placement.NearestMiss(tolerations, f.taint)}
		switch {
		case before[f.index].Allowed() && len(after[f.index].Obstacles) > len(before[f.index].Obstacles):
			forecast.Barred = append(forecast.Barred, miss)
		case !after[f.index].Allowed():
		case placement.Tolerates(tolerations, f.taint):
			forecast.Welcome = append(forecast.Welcome, Fate{Workload: subject, Why: "it tolerates the taint"})
		case next.Pod.Spec.NodeName != "":
			forecast.Welcome = append(forecast.Welcome, Fate{Workload: subject, Why: "its nodeName goes around the scheduler"})
		case f.taint.Effect != corev1.TaintEffectPreferNoSchedule:
		case subject.Kind == mission.KindDaemonSet:
			forecast.Welcome = append(forecast.Welcome, Fate{Workload: subject, Why: "the DaemonSet controller pays no heed to a soft taint"})
		default:
			forecast.Discouraged = append(forecast.Discouraged, miss)
		}
	}
	return nil
}
