package attempt

import (
	"context"

	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// ErrLent refuses all that an exam keeps from the learner.
const ErrLent prose.Refusal = "That is closed until your exam has been graded."

// Guest is an exam, which has sandboxes of its own. Its methods are as a sandbox's.
type Guest interface {
	Workstation(ctx context.Context) (*workstation.Workstation, error)
	Police(table *limit.Table, short bool) []sandbox.Incident
	Strain() []string
}

// Lend gives the desk to the guest that open makes, and stops its own sandbox. To leave the open attempt, name it in leave.
func (d *Desk) Lend(ctx context.Context, leave store.AttemptID, open func() (Guest, error)) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	s := d.current()
	switch {
	case d.closed:
		return errStopping
	case d.lentTo() != nil:
		return ErrLent
	case s != nil && s.id != leave:
		return prose.Refuse("“%s” is still open. Reload the page of exams, which offers to leave it.", s.snapshot().Mission.Title)
	case s != nil:
		if err := d.end(ctx, s, store.Left, 0, nil); err != nil {
			return err
		}
	}
	if err := d.box.Stop(ctx); err != nil {
		return err
	}
	guest, err := open()
	if err == nil {
		d.announce(func() { d.guest, d.notices = guest, Notices{} })
	}
	return err
}

// Reclaim takes the desk back.
func (d *Desk) Reclaim() {
	d.turn.Lock()
	defer d.turn.Unlock()
	d.announce(func() { d.guest, d.notices = nil, Notices{} })
}

func (d *Desk) lentTo() Guest {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.guest
}

// Sandbox is the learner's own, in whose folder a guest keeps its hosts.
func (d *Desk) Sandbox() *sandbox.Sandbox { return d.box }

// Seats are those of the hall. A guest takes its own.
func (h *Hall) Seats() *line.Line { return h.seats }
