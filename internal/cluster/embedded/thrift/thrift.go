// Package thrift sets the Go runtime up for a control plane, of which a class has many to each core and most are idle.
package thrift

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// Begin is for the start, which makes much garbage. Collecting that eagerly would slow every Start.
func Begin() {
	runtime.GOMAXPROCS(2)
	debug.SetGCPercent(150)
}

// slack is how late a timer may be, so that one waking serves many. Requests and watches wait for no timer.
const slack = 50 * time.Millisecond

// Keep is for the time after the start. It gives memory back to the system after each spell of work, until ctx ends.
func Keep(ctx context.Context) {
	const look, quiet, worthwhile = 2 * time.Second, 1 << 20, 8 << 20
	if !pause.For(ctx, look) {
		return
	}
	debug.SetGCPercent(60)
	// A second thread would only be woken to find no work. It would also sleep for microseconds, which slack must not stretch.
	runtime.GOMAXPROCS(1)
	allowSlack(slack)
	var trimmed uint64
	for before := allocated(); pause.For(ctx, look); {
		now := allocated()
		if now-before < quiet && now-trimmed > worthwhile {
			debug.FreeOSMemory()
			trimmed = now
		}
		before = now
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
