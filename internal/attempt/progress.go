package attempt

import (
	"time"

	"github.com/kubedrome/kubedrome/internal/store"
)

// How long until a mission comes back. Each is some hours short of whole days, so that it is there for a sitting at the same time of day.
const (
	afterFailure = 20 * time.Hour
	afterHints   = 68 * time.Hour
)

// Progress is a learner's record on one mission.
type Progress struct {
	Submitted int
	Passed    bool
	BestScore int
	// Latest is the attempt that was submitted last.
	Latest store.AttemptID
	// Review is when the mission comes back, and Cause is why. It is zero if it does not.
	Review time.Time
	Cause  Cause
}

// Cause is why a mission comes back.
type Cause string

// Each follows "You".
const (
	Failed      Cause = "did not pass"
	SawSolution Cause = "looked at the solution"
	UsedHints   Cause = "passed with hints"
)

// Mastered reports whether the mission was passed with no help, and has no review to come.
func (p Progress) Mastered() bool { return p.Passed && p.Review.IsZero() }

// Due reports whether the mission has come back.
func (p Progress) Due(now time.Time) bool { return !p.Review.IsZero() && !p.Review.After(now) }

// after takes in one more attempt. A pass straight after the debrief shows little, so only one that begins after the wait ends the reviews.
func (p Progress) after(a store.Summary) Progress {
	if a.State.Submitted() {
		p.Submitted++
		p.Passed, p.BestScore, p.Latest = p.Passed || a.State == store.Passed, max(p.BestScore, a.Score), a.ID
	}
	switch {
	case a.State == store.Opened:
	case a.State == store.Failed:
		p.Review, p.Cause = a.Ended.Add(afterFailure), Failed
	case a.SawSolution:
		p.Review, p.Cause = a.Ended.Add(afterFailure), SawSolution
	case a.State == store.Left:
	case a.Hints > 0:
		p.Review, p.Cause = a.Ended.Add(afterHints), UsedHints
	case p.Due(a.Started):
		p.Review, p.Cause = time.Time{}, ""
	}
	return p
}
