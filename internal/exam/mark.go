package exam

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/store"
)

// mostLooks is how often a cluster is tried before its task is left unchecked.
const mostLooks = 3

// mark gives each task its outcome. The learner's shells are gone, so a cluster holds just what they left, however late it is looked at.
func (s *Sitting) mark(ctx context.Context) {
	if !s.persist(ctx, func(ctx context.Context) error { return s.store.EndExam(ctx, s.ID, s.record.Deadline()) }) {
		return
	}
	// A crash of the server may have left some.
	for _, h := range s.hosts {
		s.logFailure("could not stop an exam's host", h.box.StopShells())
	}
	if s.hasDesk {
		s.logFailure("could not remove an exam's base", s.base.Remove(ctx))
	}
	if !s.takeSeats(ctx) {
		return
	}
	view, _ := s.View()
	tasks := slices.Clone(view.Tasks)
	// Real nodes run on, and those that are awake are in the others' way.
	urgency := func(t store.Task) int { return 2*count(t.RealNodes) + count(s.hosts[t.Number-1].box.Running()) }
	slices.SortStableFunc(tasks, func(a, b store.Task) int { return cmp.Compare(urgency(b), urgency(a)) })
	var marking errgroup.Group
	marking.SetLimit(s.room)
	for _, task := range tasks {
		if task.Outcome == store.Pending || task.HasCluster {
			marking.Go(func() error { return s.markTask(ctx, s.hosts[task.Number-1], task) })
		}
	}
	if marking.Wait() == nil && s.persist(ctx, func(ctx context.Context) error { return s.store.CloseExam(ctx, s.ID) }) {
		view, _ := s.View()
		slog.Info("an exam has been graded", "learner", s.learner, "exam", s.ID, "score", ScoreOf(view.Tasks...).Percent())
	}
}

// persist tries until the write succeeds, as it will once a full disk has room. It reports whether it has.
func (s *Sitting) persist(ctx context.Context, write func(context.Context) error) bool {
	for rest := time.Duration(0); pause.For(ctx, rest); rest = 5 * time.Second {
		s.mu.Lock()
		err := s.save(ctx, write)
		s.mu.Unlock()
		if s.logFailure("could not save an exam", err); err == nil || errors.Is(err, store.ErrNotFound) {
			return err == nil
		}
	}
	return false
}

// markTask fails only if it was cut short, and has then recorded nothing.
func (s *Sitting) markTask(ctx context.Context, h *host, task store.Task) error {
	var report grader.Report
	switch worked := task.Entered && task.HasCluster; {
	case !worked && task.Fault != "":
		task.Outcome = store.Void
	case !worked:
		task.Outcome, report = store.Checked, untouched(h.entry.Mission)
	default:
		var err error
		if report, err = s.look(ctx, h); err != nil {
			task.Outcome, task.Fault = store.Unchecked, err.Error()
		} else {
			task.Outcome, task.Fault = store.Checked, ""
		}
	}
	task.Earned, task.Points = report.Points()
	// What was left running on real nodes could still change them.
	task.HasCluster = task.Outcome == store.Unchecked && !task.RealNodes && h.box.Engine() != nil
	if ctx.Err() != nil || !s.persist(ctx, func(ctx context.Context) error { return s.store.Mark(ctx, task, attempt.StoredResults(report)) }) {
		return context.Canceled
	}
	if task.HasCluster {
		s.logFailure("could not stop an exam's host", h.box.Stop(ctx))
	} else {
		s.logFailure("could not remove an exam's host", h.box.Remove(ctx))
	}
	return nil
}

// look returns an error unless every check could be made.
func (s *Sitting) look(ctx context.Context, h *host) (report grader.Report, err error) {
	baseline, err := s.store.TaskBaseline(ctx, h.id)
	if err != nil {
		return report, err
	}
	for try := 0; try < mostLooks && pause.For(ctx, time.Duration(try)*time.Second); try++ {
		request := s.request(h)
		// A restart of real nodes would mend some faults, and undo some repairs.
		request.Restart = try > 0 && !h.realNodes
		if report, err = attempt.Judge(ctx, h.box, request, baseline); err == nil && report.Known() {
			return report, nil
		}
	}
	return report, cmp.Or(err, report.Unreachable, errors.New("some of its checks could not be made"))
}

// untouched is the report on a host that the learner never had. Every mission is proved to earn nothing so.
func untouched(m *mission.Mission) (report grader.Report) {
	for _, check := range m.Checks {
		report.Results = append(report.Results, grader.ResultFor(check, grader.Unmet, "You did no work on this task's host."))
	}
	for _, rule := range m.Rules {
		report.Results = append(report.Results, grader.ResultFor(rule, grader.Met, ""))
	}
	return report
}

// CheckAgain looks once more at the tasks that could not be checked.
func (o *Office) CheckAgain(ctx context.Context, record store.Exam) error {
	if record.State != store.Graded || !slices.ContainsFunc(record.Tasks, func(t store.Task) bool { return t.HasCluster }) {
		return nil
	}
	desk, err := o.options.Hall.Desk(ctx, record.Learner)
	if err == nil {
		_, err = o.launch(ctx, desk, record)
	}
	o.options.Hall.Changed.Ring()
	return err
}
