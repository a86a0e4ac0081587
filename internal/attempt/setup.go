package attempt

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/script"
)

// stepLimit bounds each step of a mission's set-up. A real node may have images to pull.
const stepLimit = 3 * time.Minute

// setUp puts a clean cluster in the mission's starting state, and returns its grader and baseline.
func setUp(ctx context.Context, c cluster.Cluster, m *mission.Mission) (*grader.Grader, *grader.Snapshot, error) {
	judge, err := grader.New(c, nil)
	if err != nil {
		return nil, nil, err
	}
	hand, err := newStagehand(c)
	if err != nil {
		return nil, nil, err
	}
	step := func(name string, run func(context.Context) error) {
		if err != nil {
			return
		}
		ctx, cancel := context.WithTimeout(ctx, stepLimit)
		defer cancel()
		if err = run(ctx); err != nil {
			err = fmt.Errorf("the mission's set-up failed at %s: %w", name, err)
		}
	}
	for _, node := range m.Nodes {
		step("node "+node.Name, func(ctx context.Context) error { return hand.dress(ctx, node) })
	}
	for i, s := range m.Setup {
		named := func(what string) string { return fmt.Sprintf("step %d (%s)", i+1, what) }
		switch {
		case s.Expect != nil:
			step(named("expect"), func(ctx context.Context) error { return judge.Expect(ctx, *s.Expect) })
		case s.Run != nil:
			step(named("run"), func(ctx context.Context) error { return runScript(ctx, c, judge, *s.Run) })
		default:
			step(named(s.Apply), func(ctx context.Context) error { return hand.apply(ctx, s.Objects) })
		}
	}
	var baseline *grader.Snapshot
	step("its end", func(ctx context.Context) (err error) {
		baseline, err = judge.TakeBaseline(ctx)
		return err
	})
	return judge, baseline, err
}

func runScript(ctx context.Context, c cluster.Cluster, judge *grader.Grader, run mission.Script) error {
	pod, err := judge.AwaitPod(ctx, run)
	if err != nil {
		return err
	}
	run.Text = "set -e; " + run.Text
	outcome, err := script.Run(ctx, c, cluster.Setup, run, pod)
	if err == nil && outcome.Status != 0 {
		return fmt.Errorf("the script ended with status %d: %s", outcome.Status, strings.TrimSpace(outcome.Output))
	}
	return err
}
