package limit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

const cgroupRoot = "/sys/fs/cgroup"

var controllers = []string{"cpu", "memory", "pids"}

// Cgroups makes groups below this process's own. A nil one makes none.
type Cgroups struct {
	Version int
	// own has the folder of our group for each controller. In version 2 they are all one.
	own map[string]string
}

// FindCgroups returns why they are not ours to use, if they are not. It changes nothing.
func FindCgroups() (*Cgroups, error) {
	self, err := procfs.Self()
	if err != nil {
		return nil, err
	}
	memberships, err := self.Cgroups()
	if err != nil {
		return nil, err
	}
	c := &Cgroups{Version: 1, own: map[string]string{}}
	if words(cgroupRoot, "cgroup.controllers") != nil {
		c.Version = 2
	}
	for _, controller := range controllers {
		for _, m := range memberships {
			if c.Version == 1 && slices.Contains(m.Controllers, controller) {
				c.own[controller] = filepath.Join(cgroupRoot, controller, m.Path)
			} else if dir := filepath.Join(cgroupRoot, m.Path); c.Version == 2 && m.HierarchyID == 0 && slices.Contains(words(dir, "cgroup.controllers"), controller) {
				c.own[controller] = dir
			}
		}
		if unix.Access(c.own[controller], unix.W_OK) != nil {
			return nil, fmt.Errorf("the %s controller is not delegated to this process", controller)
		}
	}
	// Only the machine's root group, which has no type, may hold both processes and limited groups.
	if own := c.own["memory"]; c.Version == 2 && words(own, "cgroup.type") != nil && len(words(own, "cgroup.procs")) > 1 {
		return nil, errors.New("other programs share this process's cgroup")
	}
	return c, nil
}

// Enable lets groups be made. In version 2, this process first moves to one of its own.
func (c *Cgroups) Enable() error {
	if c.Version == 1 {
		return nil
	}
	own := c.own["memory"]
	server, moves := filepath.Join(own, "kubedrome-server"), words(own, "cgroup.type") != nil
	if moves {
		if err := errors.Join(os.MkdirAll(server, 0o755), set(server, "cgroup.procs", strconv.Itoa(os.Getpid()))); err != nil {
			return err
		}
	}
	if err := set(own, "cgroup.subtree_control", "+"+strings.Join(controllers, " +")); err != nil || !moves {
		return err
	}
	// It works for all the sandboxes, each of which weighs 100.
	return set(server, "cpu.weight", "2000")
}

func (c *Cgroups) dir(controller, key string) string {
	return filepath.Join(c.own[controller], fmt.Sprintf("kubedrome-%.8x", sha256.Sum256([]byte(key))))
}

// Make returns the files to which a process writes its id, to join the group with that key.
func (c *Cgroups) Make(key string, l Limits, priority Priority) (joins []string, err error) {
	if c == nil {
		return nil, nil
	}
	// A spare has its group already, and is to go on yielding.
	if _, err := os.Stat(c.dir("cpu", key)); err != nil {
		if err := c.Prioritize(key, priority); err != nil {
			return nil, err
		}
	}
	for _, controller := range controllers {
		if err := os.MkdirAll(c.dir(controller, key), 0o755); err != nil {
			return nil, err
		}
		joins = append(joins, filepath.Join(c.dir(controller, key), "cgroup.procs"))
	}
	memory, most := c.dir("memory", key), strconv.FormatInt(l.Memory, 10)
	limit, swapLimit, swap := "memory.max", "memory.swap.max", "0"
	if c.Version == 1 {
		limit, swapLimit, swap = "memory.limit_in_bytes", "memory.memsw.limit_in_bytes", most
	}
	if err := errors.Join(set(memory, limit, most), set(c.dir("pids", key), "pids.max", strconv.Itoa(2*l.Tasks))); err != nil {
		return nil, err
	}
	// A kernel that does not count swap has no such file.
	if err := set(memory, swapLimit, swap); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return slices.Compact(joins), nil
}

// Priority is a group's weight for the CPU. In version 1 each of the server's threads weighs 1,024, and works for all the sandboxes.
type Priority int

// An Idle group runs only when no other wants the CPU. A learner waits on an Interactive one.
const (
	Idle        Priority = 2
	Ordinary    Priority = 100
	Interactive Priority = 300
)

// Prioritize sets the priority of the group with that key.
func (c *Cgroups) Prioritize(key string, priority Priority) error {
	if c == nil {
		return nil
	}
	dir, file, idle := c.dir("cpu", key), "cpu.weight", "0"
	if c.Version == 1 {
		file = "cpu.shares"
	}
	if priority == Idle {
		idle = "1"
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// The least weight still finishes its slice when another wakes. An idle group, which Linux has from 5.15, makes way at once and takes no weight.
	if err := set(dir, "cpu.idle", idle); err == nil && priority == Idle || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return set(dir, file, strconv.Itoa(int(priority)))
}

// Kills is how many of the group's processes the kernel has ended for want of memory.
func (c *Cgroups) Kills(key string) (kills int) {
	if c == nil {
		return 0
	}
	file := "memory.events"
	if c.Version == 1 {
		file = "memory.oom_control"
	}
	events := words(c.dir("memory", key), file)
	if i := slices.Index(events, "oom_kill"); i >= 0 {
		kills, _ = strconv.Atoi(events[i+1])
	}
	return kills
}

// Remove reports whether the group is gone. It stays while any of its processes does.
func (c *Cgroups) Remove(key string) (gone bool) {
	return c == nil || !slices.ContainsFunc(controllers, func(controller string) bool {
		return errors.Is(os.Remove(c.dir(controller, key)), unix.EBUSY)
	})
}

func set(dir, name, value string) error {
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(value)
	return errors.Join(err, file.Close())
}

// words is nil for a file that is not there.
func words(dir, name string) []string {
	text, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return nil
	}
	return strings.Fields(string(text))
}
