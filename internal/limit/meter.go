package limit

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

// Table is the machine's processes at one moment. It has only what no process can hide.
type Table struct {
	at       time.Time
	stats    map[int]procfs.ProcStat
	children map[int][]int
}

// ReadTable reads it.
func ReadTable() (*Table, error) {
	all, err := procfs.AllProcs()
	t := &Table{at: time.Now(), stats: map[int]procfs.ProcStat{}, children: map[int][]int{}}
	for _, p := range all {
		if stat, err := p.Stat(); err == nil {
			t.stats[p.PID], t.children[stat.PPID] = stat, append(t.children[stat.PPID], p.PID)
		}
	}
	return t, err
}

// family is whole for a jail, whose first process adopts every orphan.
func (t *Table) family(pid int) (family []procfs.ProcStat) {
	if stat, ok := t.stats[pid]; ok {
		family = append(family, stat)
	}
	// The table is read over a span of time, in which ids can be reused and so make a ring.
	for i := 0; i < len(family) && len(family) <= len(t.stats); i++ {
		for _, child := range t.children[family[i].PID] {
			family = append(family, t.stats[child])
		}
	}
	return family
}

// Resource names what there was too much of.
type Resource string

// The resources.
const (
	Memory    Resource = "memory"
	Processes Resource = "processes"
	CPU       Resource = "cpu"
	Terminals Resource = "terminals"
	Disk      Resource = "disk"
)

// Excess is a limit that was passed. Words follow "it".
type Excess struct {
	Of    Resource
	Words string
}

// OfMemory is the excess of that limit.
func (l Limits) OfMemory() *Excess {
	return &Excess{Memory, "used over " + Size(l.Memory) + " of memory"}
}

const (
	// mostTerminals leaves some for others, since the kernel has about 4,000 for all.
	mostTerminals = 64
	// yieldAfter is the debt from which a shell's busy processes run only when no one else wants the CPU.
	yieldAfter = 2 * time.Second
)

// Meter follows one jail from look to look.
type Meter struct {
	Limits Limits
	// Shell says that the learner chooses what runs there.
	Shell bool
	// Unlinked is how much a shell may hold in files that no folder shows.
	Unlinked int64
	// Busy says that it has used the CPU since the look before.
	Busy bool

	pid   int
	at    time.Time
	spent time.Duration
	// debt is the CPU time that was used beyond the share.
	debt time.Duration
}

// Look measures the process with that id and all that descend from it, and returns nil if they are within their limits.
func (m *Meter) Look(table *Table, pid int) *Excess {
	family := table.family(pid)
	if len(family) == 0 {
		return nil
	}
	var tasks int
	var resident int64
	var spent time.Duration
	for _, p := range family {
		tasks, resident = tasks+p.NumThreads, resident+int64(p.ResidentMemory())
		p.UTime += uint(p.CUTime + p.CSTime)
		spent += time.Duration(p.CPUTime() * float64(time.Second))
	}
	if pid != m.pid {
		m.pid, m.at, m.spent, m.debt = pid, table.at, spent, 0
	}
	m.Busy = spent != m.spent
	m.debt = max(m.debt+max(spent-m.spent, 0)-time.Duration(m.Limits.Share*float64(table.at.Sub(m.at))), 0)
	m.at, m.spent = table.at, spent

	switch l := m.Limits; {
	case tasks > l.Tasks:
		return &Excess{Processes, fmt.Sprintf("ran over %d processes and threads", l.Tasks)}
	case resident > l.Memory && private(family) > l.Memory:
		return l.OfMemory()
	case m.debt > l.Burst:
		return &Excess{CPU, fmt.Sprintf("kept the CPU busy for %v beyond its share%s", l.Burst, m.culprit(family))}
	case !m.Shell:
	case m.Busy && terminals(family) > mostTerminals:
		return &Excess{Terminals, fmt.Sprintf("opened over %d terminals", mostTerminals)}
	case m.Busy && unlinked(family) > m.Unlinked:
		return &Excess{Disk, "held over " + Size(m.Unlinked) + " of deleted files open"}
	case m.debt > yieldAfter:
		yield(family)
	}
	return nil
}

func (m *Meter) culprit(family []procfs.ProcStat) string {
	busiest := slices.MaxFunc(family, func(a, b procfs.ProcStat) int { return cmp.Compare(a.CPUTime(), b.CPUTime()) })
	switch {
	case !m.Shell || busiest.CPUTime() < m.Limits.Burst.Seconds()/10:
		return ""
	case busiest.Session == family[0].Session:
		return ", mostly with output to the terminal"
	default:
		return fmt.Sprintf(", mostly in %q", busiest.Comm)
	}
}

// private leaves out the pages of programs, which all sandboxes share.
func private(family []procfs.ProcStat) (bytes int64) {
	for _, stat := range family {
		if p, err := procfs.NewProc(stat.PID); err == nil {
			status, _ := p.NewStatus() // One that has ended holds nothing.
			bytes += int64(status.RssAnon + status.RssShmem + status.VmSwap + status.VmPTE)
		}
	}
	return bytes
}

// terminals looks through the jail's first process, which is the last in the session of its launcher.
func terminals(family []procfs.ProcStat) int {
	first := family[0]
	for _, p := range family {
		if p.Session == first.Session {
			first = p
		}
	}
	entries, _ := os.ReadDir(fmt.Sprintf("/proc/%d/root/dev/pts", first.PID)) // It may have ended.
	return len(entries)
}

func unlinked(family []procfs.ProcStat) (bytes int64) {
	blocks := map[uint64]int64{}
	for _, p := range family {
		descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.PID)) // The pattern is sound.
		for _, path := range descriptors {
			var stat unix.Stat_t
			if unix.Stat(path, &stat) == nil && stat.Nlink == 0 {
				blocks[stat.Ino] = max(blocks[stat.Ino], stat.Blocks)
			}
		}
	}
	for _, n := range blocks {
		bytes += 512 * n
	}
	return bytes
}

// yield spares the leaders of sessions, which are the shells themselves: a priority cannot be raised again.
func yield(family []procfs.ProcStat) {
	for _, p := range family {
		if p.State == "R" && p.PID != p.Session && p.Session != family[0].Session {
			_ = unix.Setpriority(unix.PRIO_PROCESS, p.PID, 19) // It may have ended.
		}
	}
}
