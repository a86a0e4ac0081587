package attempt

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// presence counts those who are at a desk.
type presence struct {
	mu    sync.Mutex
	count int
	// active is when the last of them left.
	active time.Time
	// alarm goes off once nobody has been there for a while. It is nil at a desk that never sleeps.
	alarm *time.Timer
	// asleep is changed under the desk's turn too.
	asleep bool
}

// mostAttending bounds the requests, streams and sockets that one learner has open. Each costs the server something.
const mostAttending = 100

func (d *Desk) setAlarm(ctx context.Context) {
	p := &d.presence
	p.mu.Lock()
	defer p.mu.Unlock()
	if idle := d.hall.options.SleepAfter; idle > 0 {
		p.alarm = time.AfterFunc(idle, func() { d.sleep(ctx, idle) })
	}
}

// SleepAfter is how long the sandbox stays awake with nobody there, or 0 for ever.
func (d *Desk) SleepAfter() time.Duration { return d.hall.options.SleepAfter }

func (p *presence) lastActive() time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.count > 0 {
		return time.Now()
	}
	return p.active
}

// Attend wakes the sandbox, and keeps it awake until ctx ends.
func (d *Desk) Attend(ctx context.Context) error { return d.attend(ctx, mostAttending) }

func (d *Desk) attend(ctx context.Context, most int) error {
	p := &d.presence
	p.mu.Lock()
	p.count++
	asleep, crowd := p.asleep, p.count > most
	p.mu.Unlock()
	context.AfterFunc(ctx, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.active = time.Now()
		if p.count--; p.count == 0 && p.alarm != nil {
			p.alarm.Reset(d.SleepAfter())
		}
	})
	if crowd {
		return prose.Refusal("You have too many pages and connections open. Close some.")
	} else if !asleep {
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

// sleep is called once nobody has come for due.
func (d *Desk) sleep(ctx context.Context, due time.Duration) {
	if d.Asleep() {
		return
	}
	// A countdown can be for years, and pods can be evicted in a loop.
	overdue := time.Since(d.presence.lastActive()) > due+min(60*due, 10*time.Minute)
	s := d.current()
	// Outside the turn, since it asks the cluster.
	busy := s != nil && s.busy(ctx, overdue)
	d.turn.Lock()
	defer d.turn.Unlock()
	switch p := &d.presence; {
	case d.closed:
	case busy || s != d.current():
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.alarm != nil {
			p.alarm.Reset(min(d.SleepAfter(), time.Minute))
		}
	case p.setAsleep(true):
		s.stop()
		s.archive(ctx)
		if err := d.box.Stop(ctx); err != nil {
			slog.Error("could not put a sandbox to sleep", "learner", d.learner, "error", err)
		}
		d.stand()
		d.announce(func() {})
	}
}

// busy reports whether a sleep would change what happens in the cluster. Real nodes would run on with
// no one to copy their history, and a restart would begin each eviction's countdown again.
func (s *session) busy(ctx context.Context, overdue bool) bool {
	view := s.snapshot()
	switch {
	case view.RealNodes || view.Submitting:
		return true
	case view.Phase != Ready:
		return view.Fault == "" && s.desk.seated.Load()
	default:
		return !overdue && (view.Opening || view.Scene.CountingDown(ctx))
	}
}
