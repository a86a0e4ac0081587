package drive

import (
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// Process is a live process.
type Process struct {
	PID, Parent int
	Command     string
}

// Processes lists the machine's live processes.
func Processes(ctx context.Context) (all []Process, err error) {
	table, err := exec.CommandContext(ctx, "ps", "-A", "-ww", "-o", "pid=,ppid=,state=,args=").Output()
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 3 && !strings.HasPrefix(fields[2], "Z") {
			pid, _ := strconv.Atoi(fields[0])
			parent, _ := strconv.Atoi(fields[1])
			all = append(all, Process{PID: pid, Parent: parent, Command: strings.Join(fields[3:], " ")})
		}
	}
	return all, err
}

// Family returns the process with that id, and all that descend from it.
func Family(ctx context.Context, pid int) ([]Process, error) {
	all, err := Processes(ctx)
	family := slices.DeleteFunc(slices.Clone(all), func(p Process) bool { return p.PID != pid })
	for i := 0; i < len(family); i++ {
		for _, p := range all {
			if p.Parent == family[i].PID {
				family = append(family, p)
			}
		}
	}
	return family, err
}
