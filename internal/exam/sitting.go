package exam

import (
	"context"
	"log/slog"
	"sync"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// baseHost is where the learner's terminals are.
const baseHost = "base"

const (
	errOver  prose.Refusal = "This exam has ended."
	errEarly prose.Refusal = "This exam has not begun."
	errBegun prose.Refusal = "The clock has started, so the exam can only be finished."
)

// Sitting is an exam that is being sat, or marked.
type Sitting struct {
	ID store.ExamID

	office  *Office
	store   *store.Store
	learner store.LearnerID
	paper   store.PaperID
	desk    *attempt.Desk
	// hasDesk is false of one that has been graded, and is only being checked again.
	hasDesk bool
	base    *sandbox.Sandbox
	// room is how many embedded hosts may be awake, and how many seats that takes.
	room   int
	cancel context.CancelFunc
	done   chan struct{}

	changed bell.Bell
	mu      sync.Mutex // guards the rest, and what changes in a host
	// record is as it is stored.
	record store.Exam
	hosts  []*host
	seated bool
	// over says that the learner's access has ended, even if that could not yet be stored.
	over      bool
	attending int
	// place and fault are as in View.
	place int
	fault string
}

func newSitting(ctx context.Context, o *Office, desk *attempt.Desk, record store.Exam) (*Sitting, error) {
	s := &Sitting{ID: record.ID, office: o, store: o.options.Store, learner: record.Learner, paper: record.Paper, desk: desk, hasDesk: record.State != store.Graded,
		base: desk.Sandbox().Host(baseHost), room: 3, done: make(chan struct{}), record: record, over: record.State != store.Sitting}
	// One to work in, and one to have the next ready in.
	if seats := o.options.Hall.Seats().Size(); seats > 0 {
		s.room = min(seats, 2)
	}
	for _, task := range record.Tasks {
		entry, err := o.options.Hall.Draw(ctx, task.Version, task.Seed)
		if err != nil {
			return nil, err
		}
		s.hosts = append(s.hosts, &host{id: task.TaskID, name: task.Host, entry: entry, realNodes: task.RealNodes, box: desk.Sandbox().Host(task.Host)})
	}
	return s, nil
}

// run takes the exam to its end, or until ctx ends. It leaves nothing running.
func (s *Sitting) run(ctx context.Context) {
	if !s.over {
		s.sit(ctx)
	}
	s.mu.Lock()
	cancelled := s.over && s.record.Ready.IsZero()
	s.mu.Unlock()
	if !cancelled && ctx.Err() == nil {
		s.mark(ctx)
	}
	s.eachBox(func(box *sandbox.Sandbox) error {
		if cancelled {
			return box.Remove(context.WithoutCancel(ctx))
		}
		return box.Stop(context.WithoutCancel(ctx))
	})
	if s.seated {
		s.office.options.Hall.Seats().GiveSome(s.room)
	}
}

// takeSeats reports whether it has them.
func (s *Sitting) takeSeats(ctx context.Context) bool {
	if !s.seated {
		err := s.office.options.Hall.Seats().TakeSome(ctx, s.room, s.reportPlace)
		s.update(func() { s.seated = err == nil })
	}
	return s.seated
}

func (s *Sitting) reportPlace(place int) { s.update(func() { s.place = place }) }

func (s *Sitting) boxes() (all []*sandbox.Sandbox) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hasDesk {
		all = append(all, s.base)
	}
	for _, h := range s.hosts {
		all = append(all, h.box)
	}
	return all
}

// eachBox does it to all at once.
func (s *Sitting) eachBox(do func(*sandbox.Sandbox) error) {
	var doing sync.WaitGroup
	for _, box := range s.boxes() {
		doing.Go(func() { s.logFailure("could not stop an exam's host", do(box)) })
	}
	doing.Wait()
}

func (s *Sitting) logFailure(what string, err error) {
	if err != nil {
		slog.Error(what, "learner", s.learner, "exam", s.ID, "error", err)
	}
}

func (s *Sitting) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.ring()
}

func (s *Sitting) ring() {
	s.changed.Ring()
	s.office.options.Hall.Changed.Ring()
}

