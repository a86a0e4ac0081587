package attempt

import (
	"slices"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

func TestAMissionComesBackUntilItIsPassedUnaidedAfterTheWait(t *testing.T) {
	hour := func(n int) time.Time { return time.Unix(int64(n)*3600, 0) }
	at := func(n int, state store.State, hints int, solution bool) store.Summary {
		return store.Summary{State: state, Hints: hints, SawSolution: solution, Started: hour(n), Ended: hour(n)}
	}
	passed, failed := func(n int) store.Summary { return at(n, store.Passed, 0, false) }, at(1, store.Failed, 0, false)
	for name, c := range map[string]struct {
		attempts []store.Summary
		review   time.Time
		mastered bool
	}{
		"unaided":                        {[]store.Summary{passed(1)}, time.Time{}, true},
		"failed":                         {[]store.Summary{failed}, hour(21), false},
		"with hints":                     {[]store.Summary{at(1, store.Passed, 2, false)}, hour(69), false},
		"with the solution":              {[]store.Summary{at(1, store.Passed, 0, true)}, hour(21), false},
		"straight after the debrief":     {[]store.Summary{failed, passed(2)}, hour(21), false},
		"after the wait":                 {[]store.Summary{failed, passed(2), passed(21)}, time.Time{}, true},
		"after a look and leaving":       {[]store.Summary{at(1, store.Left, 0, true), passed(2)}, hour(21), false},
		"left, which is no review":       {[]store.Summary{failed, at(30, store.Left, 0, false)}, hour(21), false},
		"failed once it was mastered":    {[]store.Summary{passed(0), failed}, hour(21), false},
		"still open, with hints so far ": {[]store.Summary{passed(0), at(1, store.Opened, 1, true)}, time.Time{}, true},
	} {
		var p Progress
		for _, a := range c.attempts {
			p = p.after(a)
		}
		if !p.Review.Equal(c.review) || p.Mastered() != c.mastered {
			t.Errorf("%s: review at %v, mastered %v; want %v, %v", name, p.Review, p.Mastered(), c.review, c.mastered)
		}
	}
}

func TestTheTimelineTellsOnlyOfRealTurns(t *testing.T) {
	m := &mission.Mission{Checks: []mission.Check{{ID: "c", Title: "C"}}, Rules: []mission.Check{{ID: "r", Title: "R", Rule: true}}}
	turn := func(id, status string) store.Moment { return store.Moment{Kind: store.Turn, Subject: id, Text: status} }
	var got []string
	for _, entry := range tell(m, time.Time{}, []store.Moment{
		{Kind: store.HandedOver}, turn("c", "unmet"), turn("r", "met"),
		turn("c", "met"), turn("c", "unknown"), turn("r", "unknown"), turn("c", "met"), turn("r", "unmet"), turn("r", "met"), turn("c", "unmet"), turn("c", "met"),
		{Kind: store.HandedOver}, turn("c", "unmet"), turn("r", "met"), turn("c", "met"),
	}).Entries {
		got = append(got, entry.Words)
	}
	want := []string{"The cluster was ready", "Met: C", "Rule broken: R", "Rule kept again: R", "No longer met: C", "Met: C", "The cluster was reset", "Met: C"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
