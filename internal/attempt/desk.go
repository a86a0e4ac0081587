// Package attempt takes a learner through a mission: it sets the cluster up,
// grades it live, and records the verdict.
package attempt

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// ErrNotFound says that there is no such mission or attempt.
var ErrNotFound = store.ErrNotFound

const errEnded, errStopping prose.Refusal = "This attempt has ended.", "The server is stopping."

// BusyError says that starting a mission would end another attempt, and the learner has not agreed.
type BusyError struct {
	Open   View
	Wanted *mission.Mission
}

func (e *BusyError) Error() string { return e.Open.Mission.Title + " is still open" }

// Desk is where one learner works: their sandbox, and the one attempt that is open in it.
type Desk struct {
	hall    *Hall
	learner store.LearnerID
	store   *store.Store
	box     *sandbox.Sandbox

	// turn is held to start, replace or end a session.
	turn   sync.Mutex
	closed bool
	seated atomic.Bool

	mu      sync.Mutex
	session *session // nil when no attempt is open
	guest   Guest    // nil unless the desk is lent
	notices Notices
	changed bell.Bell

	presence             presence
	revivals, shellStops streak

	// The hall's patrol holds these. tending guards touched, the time of activity that is stored.
	policing, tending sync.Mutex
	touched           time.Time
}

// Start begins a mission, or returns its attempt if that is open already. To
// leave the open attempt, name it in leave.
func (d *Desk) Start(ctx context.Context, missionID string, leave store.AttemptID) (store.AttemptID, error) {
	catalog, err := d.hall.options.Shelf.Catalog(ctx, d.learner)
	if err != nil {
		return 0, err
	}
	entry, err := catalog.Find(missionID)
	if err != nil {
		return 0, ErrNotFound
	}
	source, err := json.Marshal(entry.Source)
	if err != nil {
		return 0, err
	}
	d.turn.Lock()
	defer d.turn.Unlock()
	if d.lentTo() != nil {
		return 0, ErrLent
	}
	open, _, busy := d.Open()
	if busy && open.Mission.ID == missionID && open.ID != leave {
		return open.ID, nil
	}
	if _, err := d.EngineFor(ctx, entry, store.DigestOf(source)); err != nil {
		return 0, err
	}
	if busy && open.ID != leave {
		return 0, &BusyError{Open: open, Wanted: entry.Mission}
	}

	if err := d.room(ctx); err != nil {
		return 0, err
	}
	seed, err := d.seedFor(ctx, entry)
	if err != nil {
		return 0, err
	}
	ctx = context.WithoutCancel(ctx)
	d.current().archive(ctx)
	id, err := d.store.Begin(ctx, d.learner, missionID, source, seed)
	if err != nil {
		return 0, err
	}
	slog.Info("an attempt has begun", "learner", d.learner, "attempt", id, "mission", missionID)
	d.announce(func() { d.notices.Notice = "" })
	return id, d.begin(ctx, id, false)
}

// Reset gives the attempt a clean cluster. The learner's files and shell stay.
func (d *Desk) Reset(ctx context.Context, id store.AttemptID) error {
	return d.during(ctx, id, func(ctx context.Context, s *session) error {
		// One who waits for their first cluster keeps their place.
		if view := s.snapshot(); view.InLine() && !view.Resumed {
			return nil
		}
		if err := d.room(ctx); err != nil {
			return err
		}
		// First, so that no late grade or baseline of the old cluster is stored after the reset.
		s.stop()
		s.archive(ctx)
		d.announce(func() { d.notices.Notice = "" })
		return errors.Join(d.store.Reset(ctx, id), d.begin(ctx, id, false))
	})
}

// Restart starts the cluster again on its own data, or tries a failed start again.
func (d *Desk) Restart(ctx context.Context, id store.AttemptID) error {
	return d.during(ctx, id, func(ctx context.Context, s *session) error {
		s.archive(ctx)
		return d.begin(ctx, id, true)
	})
}

