package grader

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
)

const (
	// A verdict is final once it has held this long with nothing under way. A
	// failure waits longer, in case a controller has yet to take its first step.
	passHold, failHold = 500 * time.Millisecond, 2 * time.Second
	// SettleLimit bounds the wait for a final verdict.
	SettleLimit = 45 * time.Second
	// lookAtHome is how often the learner's files are read, since no log tells of them.
	lookAtHome = 300 * time.Millisecond
)

// Await returns when the report may be out of date, or after limit.
func (g *Grader) Await(ctx context.Context, report Report, limit time.Duration) {
	if report.polled {
		limit = min(limit, probeEvery)
	}
	waiting, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if report.Unreachable != nil {
		pause.For(waiting, time.Second)
		return
	}
	var watching sync.WaitGroup
	watching.Go(func() {
		for len(g.Reads.Files) > 0 && pause.For(waiting, lookAtHome) {
			if !maps.Equal(g.readHome(waiting), report.files) {
				cancel()
			}
		}
	})
	_ = g.cluster.AwaitAudit(waiting, report.offset) // The next grade tells if the cluster has gone.
	// Changes come in bursts.
	pause.For(waiting, 10*time.Millisecond)
	cancel()
	watching.Wait()
}

// Settle calls grade until its verdict is final, or SettleLimit has passed within one step.
// The time of one restart of the API server does not count, since the rest can settle only after it.
func (g *Grader) Settle(ctx context.Context, grade func(context.Context) Report) Report {
	var last Report
	var since time.Time
	excused := restartTime
	for deadline := time.Now().Add(SettleLimit); ; {
		began := time.Now()
		g.forgetProbes()
		report := grade(ctx)
		if report.Step != last.Step {
			began = time.Now()
			deadline = began.Add(SettleLimit)
		}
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
		if g.Await(ctx, report, left); report.outage {
			away := min(time.Since(began), excused)
			deadline, excused = deadline.Add(away), excused-away
		}
	}
}

// Expect waits until the condition holds. If ctx ends first, the error says what was seen instead.
func (g *Grader) Expect(ctx context.Context, condition mission.Condition) error {
	seen := "the cluster did not answer"
	for ctx.Err() == nil {
		// As a rule, so that it does not wait for containers to prove steady.
		report := g.Grade(ctx, []mission.Check{{Condition: condition, Rule: true}})
		if report.Passed() {
			return nil
		} else if report.Unreachable == nil && ctx.Err() == nil {
			seen = report.Results[0].Observed
		}
		g.Await(ctx, report, time.Second)
	}
	return errors.New(seen)
}
