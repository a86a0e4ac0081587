package attempt

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/store"
)

const (
	// mostStops is how often in a streak a shell is started again. Each stop may have cost the others some seconds.
	mostStops = 5
	// crowdedSleep is how soon a desk that nobody attends gives its seat to one who waits.
	crowdedSleep = time.Minute
	// betweenVisits leaves the server's threads free for keystrokes, which would wait behind a whole class's visits.
	betweenVisits = 2 * time.Millisecond
)

const stoppedTooOften = "Your shell has been stopped five times in a row. It starts again within 10 minutes, or when your instructor resets your sandbox."

// Patrol goes round the desks every second until ctx ends. It enforces limits, frees seats and ends what has expired.
func (h *Hall) Patrol(ctx context.Context, reserve *limit.Reserve) {
	var visits sync.WaitGroup
	defer visits.Wait()
	// A slow desk holds up no other, and its housekeeping does not hold up its watchdog.
	visit := func(turn *sync.Mutex, work func()) {
		if turn.TryLock() {
			visits.Go(func() {
				defer turn.Unlock()
				work()
			})
		}
	}
	readTable := func() *limit.Table {
		table, err := limit.ReadTable()
		if err != nil {
			slog.Error("the watchdog cannot list the processes", "error", err)
		}
		return table
	}
	for rest := time.Duration(0); pause.For(ctx, rest); rest = time.Second {
		short, crowded, table := reserve.Tend(ctx), h.Census().Waiting > 0 || h.options.Cramped != nil && h.options.Cramped(), sync.OnceValue(readTable)
		for _, d := range h.all() {
			if !d.Asleep() || d.lentTo() != nil {
				processes := table()
				visit(&d.policing, func() { d.police(ctx, processes, short) })
				time.Sleep(betweenVisits)
			}
			visit(&d.tending, func() { d.tend(context.WithoutCancel(ctx), crowded) })
		}
	}
}

func (d *Desk) police(ctx context.Context, table *limit.Table, short bool) {
	var box Guest = d.box
	if guest := d.lentTo(); guest != nil {
		box = guest
	}
	for _, incident := range box.Police(table, short) {
		if incident.Of != "" {
			slog.Warn("a limit was enforced", "learner", d.learner, "resource", incident.Of)
			metrics.Limits.WithLabelValues(string(incident.Of)).Inc()
		}
		if incident.Stopped {
			d.shellStops.add()
		}
		d.Tell(ctx, incident.Words)
	}
	strain := box.Strain()
	if d.shellStops.wait() > 0 {
		strain = []string{stoppedTooOften}
	}
	told, _ := d.Notices()
	if slices.Equal(told.Strain, strain) {
		return
	}
	for _, words := range strain {
		if !slices.Contains(told.Strain, words) {
			slog.Warn("a sandbox is at a limit", "learner", d.learner, "told", words)
			if s := d.current(); s != nil {
				d.note(ctx, s.id, words)
			}
		}
	}
	d.announce(func() { d.notices.Strain = strain })
}

func (d *Desk) tend(ctx context.Context, crowded bool) {
	active := d.presence.lastActive()
	// The stored time runs ahead, so that a restart never brings an expiry forward.
	if active.After(d.touched) {
		d.touched = active.Add(min(time.Minute, d.hall.options.ExpireAfter/100+time.Second))
		if err := d.store.Touch(ctx, d.learner, d.touched); err != nil {
			slog.Error("could not record a learner's activity", "learner", d.learner, "error", err)
		}
	}
	if view, _, _ := d.Open(); crowded && !view.InLine() && time.Since(active) > crowdedSleep {
		d.sleep(ctx, crowdedSleep)
	}
	if s := d.current(); s != nil && d.expired() {
		err := d.during(ctx, s.id, func(ctx context.Context, s *session) error {
			if !d.expired() {
				return nil
			}
			return d.end(ctx, s, store.Left, 0, nil)
		})
		slog.Info("a sandbox has expired", "learner", d.learner, "attempt", s.id, "error", err)
	}
}

// Expires is when the open attempt ends unless its learner returns, or zero for never.
func (d *Desk) Expires() time.Time {
	if after := d.hall.options.ExpireAfter; after > 0 {
		return d.presence.lastActive().Add(after)
	}
	return time.Time{}
}

func (d *Desk) expired() bool {
	expires := d.Expires()
	return !expires.IsZero() && time.Now().After(expires)
}