// await returns nil once done, which runs under the lock, says so.
func (s *Sitting) await(ctx context.Context, done func() bool) error {
	for {
		s.mu.Lock()
		changed, is := s.changed.Next(), done()
		s.mu.Unlock()
		if is {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// change stores something of an exam that is open, and only then shows it. write runs under the lock.
func (s *Sitting) change(ctx context.Context, write func(context.Context) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.over || s.late() {
		return errOver
	}
	return s.save(ctx, write)
}

// save needs the lock.
func (s *Sitting) save(ctx context.Context, write func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	if err := write(ctx); err != nil {
		return err
	}
	record, err := s.store.Exam(ctx, s.learner, s.ID)
	if err == nil {
		s.record = record
		s.ring()
	}
	return err
}

// changeTask is change, for one of the tasks once the clock runs.
func (s *Sitting) changeTask(ctx context.Context, number int, write func(context.Context, *host) error) error {
	return s.change(ctx, func(ctx context.Context) error {
		if s.record.Ready.IsZero() {
			return errEarly
		} else if number < 1 || number > len(s.hosts) {
			return prose.Refusal("There is no such task.")
		}
		return write(ctx, s.hosts[number-1])
	})
}

// Turn takes the learner to a task, whose host then wakes.
func (s *Sitting) Turn(ctx context.Context, number int) error {
	return s.changeTask(ctx, number, func(ctx context.Context, h *host) error {
		h.failures = 0
		return s.store.Turn(ctx, s.ID, number)
	})
}

// Flag marks a task to come back to, or takes the mark off.
func (s *Sitting) Flag(ctx context.Context, number int, flagged bool) error {
	return s.changeTask(ctx, number, func(ctx context.Context, h *host) error { return s.store.Flag(ctx, h.id, flagged) })
}

// StartOver gives a task a clean host and cluster.
func (s *Sitting) StartOver(ctx context.Context, number int) error {
	return s.changeTask(ctx, number, func(ctx context.Context, h *host) error {
		err := s.store.ForgetCluster(ctx, h.id)
		if err == nil {
			h.failures = 0
			h.stale = true
		}
		return err
	})
}

// View is all that the learner may know of an exam that is open.
type View struct {
	store.Exam
	// Over says that the learner's access has ended.
	Over bool
	// Place is the exam's in line for its clusters, or 0. Steps are those of a start on real nodes.
	Place int
	Steps []string
	// Fault is why the exam cannot begin.
	Fault string
	// The rest is of the current task, and empty until the clock has started.
	Brief       string
	WrittenOnly bool
	Host        HostState
}

// Task is the current one.
func (v View) Task() store.Task { return v.Tasks[v.Current-1] }

// View returns it, and a channel that closes when it may have changed.
func (s *Sitting) View() (View, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	v := View{Exam: s.record, Over: s.over, Place: s.place, Fault: s.fault}
	if h := s.hosts[v.Current-1]; !v.Ready.IsZero() {
		v.Brief, v.WrittenOnly, v.Host = h.entry.Brief, h.entry.WrittenOnly, h.shown()
	}
	for _, h := range s.hosts {
		if len(h.progress.Steps) > 0 || h.progress.Place > 0 && !h.progress.Brief {
			v.Place, v.Steps = max(v.Place, h.progress.Place), h.progress.Steps
		}
	}
	return v, s.changed.Next()
}

// Attend says that the learner is there until ctx ends. The clock does not start without them.
func (s *Sitting) Attend(ctx context.Context) {
	s.update(func() { s.attending++ })
	context.AfterFunc(ctx, func() { s.update(func() { s.attending-- }) })
}

// Workstation implements attempt.Guest.
func (s *Sitting) Workstation(ctx context.Context) (*workstation.Workstation, error) {
	over := false
	if err := s.await(ctx, func() bool { over = s.over || s.late(); return over || s.seated }); err != nil {
		return nil, err
	} else if over {
		return nil, errOver
	}
	return s.base.Workstation(ctx)
}

// Police implements attempt.Guest.
func (s *Sitting) Police(table *limit.Table, short bool) (incidents []sandbox.Incident) {
	for _, box := range s.boxes() {
		incidents = append(incidents, box.Police(table, short)...)
	}
	return incidents
}

// Strain implements attempt.Guest. It is that of the base and of the current task.
func (s *Sitting) Strain() []string {
	s.mu.Lock()
	box := s.hosts[s.record.Current-1].box
	s.mu.Unlock()
	return append(s.base.Strain(), box.Strain()...)
}

func (s *Sitting) request(h *host) sandbox.Request {
	return sandbox.Request{Mission: h.entry.Mission, Report: func(progress cluster.Progress) { s.update(func() { h.progress = progress }) }}
}
