package pool

import (
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// StockLife is how long stocked spares wait to be taken.
const StockLife = 2 * time.Hour

// stock is the spares that are made once, for a class that is about to start.
type stock struct {
	nodes []cluster.Node
	// due is how many are still to be begun.
	due    int
	expiry *time.Timer
}

// Stock sees to it that there are count spares with those nodes, beyond the usual ones, as far as there is room.
// It replaces any earlier stock.
func (p *Pool[Cluster]) Stock(nodes []cluster.Node, count int) {
	p.update(func() {
		for i, spare := range slices.Backward(p.spares) {
			if spare.stocked && spare.has(nodes) && count > 0 {
				count--
			} else if spare.stocked {
				p.dropSpare(i)
			}
		}
		if p.stock.expiry != nil {
			p.stock.expiry.Stop()
		}
		if p.stock = (stock{nodes: nodes, due: count}); nodes != nil {
			p.warming, p.stock.expiry = true, time.AfterFunc(StockLife, func() { p.Stock(nil, 0) })
		}
	})
}

// Stocked returns how many spares with those nodes are ready, and how many more are to come.
func (p *Pool[Cluster]) Stocked(nodes []cluster.Node) (ready, coming int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	ready = p.countSpares(func(o *order[Cluster]) bool { return o.has(nodes) && o.done })
	coming = p.countSpares(func(o *order[Cluster]) bool { return o.has(nodes) && !o.done })
	if slices.EqualFunc(nodes, p.stock.nodes, cluster.Node.Same) {
		due := p.stock.due
		if p.options.Room != nil {
			due = min(due, max(p.options.Room()-len(p.spares), 0))
		}
		coming += due
	}
	return ready, coming
}

// Spare returns a spare with those nodes if one is ready, and waits for none. It is then no longer the pool's to count.
func (p *Pool[Cluster]) Spare(nodes []cluster.Node) (spare Cluster, ok bool) {
	p.update(func() {
		p.warming = true
		p.rest()
		for _, stocked := range []bool{true, false} {
			if i := slices.IndexFunc(p.spares, func(o *order[Cluster]) bool { return o.done && o.stocked == stocked && o.has(nodes) }); i >= 0 {
				spare, ok = p.spares[i].cluster, true
				p.spares, p.count = slices.Delete(p.spares, i, i+1), p.count-1
				return
			}
		}
		// One that it was meant for has started without it.
		if slices.EqualFunc(nodes, p.stock.nodes, cluster.Node.Same) {
			p.stock.due = max(p.stock.due-1, 0)
		}
	})
	return spare, ok
}
