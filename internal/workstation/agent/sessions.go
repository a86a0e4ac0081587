package agent

import (
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// sessions are the process sessions of the learner's shells. A shell's jobs can
// outlive it, and without a jail nothing else would end them.
type sessions struct {
	mu  sync.Mutex
	ids map[int]bool
}

// start calls begin, which starts the shell as the leader of a session.
func (s *sessions) start(shell *exec.Cmd, begin func() error, exited <-chan struct{}) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := begin(); err != nil {
		return err
	}
	leader := shell.Process.Pid
	if s.ids == nil {
		s.ids = map[int]bool{}
	}
	s.ids[leader] = true
	go func() {
		// Once the session is empty its number may become a stranger's.
		for <-exited; signalSessions([]int{leader}, 0); {
			time.Sleep(time.Second)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.ids, leader)
	}()
	return nil
}

// reap clears away the orphans that end, as a jail's first process must. A leader's status is for whoever started it.
func (s *sessions) reap() {
	ended := make(chan os.Signal, 1)
	signal.Notify(ended, syscall.SIGCHLD)
	for range ended {
		s.mu.Lock()
		for _, pid := range processes() {
			if !s.ids[pid] {
				_, _ = syscall.Wait4(pid, nil, syscall.WNOHANG, nil) // Most are not ours, or still run.
			}
		}
		s.mu.Unlock()
	}
}

// end hangs up before it kills, so that vim keeps unsaved text in its swap file.
func (s *sessions) end() {
	s.mu.Lock()
	defer s.mu.Unlock()
	ids := slices.Collect(maps.Keys(s.ids))
	signalSessions(ids, syscall.SIGHUP)
	for deadline := time.Now().Add(500 * time.Millisecond); signalSessions(ids, 0) && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	signalSessions(ids, syscall.SIGKILL)
}

func signalSessions(ids []int, with syscall.Signal) (found bool) {
	for _, pid := range processes() {
		if session, err := unix.Getsid(pid); err == nil && slices.Contains(ids, session) {
			found = syscall.Kill(pid, with) == nil || found
		}
	}
	return found
}
