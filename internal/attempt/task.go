package attempt

import (
	"context"
	"encoding/json"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// SetUp gives a sandbox a clean cluster in a mission's starting state, and returns that state to be stored.
func SetUp(ctx context.Context, box *sandbox.Sandbox, engine cluster.Engine, request sandbox.Request) (baseline []byte, err error) {
	_, baseline, err = freshCourse(ctx, box, engine, request, func() {})
	return baseline, err
}

// Judge brings back a cluster that SetUp made, and waits for a final verdict on it.
func Judge(ctx context.Context, box *sandbox.Sandbox, request sandbox.Request, baseline []byte) (grader.Report, error) {
	c, err := resumedCourse(ctx, box, request, baseline)
	if err != nil {
		return grader.Report{}, err
	}
	report := c.settle(ctx)
	// Work that was under way when the cluster slept goes on only once the controllers have filled their caches.
	if began, err := c.hand.cluster.ControllersBegan(ctx); err == nil && !report.Passed() && time.Since(began) < 2*warmUp {
		pause.For(ctx, warmUp-time.Since(began))
		report = c.settle(ctx)
	}
	return report, ctx.Err()
}

// warmUp is some ten times what controllers take to begin on an idle machine.
const warmUp = 12 * time.Second

func freshCourse(ctx context.Context, box *sandbox.Sandbox, engine cluster.Engine, request sandbox.Request, begun func()) (*course, []byte, error) {
	c, err := box.NewCluster(ctx, engine, request)
	if err != nil {
		return nil, nil, err
	}
	fresh, err := newCourse(box, c, request.Mission, nil)
	if err != nil {
		return nil, nil, err
	}
	baseline, err := fresh.setUp(ctx, begun)
	if err != nil {
		return nil, nil, err
	}
	stored, err := json.Marshal(baseline)
	return fresh, stored, err
}

func resumedCourse(ctx context.Context, box *sandbox.Sandbox, request sandbox.Request, stored []byte) (*course, error) {
	var baseline grader.Snapshot
	if err := json.Unmarshal(stored, &baseline); err != nil {
		return nil, err
	}
	c, err := box.ResumeCluster(ctx, request)
	if err != nil {
		return nil, err
	}
	return newCourse(box, c, request.Mission, &baseline)
}
