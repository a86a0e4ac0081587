// Package limit bounds what one learner can take of a shared machine.
//
// Resource limits and a watchdog are always in force. Where cgroups are delegated, the kernel
// also holds memory and processes to their limits between the watchdog's looks, and shares the CPU evenly.
package limit

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
)

// Limits bound one process and all that it starts. The zero value bounds nothing.
type Limits struct {
	Memory int64
	// Tasks counts threads too, as the kernel does.
	Tasks int
	// FileSize is for each file that is written.
	FileSize int64
	// Share is how much of a core may be used for ever, and Burst the CPU time that may be used beyond it.
	Share float64
	Burst time.Duration
}

// Set reports whether there are any.
func (l Limits) Set() bool { return l != Limits{} }

func (l Limits) String() string {
	return fmt.Sprintf("%s of memory, %d processes and threads, and %.0f%% of a core after %v of CPU time", Size(l.Memory), l.Tasks, 100*l.Share, l.Burst)
}

// Ulimit is the options of bash's ulimit for a shell. Those that the watchdog
// also measures are above its marks, so that it sees the excess and can name it.
func (l Limits) Ulimit() string {
	if !l.Set() {
		return ""
	}
	return fmt.Sprintf("-c 0 -n 1024 -u %d -d %d -f %d", l.Tasks*3/2, 2*l.Memory>>10, l.FileSize>>10)
}

// Policy is the limits of each sandbox. The zero value has none.
type Policy struct {
	Shell, Cluster Limits
	// Home, Scratch and Etcd are the sizes of the home folder, of each of /tmp and /dev/shm, and of the cluster's database.
	Home, Scratch, Etcd int64
	Pods                int
}

// Default is several times what any built-in mission takes.
func Default() Policy {
	return Policy{
		Shell:   Limits{Memory: 512 << 20, Tasks: 256, FileSize: 64 << 20, Share: 0.25, Burst: 30 * time.Second},
		Cluster: Limits{Memory: 1 << 30, Tasks: 256, FileSize: 128 << 20, Share: 0.5, Burst: 2 * time.Minute},
		Home:    256 << 20, Scratch: 64 << 20, Etcd: 64 << 20, Pods: 500,
	}
}

// Size is as "512 MiB".
func Size(bytes int64) string { return humanize.IBytes(uint64(max(bytes, 0))) }
