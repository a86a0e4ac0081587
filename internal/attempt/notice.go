package attempt

import (
	"context"
	"log/slog"
	"math"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// Notices are about a learner's sandbox, whatever they are doing in it.
type Notices struct {
	// Notice is what was last done to it, and Strain is the limits that it is at. Watchers see the terminals now.
	Notice           string
	Strain, Watchers []string
}

// Notices returns them, and a channel that closes when anything about the desk may have changed.
func (d *Desk) Notices() (Notices, <-chan struct{}) {
	d.mu.Lock()
	defer d.mu.Unlock()
	notices := d.notices
	notices.Watchers = slices.Compact(slices.Sorted(slices.Values(notices.Watchers)))
	return notices, d.changed.Next()
}

// Tell shows the learner what was done to their sandbox, until they dismiss it, and puts it in the timeline.
func (d *Desk) Tell(ctx context.Context, words string) {
	if s := d.current(); s != nil {
		d.note(ctx, s.id, words)
	}
	d.announce(func() { d.notices.Notice = words })
}

func (d *Desk) note(ctx context.Context, id store.AttemptID, words string) {
	if err := d.store.AddMoments(ctx, id, []store.Moment{{Kind: store.Notice, At: time.Now(), Text: words}}); err != nil {
		slog.Error("could not save an attempt's timeline", "attempt", id, "error", err)
	}
}

// Dismiss takes the notice down.
func (d *Desk) Dismiss() { d.announce(func() { d.notices.Notice = "" }) }

// ResetFor is a reset by someone else, of which the learner is told. It also lets a shell that was stopped too often start.
func (d *Desk) ResetFor(ctx context.Context, id store.AttemptID, who string) error {
	if !d.isOpen(id) {
		return errEnded
	}
	// So that it sleeps again afterwards.
	if err := d.attend(ctx, math.MaxInt); err != nil {
		return err
	}
	if err := d.Reset(ctx, id); err != nil {
		return err
	}
	d.shellStops.forget()
	d.Tell(ctx, who+" reset your cluster. Your files are as they were.")
	return nil
}

// Watch lets someone see an open attempt's terminals. The learner is told first, and sees it for as long as
// the context that is returned lasts, which is no longer than the attempt. It wakes nothing.
func (d *Desk) Watch(ctx context.Context, id store.AttemptID, who string) (context.Context, *workstation.Workstation, error) {
	station, err := d.Running(id)
	if err != nil {
		return nil, nil, err
	}
	moments, err := d.store.Moments(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	// One look may go from terminal to terminal.
	words := who + " looked at the terminal."
	if !slices.ContainsFunc(moments, func(m store.Moment) bool {
		return m.Kind == store.Notice && m.Text == words && time.Since(m.At) < 5*time.Minute
	}) {
		d.note(ctx, id, words)
	}
	d.announce(func() { d.notices.Watchers = append(slices.Clip(d.notices.Watchers), who) })
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		for view, changed, _ := d.Open(); view.ID == id && ctx.Err() == nil; view, changed, _ = d.Open() {
			select {
			case <-changed:
			case <-ctx.Done():
			}
		}
		cancel()
		d.announce(func() {
			i := slices.Index(d.notices.Watchers, who)
			d.notices.Watchers = slices.Concat(d.notices.Watchers[:i], d.notices.Watchers[i+1:])
		})
	}()
	return ctx, station, nil
}

// Running returns the workstation of an open attempt, if it is awake.
func (d *Desk) Running(id store.AttemptID) (*workstation.Workstation, error) {
	if !d.isOpen(id) {
		return nil, errEnded
	} else if station := d.box.Started(); station != nil {
		return station, nil
	}
	return nil, prose.Refusal("Their sandbox is not running.")
}
