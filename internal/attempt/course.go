package attempt

import (
	"context"
	"slices"
	"sync"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// course is one mission on one cluster. It grades, and takes a guided mission from step to step.
type course struct {
	mission *mission.Mission
	judge   *grader.Grader
	hand    *stagehand
	box     *sandbox.Sandbox
	// record is told of each advance before the course goes on.
	record func(context.Context, store.Stage, grader.Report) error

	mu    sync.Mutex
	stage store.Stage
	// kept has the results of the steps that are done.
	kept []grader.Result
}

// newCourse takes a nil baseline for a cluster that has yet to be set up.
func newCourse(box *sandbox.Sandbox, c cluster.Cluster, m *mission.Mission, baseline *grader.Snapshot) (*course, error) {
	judge, err := grader.New(c, grader.Options{Reads: m.Reads, Home: box, RealNodes: box.Engine().RealNodes()}, baseline)
	if err != nil {
		return nil, err
	}
	hand, err := newStagehand(c)
	if err != nil {
		return nil, err
	}
	hand.watched = baseline != nil
	return &course{mission: m, judge: judge, hand: hand, box: box, record: func(context.Context, store.Stage, grader.Report) error { return nil }}, nil
}

// resume goes on from a stored stage and its results.
func (c *course) resume(stage store.Stage, results []grader.Result) {
	c.stage = stage
	for _, step := range c.mission.Steps[:stage.Step] {
		c.kept = append(c.kept, results[len(c.kept):][:len(step.Checks)]...)
	}
}

// inLastStep is true of a mission with no steps, too. The last step's checks must hold at the end, so it is never done.
func (c *course) inLastStep() bool { return c.stage.Step >= len(c.mission.Steps)-1 }

// open returns the checks that are being graded.
func (c *course) open() []mission.Check {
	if len(c.mission.Steps) == 0 {
		return c.mission.Checks
	}
	return c.mission.Steps[c.stage.Step].Checks
}

// grade reports on every check and rule. It opens the next step once this one's checks are met.
func (c *course) grade(ctx context.Context) grader.Report {
	c.mu.Lock()
	defer c.mu.Unlock()
	for {
		open := c.open()
		report := c.judge.Grade(ctx, slices.Concat(open, c.mission.Rules))
		step, rules := report.Results[:len(open)], report.Results[len(open):]
		var err error
		switch {
		case c.stage.Opening && report.Unreachable == nil:
			if err = c.perform(ctx, c.mission.Steps[c.stage.Step].Setup); err == nil {
				err = c.advance(ctx, store.Stage{Step: c.stage.Step}, nil, rules)
			}
		case !c.inLastStep() && (grader.Report{Results: step}).Passed():
			next := c.stage.Step + 1
			err = c.advance(ctx, store.Stage{Step: next, Opening: len(c.mission.Steps[next].Setup) > 0}, step, rules)
		default:
			return c.whole(report, step, rules)
		}
		if err != nil {
			for i, check := range open {
				step[i] = grader.ResultFor(check, grader.Unknown, "Could not check: "+err.Error())
			}
			return c.whole(report, step, rules)
		}
	}
}

func (c *course) advance(ctx context.Context, to store.Stage, done, rules []grader.Result) error {
	report := c.whole(grader.Report{}, done, rules)
	report.Step = to.Step
	if err := c.record(ctx, to, report); err != nil {
		return err
	}
	c.stage, c.kept = to, append(c.kept, done...)
	return nil
}

// whole puts the open step's results between those that are kept and those to come.
func (c *course) whole(report grader.Report, step, rules []grader.Result) grader.Report {
	results := slices.Concat(c.kept, step)
	for _, check := range c.mission.Checks[len(results):] {
		locked := grader.ResultFor(check, grader.Unmet, "Its step has not opened.")
		locked.Locked = true
		results = append(results, locked)
	}
	report.Results, report.Step = slices.Concat(results, rules), c.stage.Step
	return report
}

// settle waits for a final verdict.
func (c *course) settle(ctx context.Context) grader.Report { return c.judge.Settle(ctx, c.grade) }
