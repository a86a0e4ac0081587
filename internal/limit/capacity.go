package limit

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/prometheus/procfs"
	"github.com/shirou/gopsutil/v4/mem"
)

// A sandbox at work takes SandboxMemory, with room to spare. The server and the system are left ServerMemory.
const SandboxMemory, ServerMemory = 200 << 20, 1 << 30

// perCore is how many learners at work one core keeps up with.
const perCore = 25

// Capacity is how many sandboxes fit in the memory and on the cores of the machine, or of the container or service that we run in.
func Capacity(ctx context.Context) (sandboxes int, memory int64, err error) {
	machine, err := mem.VirtualMemoryWithContext(ctx)
	if err != nil {
		return 0, 0, err
	}
	memory = int64(machine.Total)
	self, err := procfs.Self()
	if err != nil {
		return 0, 0, err
	}
	memberships, err := self.Cgroups()
	for _, m := range memberships {
		root, name := cgroupRoot, "memory.max"
		if slices.Contains(m.Controllers, "memory") {
			root, name = filepath.Join(cgroupRoot, "memory"), "memory.limit_in_bytes"
		} else if m.HierarchyID != 0 {
			continue
		}
		for dir := filepath.Join(root, m.Path); len(dir) >= len(root); dir = filepath.Dir(dir) {
			for _, word := range words(dir, name) {
				if most, err := strconv.ParseInt(word, 10, 64); err == nil {
					memory = min(memory, most)
				}
			}
		}
	}
	return min(int(max((memory-ServerMemory)/SandboxMemory, 1)), perCore*runtime.GOMAXPROCS(0)), memory, err
}
