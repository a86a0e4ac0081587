package thrift

import (
	"time"

	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"
)

// allowSlack lets the kernel fire the process's timers up to that late. The setting is each thread's own, and a new thread inherits it.
func allowSlack(slack time.Duration) {
	_, _, _ = psx.Syscall3(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(slack), 0) // Where it is refused, timers stay exact.
}
