package attempt

import (
	"context"
	"io"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// Trial is the outcome of a script played against a mission.
type Trial struct {
	ScriptStatus int
	// Report is empty for a mission with no checks.
	Report grader.Report
}

// Try sets the mission up, runs the script as the learner, and grades the
// settled cluster. Nothing is recorded.
func Try(ctx context.Context, box *sandbox.Sandbox, engine cluster.Engine, m *mission.Mission, script []byte, output io.Writer) (Trial, error) {
	c, err := box.NewCluster(ctx, engine, sandbox.Request{Nodes: m.Nodes})
	if err != nil {
		return Trial{}, err
	}
	judge, _, err := setUp(ctx, c, m)
	if err != nil {
		return Trial{}, err
	}
	station, err := box.Workstation(ctx)
	if err != nil {
		return Trial{}, err
	}
	var trial Trial
	if trial.ScriptStatus, err = station.Run(ctx, script, output); err != nil {
		return Trial{}, err
	}
	if m.Graded() {
		trial.Report = judge.Settle(ctx, m.ChecksAndRules())
	}
	return trial, ctx.Err()
}
