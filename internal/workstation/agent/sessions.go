package agent

import (
	"maps"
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

func (s *sessions) add(leader int, exited <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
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

func signalSessions(ids []int, signal syscall.Signal) (found bool) {
	for _, pid := range processes() {
		if session, err := unix.Getsid(pid); err == nil && slices.Contains(ids, session) {
			found = syscall.Kill(pid, signal) == nil || found
		}
	}
	return found
}
