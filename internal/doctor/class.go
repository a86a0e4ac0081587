package doctor

import (
	"context"
	"fmt"
	"runtime"

	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// examineLimits says which are in force.
func examineLimits(ctx context.Context, o Options) []Finding {
	if o.Policy == nil {
		return []Finding{{OK, "limits", "none in solo mode; \"doctor --mode class\" shows a class's", ""}}
	}
	p := o.Policy
	keeper := Finding{Warning, "limits", "", "For the kernel to hold them, run it as a service with Delegate=yes, or under: systemd-run --user --scope -p Delegate=yes"}
	if cgroups, err := limit.FindCgroups(); o.NoCgroups {
		keeper.Level, keeper.Seen = OK, "kept by rlimits and a watchdog, and with --no-cgroups by no cgroups"
	} else if err != nil {
		keeper.Seen = fmt.Sprintf("kept by rlimits and a watchdog, and by no cgroups: %v", err)
	} else {
		keeper.Level, keeper.Seen = OK, fmt.Sprintf("kept by cgroups (version %d), rlimits and a watchdog", cgroups.Version)
	}
	seats, memory, err := limit.Capacity(ctx)
	capacity := Finding{OK, "capacity", fmt.Sprintf("%s at once in %s of memory and on %s; more wait in line",
		prose.Count(seats, "learner"), limit.Size(memory), prose.Count(runtime.GOMAXPROCS(0), "core")), "Give --capacity."}
	if o.Capacity > 0 {
		capacity.Seen = fmt.Sprintf("%s at once, by --capacity; the machine would hold %d", prose.Count(o.Capacity, "learner"), seats)
	} else if err != nil {
		capacity.Level, capacity.Seen = Problem, err.Error()
	}
	return []Finding{
		keeper,
		{OK, "shell", p.Shell.String(), ""},
		{OK, "files", fmt.Sprintf("%s of home folder, %s a file, %s of /tmp; %s of disk is kept for the database",
			limit.Size(p.Home), limit.Size(p.Shell.FileSize), limit.Size(p.Scratch), limit.Size(limit.ReserveSize)), ""},
		{OK, "cluster", fmt.Sprintf("%d pods, %s of etcd, %s", p.Pods, limit.Size(p.Etcd), p.Cluster), ""},
		capacity,
	}
}
