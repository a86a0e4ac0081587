// Package grader judges a cluster against a mission's checks. It reads through client-go,
// the audit log, the home folder and the mission's own scripts, and changes nothing.
package grader

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// gradeLimit outlasts a learner's webhook that hangs, which the API server gives 10 s by default.
const gradeLimit = 12 * time.Second

// Options say what a grader looks at beyond pods, their owners and nodes.
type Options struct {
	Reads mission.Reads
	Home  Home
	// RealNodes says that containers run, and so may crash.
	RealNodes bool
}

// Grader grades one cluster.
type Grader struct {
	Options
	reader
	cluster cluster.Cluster

	mu       sync.Mutex
	history  *history.History
	baseline *Snapshot
	// lastSeen is the baseline to fall back on, if set-up takes the API server down.
	lastSeen *Snapshot
	// oldFiles has when each file was last written before the mission, or by its set-up, which staged tells apart.
	oldFiles map[string]int64
	staged   map[string]bool
	probed   map[*mission.Succeeds]probed
}

// New returns a grader. The baseline is the cluster as set-up left it, and nil until then.
func New(c cluster.Cluster, options Options, baseline *Snapshot) (*Grader, error) {
	r, err := newReader(c.Config(cluster.Grader))
	if err != nil {
		return nil, err
	}
	return &Grader{Options: options, reader: r, cluster: c,
		history: history.New(), probed: map[*mission.Succeeds]probed{}, baseline: baseline}, nil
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
		if !behind || delay > time.Second || !pause.For(ctx, delay) {
			return report
		}
	}
}

func (g *Grader) grade(ctx context.Context, checks []mission.Check) (report Report, logBehind bool) {
	var seen *evidence
	seen, report.offset, report.Unreachable = g.gather(ctx)
	for _, check := range checks {
		result := ResultFor(check, Unknown, "")
		found, err := finding{}, errUnreachable
		if report.Unreachable == nil {
			seen.check = check
			if found, err = seen.observe(ctx, check.Condition); g.Reads.Outages && errors.Is(err, errUnreachable) {
				found, err = seen.blind(), nil
			}
			report.polled, report.files, report.outage = seen.polled, seen.files, seen.down
		}
		switch {
		case err != nil:
			result.Observed = "Could not check: " + err.Error() + "."
			result.Faulty = errors.Is(err, errNotSetUp) || errors.Is(err, match.ErrExpression)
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
	now, down, err := g.look(ctx, g.Reads.Kinds)
	if err != nil {
		return nil, 0, err
	}
	return &evidence{client: g.client, now: now, down: down, polled: g.Reads.Outages, baseline: g.baseline, log: g.history,
		home: g.Home, files: g.readHome(ctx), cluster: g.cluster, realNodes: g.RealNodes, probed: g.probed}, offset, nil
}

// readHome returns nil if it cannot, which only the checks about files mind.
func (g *Grader) readHome(ctx context.Context) homefile.Files {
	if len(g.Reads.Files) == 0 {
		return homefile.Files{}
	}
	// The learner can stop the process that answers.
	ctx, cancel := context.WithTimeout(ctx, gradeLimit/3)
	defer cancel()
	files, err := g.Home.ReadFiles(ctx, g.Reads.Files)
	if err != nil {
		return nil
	}
	return files
}
