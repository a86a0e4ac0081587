// Package thrift sets the Go runtime up for a control plane, of which a class has many to each core and most are idle.
package thrift

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// How late a timer may be. With more slack one waking serves many, and requests and watches wait for no timer.
const usualSlack, restingSlack = 50 * time.Microsecond, 50 * time.Millisecond

// Hurry is for a start or a set-up, which make much garbage. Collecting that eagerly would slow every Start.
func Hurry() {
	allowSlack(usualSlack)
	runtime.GOMAXPROCS(2)
	debug.SetGCPercent(150)
}

func rest() {
	debug.SetGCPercent(60)
	// A second thread would only be woken to find no work. It would also sleep for microseconds, which slack must not stretch.
	runtime.GOMAXPROCS(1)
	allowSlack(restingSlack)
}

// Keep is for the time after the start. It hurries for a while after each call, and gives memory back to the system after each spell of work, until ctx ends.
func Keep(ctx context.Context, calls <-chan struct{}) {
	const look, quiet, worthwhile = 2 * time.Second, 1 << 20, 8 << 20
	var trimmed uint64
	for before, hurried := allocated(), true; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-calls:
			Hurry()
			hurried = true
		case <-time.After(look):
			if hurried {
				rest()
			}
			now := allocated()
			if now-before < quiet && now-trimmed > worthwhile {
				debug.FreeOSMemory()
				trimmed = now
			}
			before, hurried = now, false
		}
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
