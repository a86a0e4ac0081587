package grader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/script"
)

const (
	// probeEvery is how often a live grade runs a script again, however busy or quiet the cluster is.
	probeEvery  = 2 * time.Second
	scriptLimit = 20 * time.Second
	// mostShown bounds a script's words, in characters.
	mostShown = 300
)

// probed is a script's latest finding.
type probed struct {
	finding
	at time.Time
}

func (g *Grader) forgetProbes() {
	g.mu.Lock()
	defer g.mu.Unlock()
	clear(g.probed)
}

func countScripts(checks []mission.Check) (n int) {
	for _, check := range checks {
		for part := range check.Parts() {
			if part.Succeeds != nil {
				n++
			}
		}
	}
	return n
}

func (e *evidence) succeeds(ctx context.Context, want *mission.Succeeds) (finding, error) {
	e.polled = true
	if last, ok := e.probed[want]; ok && time.Since(last.at) < probeEvery {
		return last.finding, nil
	}
	pod, obstacle := e.now.podFor(want.Script)
	if !obstacle.met {
		return obstacle, nil
	}
	ctx, cancel := context.WithTimeout(ctx, scriptLimit)
	defer cancel()
	outcome, err := script.Run(ctx, e.cluster, cluster.Grader, want.Script, pod)
	if ctx.Err() != nil {
		return finding{}, fmt.Errorf("the check's script did not end within %v", scriptLimit)
	} else if err != nil {
		slog.Warn("could not run a check's script", "in", want.Of.Name, "error", err)
		return finding{}, fmt.Errorf("%s cannot be reached", want.Of.Name)
	}

	lines := strings.Split(strings.TrimSpace(outcome.Output), "\n")
	found := finding{
		met:      outcome.Status == 0,
		observed: cmp.Or(fmt.Sprintf("%.*s", mostShown, lines[len(lines)-1]), fmt.Sprintf("The check on %s ended with status %d.", want.Of.Name, outcome.Status)),
		patience: time.Duration(want.WithinSeconds) * time.Second,
	}
	found.settling = !found.met && e.now.replacingPods()
	e.probed[want] = probed{found, time.Now()}
	return found, nil
}

// startingFor is how long a new pod that is not Ready counts as starting.
const startingFor = time.Minute

// replacingPods looks at the whole cluster, since nothing says which pods a script depends on.
func (s *Snapshot) replacingPods() bool {
	return slices.ContainsFunc(s.Pods, func(pod *corev1.Pod) bool {
		if pod.DeletionTimestamp != nil {
			return time.Since(pod.DeletionTimestamp.Time) < 0
		}
		return live(pod) && pod.Spec.NodeName != "" && !s.ready(pod) && time.Since(pod.CreationTimestamp.Time) < startingFor
	}) || slices.ContainsFunc(s.Deployments, func(d *appsv1.Deployment) bool {
		var w workload
		w.fromDeployment(s, d)
		return w.unseen || w.outdated > 0 && w.stalled == ""
	})
}

// podFor returns the pod to run a script in, which is nil on a node. The finding is unmet if there is none.
func (s *Snapshot) podFor(run mission.Script) (*corev1.Pod, finding) {
	if run.Of.Kind == mission.KindNode {
		return nil, finding{met: true}
	}
	w, ok := s.workload(run.Target)
	if !ok {
		return nil, missing(run.Target)
	}
	i := slices.IndexFunc(w.pods, s.ready)
	if i < 0 {
		return nil, settling("%s has no Ready pod to check from.", w.name)
	}
	if run.Container != "" && !slices.ContainsFunc(w.pods[i].Spec.Containers, func(c corev1.Container) bool { return c.Name == run.Container }) {
		return nil, unmet("%s has no container %s.", w.name, run.Container)
	}
	return w.pods[i], finding{met: true}
}

// AwaitPod waits for the pod to run a set-up script in, which is nil on a node.
func (g *Grader) AwaitPod(ctx context.Context, run mission.Script) (*corev1.Pod, error) {
	// A node is there to run on even when the API server is not.
	if run.Of.Kind == mission.KindNode {
		return nil, nil
	}
	for {
		now, err := g.takeSnapshot(ctx, g.Reads.Kinds)
		if err != nil {
			return nil, err
		}
		pod, obstacle := now.podFor(run)
		if obstacle.met {
			return pod, nil
		} else if !pause.For(ctx, 200*time.Millisecond) {
			return nil, errors.New(obstacle.observed)
		}
	}
}
