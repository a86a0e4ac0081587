package attempt

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/scene"
	"github.com/kubedrome/kubedrome/internal/store"
)

// regradeEvery is how a cluster that hangs, and so reports no change, gets noticed.
const regradeEvery = 15 * time.Second

// Phase is how far an attempt's cluster has come.
type Phase int

// The phases, in order.
const (
	StartingCluster Phase = iota
	SettingUp
	Ready
)

// View is an open attempt as the page shows it. All that it says of results and hints is on disk.
type View struct {
	ID      store.AttemptID
	Mission *mission.Mission
	Phase   Phase
	// Resumed says that the cluster is being brought back, not made.
	Resumed   bool
	RealNodes bool
	Progress  cluster.Progress
	// Fault is why the phase failed or, once Ready, why nothing can be checked or saved.
	Fault       string
	Report      grader.Report
	Hints       store.HintsUsed
	Submitting  bool
	SawSolution bool
	// Scene is nil until the cluster has been handed over.
	Scene *scene.Scene
	// Opening says that the report's step is still being set up.
	Opening bool
	// Ready is when the attempt's clock started, or zero.
	Ready time.Time
	Notices

	source *mission.Source
}

// HasPrompt reports whether the shell reaches the cluster. During set-up it can look, and its changes wait.
func (v View) HasPrompt() bool { return v.Phase == Ready || v.Phase == SettingUp && v.Fault == "" }

// InLine reports whether the attempt waits for a seat, or for real nodes.
func (v View) InLine() bool { return v.Progress.Place > 0 && !v.Progress.Brief }

// session is one run of an attempt's cluster, from a start, reset or restart until the next.
type session struct {
	id     store.AttemptID
	desk   *Desk
	ctx    context.Context //nolint:containedctx // A submission must end with the session, not with its request.
	cancel context.CancelFunc
	done   chan struct{}

	mu     sync.Mutex
	view   View
	course *course // set once Ready
	live   *live
}

