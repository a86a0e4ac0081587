package attempt

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// presence counts those who are at a desk.
type presence struct {
	mu    sync.Mutex
	count int
	// alarm goes off once nobody has been there for a while. It is nil at a desk that never sleeps.
	alarm *time.Timer
	after time.Duration
	// asleep is changed under the desk's turn too.
	asleep bool
}

// SleepAfter makes the sandbox stop, and keep its data, once nobody has attended it for that long.
func (d *Desk) SleepAfter(ctx context.Context, idle time.Duration) {
	p := &d.presence
	p.mu.Lock()
	defer p.mu.Unlock()
	p.after, p.alarm = idle, time.AfterFunc(idle, func() { d.sleep(context.WithoutCancel(ctx)) })
}

// Attend wakes the sandbox, and keeps it awake until ctx ends.
func (d *Desk) Attend(ctx context.Context) error {
	p := &d.presence
	p.mu.Lock()
	p.count++
	asleep := p.asleep
	p.mu.Unlock()
	context.AfterFunc(ctx, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.count--; p.count == 0 && p.alarm != nil {
			p.alarm.Reset(p.after)
		}
	})
	if !asleep {
		return nil
	}
	d.turn.Lock()
	defer d.turn.Unlock()
	if s := d.current(); p.setAsleep(false) && s != nil {
		return d.begin(context.WithoutCancel(ctx), s.id, false)
	}
	return nil
}

// Asleep reports whether the sandbox has stopped for want of a learner.
func (d *Desk) Asleep() bool {
	d.presence.mu.Lock()
	defer d.presence.mu.Unlock()
	return d.presence.asleep
}

// setAsleep reports whether that was a change. Nobody falls asleep in company.
func (p *presence) setAsleep(asleep bool) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.asleep == asleep || asleep && p.count > 0 {
		return false
	}
	p.asleep = asleep
	return true
}

func (d *Desk) sleep(ctx context.Context) {
	s := d.current()
	// Outside the turn, since it asks the cluster.
	busy := s != nil && s.busy(ctx)
	d.turn.Lock()
	defer d.turn.Unlock()
	switch p := &d.presence; {
	case d.closed:
	case busy || s != d.current():
		p.mu.Lock()
		defer p.mu.Unlock()
		p.alarm.Reset(p.after)
	case p.setAsleep(true):
		s.stop()
		s.archive(ctx)
		if err := d.box.Stop(ctx); err != nil {
			slog.Error("could not put a sandbox to sleep", "error", err)
		}
	}
}

// busy reports whether a sleep would change what happens in the cluster. Real nodes would run on with
// no one to copy their history, and a restart would begin each eviction's countdown again.
func (s *session) busy(ctx context.Context) bool {
	view := s.snapshot()
	switch {
	case view.RealNodes || view.Submitting || view.Opening:
		return true
	case view.Phase != Ready:
		return view.Fault == ""
	default:
		return view.Scene.CountingDown(ctx)
	}
}
