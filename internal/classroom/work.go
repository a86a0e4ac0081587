package classroom

import (
	"context"
	"log/slog"
	"slices"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// Work is one attempt of a member.
type Work struct {
	ID store.AttemptID

	class   *Class
	learner store.LearnerID
	desk    *attempt.Desk
	// sawSolution counts earlier attempts too.
	sawSolution bool
}

// Work returns one.
func (m *Member) Work(ctx context.Context, id store.AttemptID) (*Work, error) {
	summaries, err := m.summaries(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(summaries, func(a store.Summary) bool { return a.ID == id })
	if i < 0 {
		return nil, store.ErrNotFound
	}
	desk, err := m.class.by.school.Hall.Desk(ctx, m.ID)
	return &Work{ID: id, class: m.class, learner: m.ID, desk: desk, sawSolution: summaries[i].SawSolution}, err
}

// Story is how an attempt stands, and how it came to.
type Story struct {
	attempt.Record
	Timeline attempt.Timeline
	Sandbox  Sandbox
}

// Story wakes nothing.
func (w *Work) Story(ctx context.Context) (story Story, err error) {
	if story.Record, err = w.desk.Record(ctx, w.ID); err != nil {
		return story, err
	}
	story.Sandbox, story.SawSolution = sandboxOf(w.desk, w.ID), story.SawSolution || w.sawSolution
	story.Timeline, err = w.desk.Timeline(ctx, story.Record)
	return story, err
}

// Changed closes when the story may have.
func (w *Work) Changed() <-chan struct{} {
	_, changed, _ := w.desk.Open()
	return changed
}

// Reset gives it a clean cluster.
func (w *Work) Reset(ctx context.Context) error {
	return w.class.did("reset a sandbox", w.desk.ResetFor(ctx, w.ID, w.class.by.Name), slog.Any("learner", w.learner))
}

// Terminals returns the ids of those whose shells run, with the one that was typed in last first.
func (w *Work) Terminals(ctx context.Context) ([]int, error) {
	station, err := w.desk.Running(w.ID)
	if err != nil {
		return nil, err
	}
	return station.Terminals(ctx)
}

// Watch is attempt.Desk.Watch.
func (w *Work) Watch(ctx context.Context) (context.Context, *workstation.Workstation, error) {
	slog.Info("watched a terminal", "learner", w.learner, "by", w.class.by.ID)
	return w.desk.Watch(ctx, w.ID, w.class.by.Name)
}

// Sandbox is the state of an open attempt's, in a word. It is "" for one that runs well, or has ended.
type Sandbox string

// The states.
const (
	Asleep   Sandbox = "asleep"
	InLine   Sandbox = "in line"
	Starting Sandbox = "starting"
	Troubled Sandbox = "in trouble"
)

func sandboxOf(desk *attempt.Desk, id store.AttemptID) Sandbox {
	switch view, _, _ := desk.Open(); {
	case view.ID != id:
		return ""
	case desk.Asleep():
		return Asleep
	case view.Fault != "" || len(view.Strain) > 0:
		return Troubled
	case view.InLine():
		return InLine
	case view.Phase != attempt.Ready:
		return Starting
	default:
		return ""
	}
}