// newSession is one that has yet to run.
func newSession(ctx context.Context, d *Desk, record Record) *session {
	s := &session{id: record.ID, desk: d, done: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	s.view = View{ID: record.ID, Mission: record.Mission, Hints: record.Hints, SawSolution: record.SawSolution, Resumed: record.Baseline != nil,
		Ready: record.Ready, source: record.source}
	return s
}

func (s *session) run(record Record, restart bool) {
	defer close(s.done)
	began := time.Now()
	course, err := s.prepare(s.ctx, record, restart)
	if err == nil {
		err = s.goLive(s.ctx, course.hand.cluster)
	}
	if err == nil {
		metrics.Starts.Observe(time.Since(began).Seconds())
		var recording sync.WaitGroup
		recording.Go(func() { s.recordCommands(s.ctx, record.Started) })
		s.gradeLive(s.ctx, course)
		recording.Wait()
	} else if s.ctx.Err() == nil {
		slog.Error("could not start a mission", "learner", s.desk.learner, "mission", record.MissionID, "error", err)
		// Nothing is left behind a failed start but the learner's work.
		if record.Baseline == nil && course == nil {
			_ = s.desk.box.DeleteCluster(s.ctx)
		} else {
			_ = s.desk.box.StopCluster(s.ctx)
		}
		s.desk.stand()
		s.update(func(v *View) { v.Fault = err.Error() })
	}
}

// stop ends the session's work, but not its cluster. The session may be nil.
func (s *session) stop() {
	if s != nil {
		s.cancel()
		<-s.done
	}
}

func (s *session) snapshot() View {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view
}

func (s *session) update(change func(*View)) {
	s.mu.Lock()
	change(&s.view)
	s.mu.Unlock()
	s.desk.announce(func() {})
}

func (s *session) prepare(ctx context.Context, record Record, restart bool) (*course, error) {
	if err := s.sit(ctx); err != nil {
		return nil, err
	}
	box := s.desk.box
	// A change of the learner's in mid-set-up could fail it, or become part of the baseline.
	if err := box.HoldChanges(record.Baseline == nil); err != nil {
		return nil, err
	}
	defer box.HoldChanges(false) //nolint:errcheck // The folder that has just taken the file.
	request := sandbox.Request{Mission: record.Mission, Restart: restart, Report: func(progress cluster.Progress) {
		s.update(func(v *View) { v.Progress = progress })
	}}
	if record.Baseline != nil {
		s.update(func(v *View) { v.RealNodes = box.Engine() != nil && box.Engine().RealNodes() })
		resumed, err := resumedCourse(ctx, box, request, record.Baseline)
		if err == nil {
			resumed.resume(record.Stage, record.Report.Results)
		}
		return resumed, err
	}

	// Asked again, since the server may have another engine than when the attempt began.
	engine, err := s.desk.EngineFor(ctx, mission.Entry{Mission: record.Mission, Source: record.source}, record.Version)
	if err != nil {
		return nil, err
	}
	s.update(func(v *View) { v.RealNodes = engine.RealNodes() })
	endTurn := func() {}
	fresh, baseline, err := freshCourse(ctx, box, engine, request, func() {
		s.update(func(v *View) { v.Phase = SettingUp })
		endTurn = s.desk.hall.takeTurn(ctx)
	})
	endTurn()
	if err != nil {
		return nil, err
	}
	if err := s.desk.store.HandOver(ctx, s.id, baseline); err != nil {
		return nil, err
	}
	return fresh, nil
}

func (s *session) gradeLive(ctx context.Context, c *course) {
	c.record = func(ctx context.Context, stage store.Stage, report grader.Report) error {
		err := s.desk.store.Advance(ctx, s.id, stage, report.Score(), StoredResults(report))
		if err == nil {
			s.update(func(v *View) { v.Report, v.Opening = report, stage.Opening })
		}
		return err
	}
	for {
		began := time.Now()
		report := c.grade(ctx)
		took := time.Since(began)
		if ctx.Err() != nil {
			return
		}
		if report.Unreachable != nil && s.revive(ctx) {
			return
		}
		s.publish(ctx, c, report)
		// A cluster that never rests gets half a core's time at most.
		pause.For(ctx, min(took, time.Second))
		c.judge.Await(ctx, report, regradeEvery)
	}
}

// publish stores a report that differs from the last, and only then shows it.
func (s *session) publish(ctx context.Context, c *course, report grader.Report) {
	// A submission grades too, and may have opened the next step since. Its results must stand.
	c.mu.Lock()
	defer c.mu.Unlock()
	if report.Step != c.stage.Step {
		return
	}
	shown := s.snapshot()
	fault := ""
	if report.Unreachable != nil {
		fault = "The cluster does not answer."
	}
	if !slices.Equal(report.Results, shown.Report.Results) {
		if err := s.desk.store.SaveGrade(ctx, s.id, report.Score(), StoredResults(report)); err != nil {
			report, fault = shown.Report, fmt.Sprintf("Your progress cannot be saved: %v.", err)
		}
	} else if shown.Phase == Ready && fault == shown.Fault && report.Settling == shown.Report.Settling {
		return
	}
	if ctx.Err() == nil {
		s.update(func(v *View) { s.course, v.Phase, v.Report, v.Fault, v.Opening = c, Ready, report, fault, false })
	}
}

// finalReport waits for a verdict that can be recorded.
func (s *session) finalReport() (grader.Report, error) {
	var c *course
	var before View
	s.update(func(v *View) {
		c, before = s.course, *v
		v.Submitting = c != nil && v.Mission.Graded()
	})
	switch {
	case !before.Mission.Graded():
		return grader.Report{}, prose.Refusal("This mission has nothing to submit.")
	case c == nil:
		return grader.Report{}, errNotReady
	}
	report := c.settle(s.ctx)
	s.update(func(v *View) { v.Submitting = false })
	if s.ctx.Err() != nil || !report.Known() {
		return report, prose.Refusal("Could not check your work, so nothing was submitted. The attempt is still open.")
	}
	return report, nil
}
