package agent

import "golang.org/x/sys/unix"

func processes() (pids []int) {
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	for _, process := range all {
		// To getsid and kill, 0 means the caller.
		if process.Proc.P_pid > 0 {
			pids = append(pids, int(process.Proc.P_pid))
		}
	}
	return pids
}
