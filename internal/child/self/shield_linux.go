package self

import "golang.org/x/sys/unix"

// Shield keeps the learner's programs from tracing this process, or reaching its files and environment through /proc.
func Shield() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }
