package grader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// An unmet check is a finding. Only a failure to look is an error.
var (
	errUnreachable = errors.New("the cluster does not answer")
	errNotSetUp    = errors.New("the mission's set-up made no")
	errGap         = errors.New("part of the cluster's history was lost; reset the cluster to be graded")
	errNotLogged   = errors.New("the cluster's history does not explain its state; if this lasts, reset the cluster")
)

// evidence is what one grade sees.
type evidence struct {
	client        kubernetes.Interface
	now, baseline *Snapshot
	// down says that the API server does not answer, in a mission that allows for that. Then now is empty.
	down bool
	// log is nil in a survey.
	log        *history.History
	home       Home
	files      homefile.Files
	cluster    cluster.Cluster
	realNodes  bool
	probed     map[*mission.Succeeds]probed
	rehearsals map[types.UID]rehearsal
	// storage has the claims, volumes and classes, once a pod has needed them.
	storage *placement.Cluster
	// check is the one being observed.
	check mission.Check
	// polled says that a check has looked at something that the audit log does not cover.
	polled bool
}

func notSetUp(target mission.Target) error {
	return fmt.Errorf("%w %s", errNotSetUp, describe(&mission.Selection{Target: target}))
}

func (e *evidence) observe(ctx context.Context, c mission.Condition) (finding, error) {
	about := func(target mission.Target, judge func(*workload) (finding, error)) (finding, error) {
		if w, ok := e.now.workload(target); ok {
			return judge(w)
		}
		return missing(target), nil
	}
	switch {
	case c.APIServer != "":
		return e.apiServer(c.APIServer), nil
	case e.down && needsAPI(c):
		return e.blind(), nil
	case c.Matches != nil:
		return e.matches(ctx, c.Matches)
	case c.Unchanged != nil:
		return e.unchanged(c.Unchanged)
	case c.Tainted != nil:
		return e.tainted(c.Tainted.Node, c.Tainted.Taint), nil
	case c.Untainted != nil:
		return e.untainted(c.Untainted), nil
	case c.Ready != nil || c.NotReady != nil:
		return e.nodeReadiness(cmp.Or(c.Ready, c.NotReady).Of.Name, c.Ready != nil), nil
	case c.Placement != nil:
		return e.aboutNext(ctx, c.Placement.Subject, func(w *workload, next *corev1.Pod) (finding, error) {
			return e.placement(ctx, w, next, c.Placement)
		})
	case c.Tolerates != nil:
		return e.aboutNext(ctx, c.Tolerates.Subject, func(w *workload, next *corev1.Pod) (finding, error) {
			return tolerates(w, next, c.Tolerates), nil
		})
	case c.Spread != nil:
		return e.aboutNext(ctx, mission.Subject{Target: c.Spread.Target}, func(w *workload, next *corev1.Pod) (finding, error) {
			return e.spread(ctx, w, next, c.Spread)
		})
	case c.Together != nil || c.Apart != nil:
		want := cmp.Or(c.Together, c.Apart)
		return e.aboutNext(ctx, mission.Subject{Target: want.Target}, func(w *workload, next *corev1.Pod) (finding, error) {
			return e.company(ctx, w, next, want, c.Together != nil)
		})
	case c.Running != nil:
		return about(c.Running.Target, func(w *workload) (finding, error) { return e.running(ctx, w, c.Running) })
	case c.Pending != nil:
		return about(*c.Pending, func(w *workload) (finding, error) { return pending(w), nil })
	case c.Scheduled != nil:
		return about(*c.Scheduled, func(w *workload) (finding, error) { return e.scheduled(ctx, w) })
	case c.Undisturbed != nil:
		return e.undisturbed(*c.Undisturbed)
	case c.Evicted != nil:
		return e.evicted(c.Evicted)
	case c.Survived != nil:
		return e.survived(c.Survived)
	case c.Removed != nil:
		return e.removed(c.Removed)
	case c.Access != nil:
		return e.access(ctx, c.Access)
	case c.Selects != nil:
		return about(c.Selects.Target, func(w *workload) (finding, error) { return e.selects(w, c.Selects), nil })
	case c.Endpoints != nil:
		return e.endpoints(c.Endpoints), nil
	case c.Connections != nil:
		return e.connections(ctx, c.Connections)
	case c.Routes != nil:
		return e.routes(c.Routes), nil
	case c.Container != nil:
		return e.aboutNext(ctx, mission.Subject{Target: c.Container.Target}, func(w *workload, next *corev1.Pod) (finding, error) {
			return e.container(ctx, w, next, c.Container)
		})
	case c.Accepted != nil:
		return e.accepted(ctx, c.Accepted)
	case c.Refused != nil:
		return e.refused(ctx, c.Refused)
	case c.Logs != nil:
		_, found, err := e.logLines(ctx, c.Logs)
		// A line may be about to come, but nothing says that it will.
		found.settling, found.patience = false, logPatience
		return found, err
	case c.Release != nil:
		return e.release(c.Release), nil
	case c.File != nil:
		return e.file(ctx, c.File)
	case c.Question != nil:
		return e.question(ctx, c.Question)
	case c.Succeeds != nil:
		return e.succeeds(ctx, c.Succeeds)
	}
	var findings []finding
	for _, part := range slices.Concat(c.All, c.Any) {
		found, err := e.observe(ctx, part)
		if err != nil {
			return finding{}, err
		}
		findings = append(findings, found)
	}
	if c.Any != nil {
		return either(findings), nil
	}
	return combine(findings...), nil
}
