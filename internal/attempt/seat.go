package attempt

import (
	"context"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// sit waits for a seat in the hall. A desk keeps it through a reset or a change of mission.
func (s *session) sit(ctx context.Context) error {
	d := s.desk
	if d.seated.Load() {
		return nil
	}
	err := d.hall.seats.Take(ctx, func(place int) { s.update(func(v *View) { v.Progress = cluster.Progress{Place: place} }) })
	d.announce(func() { d.seated.Store(err == nil) })
	return err
}

// stand gives the seat up, if the desk has one. Its session has stopped.
func (d *Desk) stand() {
	if d.seated.Swap(false) {
		d.hall.seats.Give()
	}
}

// seatedWorkstation waits for a seat, if they are counted, since a shell takes memory too.
func (d *Desk) seatedWorkstation(ctx context.Context) (*workstation.Workstation, error) {
	for d.hall.seats.Size() > 0 {
		_, changed, open := d.Open()
		if !open {
			return nil, prose.Refusal("no attempt is open")
		} else if d.seated.Load() {
			break
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return d.box.Workstation(ctx)
}

// Workstation returns the learner's, for their terminals.
func (d *Desk) Workstation(ctx context.Context) (*workstation.Workstation, error) {
	if err := d.MayHaveShell(); err != nil {
		return nil, err
	} else if guest := d.lentTo(); guest != nil {
		return guest.Workstation(ctx)
	}
	return d.seatedWorkstation(ctx)
}

// MayHaveShell returns why no shell may start for the learner now, or nil.
func (d *Desk) MayHaveShell() error {
	if d.shellStops.wait() > 0 {
		return prose.Refusal("it has been stopped too often")
	}
	return nil
}
