package attempt

import (
	"sync"
	"time"
)

// streak notices when something has happened most times within streakSpan.
type streak struct {
	most int

	mu    sync.Mutex
	times []time.Time
}

const streakSpan = 10 * time.Minute

func (s *streak) add() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.times = append(s.times[max(len(s.times)+1-s.most, 0):], time.Now())
}

// wait is how long until it may happen again, or 0.
func (s *streak) wait() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.times) < s.most {
		return 0
	}
	return max(time.Until(s.times[0].Add(streakSpan)), 0)
}

func (s *streak) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.times = nil
}
