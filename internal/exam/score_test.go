package exam

import (
	"testing"

	"github.com/kubedrome/kubedrome/internal/store"
)

func TestAScoreIsExactAndBlamesNoLearnerForOurFaults(t *testing.T) {
	checked := func(weight, earned, points int) store.Task {
		return store.Task{Outcome: store.Checked, Weight: weight, Earned: earned, Points: points}
	}
	other := func(weight int, outcome store.Outcome) store.Task {
		return store.Task{Outcome: outcome, Weight: weight}
	}
	for name, c := range map[string]struct {
		tasks   []store.Task
		percent int
		verdict Verdict
	}{
		"thirds that add up to the pass mark": {[]store.Task{checked(34, 2, 3), checked(34, 2, 3), checked(31, 2, 3), checked(1, 0, 1)}, 66, Passed},
		"just under it":                       {[]store.Task{checked(65, 1, 1), checked(1, 9, 10), checked(34, 0, 1)}, 65, Failed},
		"unchecked work that could pass":      {[]store.Task{checked(60, 1, 1), other(6, store.Unchecked), checked(34, 0, 1)}, 60, Undecided},
		"unchecked work that could not":       {[]store.Task{checked(60, 1, 1), other(5, store.Unchecked), checked(35, 0, 1)}, 60, Failed},
		"a pass whatever is unchecked":        {[]store.Task{checked(70, 1, 1), other(30, store.Unchecked)}, 70, Passed},
		"a task that was never set up":        {[]store.Task{checked(40, 1, 1), checked(10, 0, 1), other(50, store.Void)}, 80, Passed},
		"no task that was":                    {[]store.Task{other(100, store.Void)}, 0, Undecided},
	} {
		if score := ScoreOf(c.tasks...); score.Percent() != c.percent || score.Verdict() != c.verdict {
			t.Errorf("%s: %d%%, %s; want %d%%, %s", name, score.Percent(), score.Verdict(), c.percent, c.verdict)
		}
	}
}
