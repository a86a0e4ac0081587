package exam

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Options say how a server's exams are run.
type Options struct {
	Store *store.Store
	Hall  *attempt.Hall
	Shelf attempt.Shelf
	// RealClusters is how many clusters of real nodes there may be.
	RealClusters int
	// Seed, unless it is 0, gives the same exam to all who have had the same exams before.
	Seed uint64
}

// Office is all the exams of a server.
type Office struct {
	options Options
	// realNodes lets one exam at a time gather its clusters, since two that each had half would wait for ever.
	realNodes line.Line
	// ahead says that some exam is setting up a task that nobody waits for. One is enough for a machine.
	ahead atomic.Bool

	mu       sync.Mutex
	sittings map[store.ExamID]*Sitting
	closed   bool
}

// Open goes on with the exams that were running, and checks again what could not be checked.
func Open(ctx context.Context, options Options) (*Office, error) {
	o := &Office{options: options, realNodes: line.Line{Places: 1}, sittings: map[store.ExamID]*Sitting{}}
	people, err := options.Store.People(ctx)
	if err != nil {
		return nil, err
	}
	unfinished, err := options.Store.UnfinishedExams(ctx)
	if err != nil {
		return nil, err
	}
	for _, person := range people {
		own := slices.DeleteFunc(slices.Clone(unfinished), func(e store.Exam) bool { return e.Learner != person.ID })
		// One learner's trouble must not keep the rest out.
		if err := o.resume(ctx, person.ID, own); err != nil {
			slog.Error("could not go on with an exam", "learner", person.ID, "error", err)
		}
	}
	return o, nil
}

func (o *Office) resume(ctx context.Context, learner store.LearnerID, unfinished []store.Exam) error {
	desk, err := o.options.Hall.Desk(ctx, learner)
	if err != nil {
		return err
	}
	hosts, err := desk.Sandbox().Hosts()
	errs := []error{err}
	// A crash can leave a host behind that no task has.
	for _, name := range hosts {
		if !slices.ContainsFunc(unfinished, func(e store.Exam) bool { return keeps(e, name) }) {
			errs = append(errs, desk.Sandbox().Host(name).Remove(ctx))
		}
	}
	for _, record := range unfinished {
		if record.State == store.Graded {
			_, err = o.launch(ctx, desk, record)
		} else {
			err = desk.Lend(ctx, 0, func() (attempt.Guest, error) { return o.launch(ctx, desk, record) })
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func keeps(e store.Exam, host string) bool {
	return e.State == store.Sitting && host == baseHost || slices.ContainsFunc(e.Tasks, func(t store.Task) bool { return t.Host == host && t.HasCluster })
}

// launch runs what is left to do of an exam, unless that is being done.
func (o *Office) launch(ctx context.Context, desk *attempt.Desk, record store.Exam) (*Sitting, error) {
	s, err := newSitting(ctx, o, desk, record)
	if err != nil {
		return nil, err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if running := o.sittings[record.ID]; running != nil {
		return running, nil
	} else if o.closed {
		return nil, prose.Refusal("The server is stopping.")
	}
	o.sittings[record.ID] = s
	ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(s.done)
		s.run(ctx)
		if s.hasDesk {
			desk.Reclaim()
		}
		o.mu.Lock()
		delete(o.sittings, record.ID)
		o.mu.Unlock()
		s.ring()
	}()
	return s, nil
}

func (o *Office) those(wanted func(*Sitting) bool) []*Sitting {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(o.sittings)), func(s *Sitting) bool { return !wanted(s) })
}

// Running returns the exam that has the learner's desk, or nil.
func (o *Office) Running(learner store.LearnerID) *Sitting {
	if own := o.those(func(s *Sitting) bool { return s.learner == learner && s.hasDesk }); len(own) > 0 {
		return own[0]
	}
	return nil
}

func (o *Office) busyWith(id store.ExamID) bool {
	return len(o.those(func(s *Sitting) bool { return s.ID == id })) > 0
}

// AddTime gives a learner more minutes for a paper, before they begin or while they sit it.
func (o *Office) AddTime(ctx context.Context, paper store.PaperID, learner store.LearnerID, minutes int) error {
	const errLate prose.Refusal = "Their exam has ended, so it can have no more time."
	add := func(ctx context.Context) error { return o.options.Store.AddTime(ctx, paper, learner, minutes) }
	if s := o.Running(learner); s != nil && s.paper == paper {
		err := s.change(ctx, add)
		if errors.Is(err, errOver) {
			return errLate
		}
		return err
	}
	exams, err := o.options.Store.Exams(ctx, learner)
	if err != nil {
		return err
	} else if slices.ContainsFunc(exams, func(e store.Exam) bool { return e.Paper == paper && e.State != store.Sitting }) {
		return errLate
	}
	return add(ctx)
}

// Remove stops the learner's exams, for one who is being deleted. Their hosts go with their sandbox.
func (o *Office) Remove(learner store.LearnerID) {
	stopAll(o.those(func(s *Sitting) bool { return s.learner == learner }))
}

// Close stops every host and keeps its data. The clocks run on.
func (o *Office) Close() {
	o.mu.Lock()
	o.closed = true
	o.mu.Unlock()
	stopAll(o.those(func(*Sitting) bool { return true }))
}

func stopAll(sittings []*Sitting) {
	for _, s := range sittings {
		s.cancel()
	}
	for _, s := range sittings {
		<-s.done
	}
}
