// Package pool keeps clusters warm, caps their number, and queues those who wait for one.
package pool

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/cluster"
)

// SpareReady is logged for each spare.
const SpareReady = "a spare cluster is ready"

// Options say how a pool makes clusters, and how many.
type Options[Cluster any] struct {
	// Warm is how many spare clusters to keep, each with WarmNodes.
	Warm      int
	WarmNodes []cluster.Node
	// Max counts every cluster, from when its making begins until it is gone.
	Max int
	// Room, if it is set, is how many spares there may be just now.
	Room func() int
	// Rest is how long after a hand-over no spare is begun, so that the mission's set-up has the machine.
	Rest time.Duration
	// Make calls step as each step begins, and leaves nothing behind if it fails.
	Make    func(ctx context.Context, nodes []cluster.Node, step func(string)) (Cluster, error)
	Destroy func(Cluster)
}

// Pool hands out clusters, first come first served. It keeps none warm until Warm or Take is called.
type Pool[Cluster any] struct {
	options Options[Cluster]
	work    sync.WaitGroup

	mu      sync.Mutex
	changed bell.Bell
	// count is all clusters. Of those, making are not finished and leaving are not wanted.
	count, making, leaving int
	// taking is how many have left the line, and wait for their order.
	taking          int
	spares          []*order[Cluster]
	line            []*ticket
	warming, closed bool
	restUntil       time.Time
	stock           stock
}

// order is one cluster, made or in the making.
type order[Cluster any] struct {
	nodes          []cluster.Node
	stocked        bool
	cancel         context.CancelFunc
	steps          []string
	done, unwanted bool
	cluster        Cluster
	err            error
}

type ticket struct{ nodes []cluster.Node }

// New returns a pool, of whose clusters held are out already.
func New[Cluster any](options Options[Cluster], held int) *Pool[Cluster] {
	return &Pool[Cluster]{options: options, count: held}
}

// Warm begins to keep spares.
func (p *Pool[Cluster]) Warm() { p.update(func() { p.warming = true }) }