// Leave ends the attempt with no verdict.
func (d *Desk) Leave(ctx context.Context, id store.AttemptID) error {
	return d.during(ctx, id, func(ctx context.Context, s *session) error {
		return d.end(ctx, s, store.Left, 0, nil)
	})
}

// Submit waits for the cluster to settle, and ends the attempt with the verdict.
// If the cluster cannot be checked, the attempt stays open.
func (d *Desk) Submit(ctx context.Context, id store.AttemptID) error {
	s := d.current()
	if s == nil || s.id != id {
		return errEnded
	}
	report, err := s.finalReport()
	if err != nil {
		return err
	}
	return d.during(ctx, id, func(ctx context.Context, now *session) error {
		if now != s {
			return prose.Refusal("The cluster was reset or restarted meanwhile, so nothing was submitted.")
		}
		state := store.Failed
		if report.Passed() {
			state = store.Passed
		}
		return d.end(ctx, s, state, report.Score(), StoredResults(report))
	})
}

// end needs the turn.
func (d *Desk) end(ctx context.Context, s *session, state store.State, score int, results []store.Result) error {
	s.archive(ctx)
	if err := d.store.End(ctx, s.id, state, score, results); err != nil {
		return err
	}
	slog.Info("an attempt has ended", "learner", d.learner, "attempt", s.id, "state", state, "score", score)
	metrics.Attempts.WithLabelValues(string(state)).Inc()
	return d.clear(ctx)
}

// Answer writes down the learner's answer to a question, as the shell's answer command does.
func (d *Desk) Answer(ctx context.Context, id store.AttemptID, checkID, text string) error {
	view, _, ok := d.Open()
	if !ok || view.ID != id {
		return errEnded
	}
	if !slices.ContainsFunc(view.Mission.Checks, func(c mission.Check) bool { return c.ID == checkID && c.Question != nil }) {
		return prose.Refusal("There is no such question.")
	}
	station, err := d.seatedWorkstation(ctx)
	if err != nil {
		return err
	}
	return station.WriteFile(ctx, mission.AnswerFile(checkID), text+"\n")
}

// Open returns the open attempt, if there is one, and a channel that closes when that may have changed.
func (d *Desk) Open() (view View, changed <-chan struct{}, ok bool) {
	notices, changed := d.Notices()
	s := d.current()
	if s == nil {
		return View{}, changed, false
	}
	view = s.snapshot()
	view.Notices = notices
	return view, changed, true
}

// room refuses a new cluster before the old one is given up for it.
func (d *Desk) room(ctx context.Context) error {
	return d.box.WantDisk(ctx, "a new cluster", sandbox.DiskNeeded)
}

// during runs change while attempt id is open. A browser that goes away does not cut it short.
func (d *Desk) during(ctx context.Context, id store.AttemptID, change func(context.Context, *session) error) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	s := d.current()
	if s == nil || s.id != id {
		return errEnded
	}
	return change(context.WithoutCancel(ctx), s)
}

// begin replaces the session by a new one for the attempt.
func (d *Desk) begin(ctx context.Context, id store.AttemptID, restart bool) error {
	if d.closed {
		return errStopping
	}
	d.current().stop()
	d.presence.setAsleep(false)
	record, err := d.Record(ctx, id)
	if err != nil {
		return err
	}
	s := newSession(ctx, d, record)
	go s.run(record, restart)
	d.announce(func() { d.session = s })
	return nil
}

func (d *Desk) clear(ctx context.Context) error {
	d.current().stop()
	d.announce(func() { d.session = nil })
	defer d.stand()
	return d.box.DeleteCluster(ctx)
}

func (d *Desk) isOpen(id store.AttemptID) bool {
	s := d.current()
	return s != nil && s.id == id
}

func (d *Desk) current() *session {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.session
}

func (d *Desk) announce(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
	d.changed.Ring()
	d.hall.Changed.Ring()
}
