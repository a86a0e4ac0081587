package attempt

import (
	"context"
	"io"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// Trial is a mission that has been set up for a script, not a learner. Nothing of it is recorded.
type Trial struct {
	box    *sandbox.Sandbox
	course *course
}

// NewTrial gives the sandbox a clean cluster, and sets the mission up.
func NewTrial(ctx context.Context, box *sandbox.Sandbox, engine cluster.Engine, m *mission.Mission) (*Trial, error) {
	c, err := box.NewCluster(ctx, engine, sandbox.Request{Mission: m})
	if err != nil {
		return nil, err
	}
	course, err := newCourse(box, c, m, nil)
	if err == nil {
		_, err = course.setUp(ctx, func() {})
	}
	return &Trial{box: box, course: course}, err
}

// RealNodes reports whether its cluster has them.
func (t *Trial) RealNodes() bool { return t.course.judge.RealNodes }

// Outcome is how a script fared.
type Outcome struct {
	ScriptStatus int
	// TimedOut says that the script was ended at its limit.
	TimedOut bool
	// Report is empty for a mission with no checks.
	Report grader.Report
}

// Play runs the script as the learner, for that long at most, and grades the settled cluster.
func (t *Trial) Play(ctx context.Context, script string, limit time.Duration, output io.Writer) (outcome Outcome, err error) {
	station, err := t.box.Workstation(ctx)
	if err != nil {
		return Outcome{}, err
	}
	running, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if t.course.inLastStep() {
		outcome.ScriptStatus, err = station.Run(running, []byte(script), output)
	} else {
		outcome.ScriptStatus, err = t.runPaced(running, station, script, output)
	}
	if outcome.TimedOut = running.Err() != nil; err != nil && !outcome.TimedOut {
		return Outcome{}, err
	}
	if t.course.mission.Graded() {
		outcome.Report = t.course.settle(ctx)
	}
	return outcome, ctx.Err()
}

// Watch grades at every change, for that long after any countdown to an eviction, or until sound returns an error.
func (t *Trial) Watch(ctx context.Context, span time.Duration, sound func(grader.Report) error) error {
	// Long enough for the default tolerations.
	countdown, err := t.course.judge.Countdown(ctx, 6*time.Minute)
	if err != nil {
		return err
	}
	for end := time.Now().Add(span + countdown); ; {
		report := t.course.grade(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err := sound(report); err != nil || time.Now().After(end) {
			return err
		}
		t.course.judge.Await(ctx, report, time.Until(end))
	}
}
