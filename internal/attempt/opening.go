package attempt

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/kubedrome/kubedrome/internal/store"
)

// openDesk resumes the attempt that the learner had open.
func openDesk(ctx context.Context, h *Hall, learner store.LearnerID) (*Desk, error) {
	person, err := h.options.Store.Person(ctx, learner)
	if err != nil {
		return nil, err
	}
	d := &Desk{hall: h, learner: learner, store: h.options.Store, box: h.options.Sandbox(learner), touched: person.Active,
		revivals: streak{most: mostRevivals}, shellStops: streak{most: mostStops}}
	engine := d.box.Engine()
	d.presence.active = cmp.Or(person.Active, time.Now())
	d.presence.asleep = h.options.Lazy && !d.box.Running() && (engine == nil || !engine.RealNodes())

	open, err := d.store.OpenAttempt(ctx, learner)
	switch {
	case errors.Is(err, store.ErrNotFound):
		// A crash just after a verdict can leave a cluster that no attempt owns.
		return d, d.box.DeleteCluster(ctx)
	case err != nil:
		return nil, err
	case !d.presence.asleep:
		return d, d.begin(ctx, open.ID, false)
	}
	record, err := d.Record(ctx, open.ID)
	if err == nil {
		d.session = newSession(ctx, d, record)
		close(d.session.done)
	}
	return d, err
}

// close stops the sandbox and keeps its data.
func (d *Desk) close(ctx context.Context) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	d.closed = true
	d.current().stop()
	d.current().archive(ctx)
	// A cluster that was never handed over has no work in it.
	open, err := d.store.OpenAttempt(ctx, d.learner)
	if err == nil && open.Baseline == nil {
		return errors.Join(d.box.DeleteCluster(ctx), d.box.Stop(ctx))
	}
	return d.box.Stop(ctx)
}
