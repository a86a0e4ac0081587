package exam

import (
	"cmp"
	"slices"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// The methods in this file need the lock.

// needs reports whether the learner is at the host's task, or logged in to it.
func (s *Sitting) needs(h *host) bool { return h.logins > 0 || h.id.Number == s.record.Current }

// slowToSetUp is true of one that has add-ons to install, or programs such as helm to run.
func (h *host) slowToSetUp() bool {
	return len(h.entry.AddOns) > 0 || slices.ContainsFunc(h.entry.Setup, func(a mission.Action) bool { return a.Shell != "" })
}

// wanted returns the hosts that should be awake, the most urgent first. One of them may be ahead, and need the office's turn for that.
func (s *Sitting) wanted() (wanted []*host, ahead *host) {
	places := s.room
	// want adds those that pass and fit, from the current task round.
	want := func(passes func(*host) bool) {
		for i := range s.hosts {
			h := s.hosts[(s.record.Current-1+i)%len(s.hosts)]
			if (places > 0 || h.realNodes) && h.failures < mostFailures && !slices.Contains(wanted, h) && passes(h) {
				wanted, places = append(wanted, h), places-count(!h.realNodes)
			}
		}
	}
	want(func(h *host) bool { return h.logins > 0 || h.realNodes })
	want(s.needs)

	// Two cores carry two starts. So only one goes on that the learner does not wait for, and none begins while they wait.
	waiting := slices.ContainsFunc(wanted, func(h *host) bool { return h.stage != awake && !h.realNodes })
	busy := s.record.Ready.IsZero()
	early := func(passes func(*host) bool) (chosen *host) {
		want(func(h *host) bool {
			if !busy && h.stage != awake && passes(h) {
				busy, chosen = true, h
			}
			return h == chosen
		})
		return chosen
	}
	isNext := func(h *host) bool { return h.id.Number == s.record.Current+1 }
	isNew := func(h *host) bool { return !s.task(h).HasCluster }
	early(func(h *host) bool { return h.stage == rising })
	busy = busy || waiting
	early(func(h *host) bool { return isNext(h) && isNew(h) })
	if !s.office.ahead.Load() {
		// The slow go first, since the learner could turn to any.
		ahead = cmp.Or(early(func(h *host) bool { return isNew(h) && h.slowToSetUp() }), early(isNew))
	}
	early(isNext)
	want(func(h *host) bool { return h.stage == awake && isNext(h) })
	want(func(h *host) bool { return h.stage == awake })
	return wanted, ahead
}
