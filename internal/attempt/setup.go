package attempt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/script"
)

// How long each action of set-up may take. A real node may have images to pull, and any takes 55 s to be missed.
const simulatedLimit, realLimit = 100 * time.Second, 3 * time.Minute

// ErrSetUp begins the error of an action that failed.
var ErrSetUp = errors.New("the mission's set-up failed")

// setUp puts a clean cluster in the mission's starting state, and returns that. Once it has called begun, a file that the learner writes counts.
func (c *course) setUp(ctx context.Context, begun func()) (baseline *grader.Snapshot, err error) {
	if err := c.limited(ctx, "its start", c.judge.NoteFiles); err != nil {
		return nil, err
	}
	begun()
	for _, node := range c.mission.Nodes {
		if err := c.limited(ctx, "node "+node.Name, func(ctx context.Context) error { return c.hand.dress(ctx, node) }); err != nil {
			return nil, err
		}
	}
	if err := c.limited(ctx, "its add-ons", c.install); err != nil {
		return nil, err
	}
	if err := c.perform(ctx, c.mission.Setup); err != nil {
		return nil, err
	}
	c.hand.watched = true
	err = c.limited(ctx, "its end", func(ctx context.Context) error {
		baseline, err = c.judge.TakeBaseline(ctx)
		return err
	})
	return baseline, err
}

func (c *course) perform(ctx context.Context, actions []mission.Action) error {
	for _, action := range actions {
		name := fmt.Sprintf("line %d (%s)", action.Line(), cmp.Or(action.Apply, action.Verb()))
		if err := c.limited(ctx, name, func(ctx context.Context) error {
			switch {
			case action.Expect != nil:
				return c.judge.Expect(ctx, *action.Expect)
			case action.Node != nil:
				return c.hand.change(ctx, action.Node)
			case action.Run != nil:
				c.judge.BeforeOutage(ctx)
				return c.runScript(ctx, *action.Run)
			case action.InWorkstation():
				return c.judge.Staging(ctx, func() error { return c.furnish(ctx, action) })
			default:
				return c.hand.apply(ctx, action.Objects)
			}
		}); err != nil {
			return err
		}
	}
	return nil
}

func (c *course) limited(ctx context.Context, name string, run func(context.Context) error) error {
	limit := simulatedLimit
	if c.judge.RealNodes {
		limit = realLimit
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err := run(ctx); err != nil {
		return fmt.Errorf("%w at %s: %w", ErrSetUp, name, err)
	}
	return nil
}

func (c *course) runScript(ctx context.Context, run mission.Script) error {
	pod, err := c.judge.AwaitPod(ctx, run)
	if err != nil {
		return err
	}
	run.Text = "set -e; " + run.Text
	outcome, err := script.Run(ctx, c.hand.cluster, cluster.Setup, run, pod)
	return cmp.Or(err, failureOf(outcome))
}
