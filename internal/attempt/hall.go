package attempt

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/utils/lru"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Shelf has the missions that each learner may start.
type Shelf interface {
	Catalog(ctx context.Context, learner store.LearnerID) (*mission.Catalog, error)
	// Editable reports whether pages should follow edits to them.
	Editable() bool
}

// WholeShelf gives everyone the whole library.
type WholeShelf struct{ Library *mission.Library }

// Catalog implements Shelf.
func (s WholeShelf) Catalog(context.Context, store.LearnerID) (*mission.Catalog, error) {
	return s.Library.Catalog(), nil
}

// Editable implements Shelf.
func (s WholeShelf) Editable() bool { return s.Library.Editable() }

// HallOptions say how a server's desks are run. A zero limit is none.
type HallOptions struct {
	Store   *store.Store
	Shelf   Shelf
	Sandbox func(store.LearnerID) *sandbox.Sandbox
	// Seats are for the desks that have a cluster running.
	Seats *line.Line
	// SetUps is how many missions are set up at once.
	SetUps int
	// Cramped, if it is set, reports whether someone who has a seat still waits for room.
	Cramped func() bool
	// An embedded sandbox that nobody attends stops after SleepAfter. After ExpireAfter its attempt ends.
	SleepAfter, ExpireAfter time.Duration
	// Lazy leaves a sandbox that is not running asleep until its learner comes.
	Lazy bool
}

// Hall is all the desks of a server.
type Hall struct {
	options HallOptions
	seats   *line.Line
	setUps  line.Line
	// draws and outlines are by draw.
	draws, outlines *lru.Cache
	// Changed rings when any desk has.
	Changed bell.Bell

	mu     sync.Mutex
	desks  map[store.LearnerID]*Desk
	closed bool
}

// OpenHall opens everyone's desk, so that what outlived a crash is taken back and watched.
func OpenHall(ctx context.Context, options HallOptions) (*Hall, error) {
	h := &Hall{options: options, seats: options.Seats, setUps: line.Line{Places: options.SetUps},
		draws: lru.New(256), outlines: lru.New(8192), desks: map[store.LearnerID]*Desk{}}
	people, err := options.Store.People(ctx)
	if err != nil {
		return nil, err
	}
	for _, person := range people {
		// One learner's trouble must not keep the rest out. Their next page tries again, and shows it.
		if _, err := h.Desk(ctx, person.ID); err != nil {
			slog.Error("could not open a desk", "learner", person.ID, "error", err)
		}
	}
	return h, nil
}

// Desk returns the learner's.
func (h *Hall) Desk(ctx context.Context, learner store.LearnerID) (*Desk, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if d := h.desks[learner]; d != nil {
		return d, nil
	} else if h.closed {
		return nil, errStopping
	}
	ctx = context.WithoutCancel(ctx)
	d, err := openDesk(ctx, h, learner)
	if err == nil {
		d.setAlarm(ctx)
		h.desks[learner] = d
	}
	return d, err
}

func (h *Hall) all() []*Desk {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.desks))
}

// Close stops every sandbox and keeps its data, so that the open attempts can go on later.
func (h *Hall) Close(ctx context.Context) error {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	desks := h.all()
	errs := make([]error, len(desks))
	var closing sync.WaitGroup
	for i, d := range desks {
		closing.Go(func() { errs[i] = d.close(ctx) })
	}
	closing.Wait()
	return errors.Join(errs...)
}

// Remove deletes the learner's sandbox. Their desk stays, closed, so that no late request makes another.
func (h *Hall) Remove(ctx context.Context, learner store.LearnerID) error {
	d, err := h.Desk(ctx, learner)
	if err != nil {
		return err
	}
	d.turn.Lock()
	defer d.turn.Unlock()
	d.closed = true
	return errors.Join(d.clear(ctx), d.box.Remove(ctx))
}

// Admit is a gateway.Admit.
func (h *Hall) Admit(ctx context.Context, token string) (*gateway.Upstream, error) {
	learner, id, err := h.options.Store.TokenHolder(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return nil, gateway.ErrUnknownToken
	} else if err != nil {
		return nil, err
	}
	d, err := h.Desk(ctx, learner)
	if err != nil {
		return nil, err
	}
	return d.admit(ctx, id)
}

// Census is how full the hall is. Seats is 0 if there is no limit.
type Census struct {
	Seats, Seated, Waiting int
}

// Census counts.
func (h *Hall) Census() Census {
	seated, waiting := h.seats.Count()
	return Census{Seats: h.seats.Size(), Seated: seated, Waiting: waiting}
}