// Take returns a cluster with those nodes, and reports on the wait for it.
func (p *Pool[Cluster]) Take(ctx context.Context, nodes []cluster.Node, report func(cluster.Progress)) (none Cluster, _ error) {
	me := &ticket{nodes}
	p.update(func() { p.line = append(p.line, me) })
	var mine *order[Cluster]
	for {
		p.mu.Lock()
		if mine == nil && p.line[0] == me && !p.closed {
			if mine = p.serve(nodes); mine != nil {
				p.line = p.line[1:]
				p.taking++
				p.changed.Ring()
			}
		}
		progress, done := cluster.Progress{Place: slices.Index(p.line, me) + 1}, false
		if mine != nil {
			progress.Steps, done = mine.steps, mine.done
		}
		changed, closed := p.changed.Next(), p.closed
		p.mu.Unlock()

		if done {
			p.update(func() {
				p.warming = mine.err == nil
				p.taking--
				p.rest()
			})
			return mine.cluster, mine.err
		}
		err := errors.New("the server is stopping")
		if !closed {
			report(progress)
			select {
			case <-changed:
				continue
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		p.update(func() {
			if p.line = slices.DeleteFunc(p.line, func(t *ticket) bool { return t == me }); mine != nil {
				p.discard(mine)
				p.taking--
			}
		})
		return none, err
	}
}

// Release destroys a cluster that was taken, in the background.
func (p *Pool[Cluster]) Release(c Cluster) {
	p.update(func() { p.discard(&order[Cluster]{cluster: c, done: true, cancel: func() {}}) })
}

// Close destroys the spares, and waits until they and the released clusters are gone.
func (p *Pool[Cluster]) Close() {
	p.update(func() {
		for _, spare := range p.spares {
			p.discard(spare)
		}
		p.closed, p.spares = true, nil
	})
	p.work.Wait()
}

// update changes the pool, begins a spare if one is due, and wakes those who wait.
func (p *Pool[Cluster]) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	quiet := len(p.line)+p.taking+p.making == 0 && !time.Now().Before(p.restUntil)
	room := p.options.Max
	if p.options.Room != nil {
		room = p.options.Room()
	}
	for len(p.spares) > room {
		p.dropSpare(len(p.spares) - 1)
	}
	switch usual := len(p.spares) - p.countSpares(func(o *order[Cluster]) bool { return o.stocked }); {
	case !p.warming || p.closed || !quiet || len(p.spares) == room || p.count >= p.options.Max:
	case usual < p.options.Warm:
		p.spares = append(p.spares, p.begin(p.options.WarmNodes))
	case p.stock.due > 0:
		spare := p.begin(p.stock.nodes)
		spare.stocked, p.spares = true, append(p.spares, spare)
		p.stock.due--
	}
	p.changed.Ring()
}

// The methods below need the lock.

func (p *Pool[Cluster]) rest() {
	p.restUntil = time.Now().Add(p.options.Rest)
	time.AfterFunc(p.options.Rest, func() { p.update(func() {}) })
}

// serve returns nil if the first in line must wait for a cluster to go.
func (p *Pool[Cluster]) serve(nodes []cluster.Node) *order[Cluster] {
	switch last := len(p.spares) - 1; {
	case last >= 0 && p.spares[0].has(nodes):
		oldest := p.spares[0]
		p.spares = p.spares[1:]
		return oldest
	case p.count < p.options.Max:
		return p.begin(nodes)
	case last >= 0 && p.leaving == 0:
		p.dropSpare(last)
	}
	return nil
}

func (o *order[Cluster]) has(nodes []cluster.Node) bool {
	return slices.EqualFunc(o.nodes, nodes, cluster.Node.Same)
}

func (p *Pool[Cluster]) dropSpare(i int) {
	p.discard(p.spares[i])
	p.spares = slices.Delete(p.spares, i, i+1)
}

func (p *Pool[Cluster]) countSpares(which func(*order[Cluster]) bool) (count int) {
	for _, spare := range p.spares {
		if which(spare) {
			count++
		}
	}
	return count
}

func (p *Pool[Cluster]) begin(nodes []cluster.Node) *order[Cluster] {
	ctx, cancel := context.WithCancel(context.Background())
	o := &order[Cluster]{nodes: nodes, cancel: cancel}
	p.count, p.making = p.count+1, p.making+1
	p.work.Go(func() {
		defer cancel()
		made, err := p.options.Make(ctx, nodes, func(step string) {
			p.update(func() { o.steps = append(slices.Clip(o.steps), step) })
		})
		p.update(func() { p.finish(o, made, err) })
	})
	return o
}

func (p *Pool[Cluster]) finish(o *order[Cluster], made Cluster, err error) {
	o.done, o.cluster, o.err = true, made, err
	p.making--
	if o.unwanted {
		p.leaving--
		p.discard(o)
	}
	i := slices.Index(p.spares, o)
	if err == nil {
		if i >= 0 {
			slog.Info(SpareReady)
		}
		return
	}
	if p.count--; i < 0 {
		return
	}
	p.spares = slices.Delete(p.spares, i, i+1)
	if errors.Is(err, cluster.ErrSlow) {
		// That passes, and nobody was waiting for it.
		slog.Info("the machine is too busy to make a spare cluster, and will try again")
		if p.rest(); o.stocked && o.has(p.stock.nodes) {
			p.stock.due++
		}
		return
	}
	// The next Take meets the same fault, and tells a learner. Trying on would only heat the machine.
	slog.Error("could not make a spare cluster", "error", err)
	p.warming = false
}

func (p *Pool[Cluster]) discard(o *order[Cluster]) {
	o.cancel()
	switch {
	case !o.done:
		o.unwanted = true
		p.leaving++
	case o.err == nil:
		p.leaving++
		p.work.Go(func() {
			p.options.Destroy(o.cluster)
			p.update(func() { p.count, p.leaving = p.count-1, p.leaving-1 })
		})
	}
}
