// Package grader judges a cluster against a mission's checks. It reads through
// client-go, the audit log and the mission's own scripts, and changes nothing.
package grader

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/mission"
)

const (
	// gradeLimit outlasts a learner's webhook that hangs, which the API server gives 10 s by default.
	gradeLimit = 12 * time.Second

	// A verdict is final once it has held this long with nothing under way. A
	// failure waits longer, in case a controller has yet to take its first step.
	passHold, failHold = 500 * time.Millisecond, 2 * time.Second
	// SettleLimit bounds the wait for a final verdict.
	SettleLimit = 45 * time.Second
)

// Grader grades one cluster.
type Grader struct {
	client  kubernetes.Interface
	cluster cluster.Cluster

	mu       sync.Mutex
	history  *history.History
	baseline *Snapshot
	probed   map[*mission.Succeeds]probed
}

// New returns a grader. The baseline is the cluster as set-up left it, and nil until then.
func New(c cluster.Cluster, baseline *Snapshot) (*Grader, error) {
	config := c.Config(cluster.Grader)
	config.ContentType = runtime.ContentTypeProtobuf
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return &Grader{client: client, cluster: c, history: history.New(), probed: map[*mission.Succeeds]probed{}, baseline: baseline}, nil
}

// TakeBaseline records the cluster as it is now, for later grades to compare with.
func (g *Grader) TakeBaseline(ctx context.Context) (*Snapshot, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	var err error
	g.baseline, err = takeSnapshot(ctx, g.client)
	return g.baseline, err
}

// Grade judges the cluster as it is now.
func (g *Grader) Grade(ctx context.Context, checks []mission.Check) Report {
	g.mu.Lock()
	defer g.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, gradeLimit+time.Duration(countScripts(checks))*scriptLimit)
	defer cancel()
	// A change shows in the cluster a moment before it is logged.
	for delay := 5 * time.Millisecond; ; delay *= 3 {
		report, behind := g.grade(ctx, checks)
		if !behind || delay > time.Second || !pause(ctx, delay) {
			return report
		}
	}
}

func (g *Grader) grade(ctx context.Context, checks []mission.Check) (report Report, logBehind bool) {
	var seen *evidence
	report.polled = countScripts(checks) > 0
	seen, report.offset, report.Unreachable = g.gather(ctx)
	for _, check := range checks {
		result := Result{ID: check.ID, Title: check.Title, Rule: check.Rule, Points: check.Points, Status: Unknown}
		found, err := finding{}, errUnreachable
		if report.Unreachable == nil {
			found, err = observe(ctx, seen, check.Condition)
		}
		switch {
		case err != nil:
			result.Observed = "Could not check: " + err.Error() + "."
			logBehind = logBehind || errors.Is(err, errNotLogged)
		case found.met:
			result.Status, result.Observed = Met, found.observed
		default:
			result.Status, result.Observed = Unmet, found.observed
			report.Settling = report.Settling || found.settling
			report.patience = max(report.patience, found.patience)
		}
		report.Results = append(report.Results, result)
	}
	return report, logBehind
}

// gather also returns the log's length from before the snapshot, so that no change falls between two grades.
func (g *Grader) gather(ctx context.Context) (*evidence, int64, error) {
	ctx, cancel := context.WithTimeout(ctx, gradeLimit)
	defer cancel()
	if err := g.history.CatchUp(ctx, g.cluster); err != nil {
		return nil, 0, err
	}
	offset := g.history.Offset()
	now, err := takeSnapshot(ctx, g.client)
	if err != nil {
		return nil, 0, err
	}
	return &evidence{client: g.client, now: now, baseline: g.baseline, log: g.history, cluster: g.cluster, probed: g.probed}, offset, nil
}

// Await returns when the report may be out of date, or after limit.
func (g *Grader) Await(ctx context.Context, report Report, limit time.Duration) {
	if report.polled {
		limit = min(limit, probeEvery)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if report.Unreachable != nil {
		pause(ctx, time.Second)
		return
	}
	_ = g.cluster.AwaitAudit(ctx, report.offset) // The next grade tells if the cluster has gone.
	// Changes come in bursts.
	pause(ctx, 10*time.Millisecond)
}

// Settle grades until the verdict is final, or SettleLimit has passed.
func (g *Grader) Settle(ctx context.Context, checks []mission.Check) Report {
	var last Report
	var since time.Time
	for deadline := time.Now().Add(SettleLimit); ; {
		began := time.Now()
		g.forgetProbes()
		report := g.Grade(ctx, checks)
		if since.IsZero() || report.Settling || !slices.Equal(report.Results, last.Results) {
			last, since = report, began
		}
		hold := max(failHold, report.patience)
		if report.Passed() {
			hold = passHold
		}
		left := hold - began.Sub(since)
		if left <= 0 || began.After(deadline) || ctx.Err() != nil {
			return report
		}
		g.Await(ctx, report, left)
	}
}

// Expect waits until the condition holds. If ctx ends first, the error says what was seen instead.
func (g *Grader) Expect(ctx context.Context, condition mission.Condition) error {
	seen := "the cluster did not answer"
	for ctx.Err() == nil {
		report := g.Grade(ctx, []mission.Check{{Condition: condition}})
		if report.Passed() {
			return nil
		} else if report.Known() {
			seen = report.Results[0].Observed
		}
		g.Await(ctx, report, time.Second)
	}
	return errors.New(seen)
}

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
