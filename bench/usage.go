package main

import (
	"context"
	"io/fs"
	"path/filepath"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// cost is what some processes have taken.
type cost struct {
	// cpu is to the nanosecond. ended is that of their children that have, in the kernel's ticks.
	cpu, ended time.Duration
	// privateMiB is RssAnon.
	privateMiB float64
	processes  int
}

// usage is the server's own process, and all that it has started.
type usage struct{ server, sandboxes cost }

func usageOf(ctx context.Context, server int) (u usage, err error) {
	family, err := drive.Family(ctx, server)
	for _, member := range family {
		if member.PID == server {
			u.server.add(member.PID)
		} else {
			u.sandboxes.add(member.PID)
		}
	}
	return u, err
}

// add leaves out a process that has ended meanwhile.
func (c *cost) add(pid int) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return
	}
	stat, _ := process.Stat()
	status, _ := process.NewStatus()
	threads, _ := procfs.AllThreads(pid)
	for _, thread := range threads {
		times, _ := thread.Schedstat()
		c.cpu += time.Duration(times.RunningNanoseconds)
	}
	c.ended += time.Duration(stat.CUTime+stat.CSTime) * 10 * time.Millisecond
	c.privateMiB += float64(status.RssAnon) / (1 << 20)
	c.processes++
}

// idleness is in percent of a core.
type idleness struct {
	server, sandboxes float64
	last              usage
}

// idle rests and then watches for as long as the peer does.
func idle(ctx context.Context, server int) (idleness, error) {
	const rest, watch = 10 * time.Second, 20 * time.Second
	pause.For(ctx, rest)
	first, err := usageOf(ctx, server)
	if err != nil {
		return idleness{}, err
	}
	pause.For(ctx, watch)
	last, err := usageOf(ctx, server)
	percent := func(from, to cost) float64 { return 100 * float64(to.cpu-from.cpu) / float64(watch) }
	return idleness{percent(first.server, last.server), percent(first.sandboxes, last.sandboxes), last}, err
}

// diskMB counts blocks, as du does.
func diskMB(dir string) (mb float64, err error) {
	err = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			mb += float64(info.Sys().(*syscall.Stat_t).Blocks) * 512 / 1e6
		}
		return err
	})
	return mb, err
}
