package agent

import (
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

func processes() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// shield keeps the learner's programs from tracing the agent, or reaching its lock and log through /proc.
func shield() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }
