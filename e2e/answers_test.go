package e2e

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// verdict is the documented output of "mission try --json".
type verdict struct {
	Passed bool `json:"passed"`
	Score  int  `json:"score"`
	Checks []struct {
		ID       string `json:"id"`
		Title    string `json:"title"`
		Status   string `json:"status"`
		Observed string `json:"observed"`
	} `json:"checks"`
}

// wantVerdict plays an answer, and wants just the checks that it names to fail.
func wantVerdict(t *testing.T, env []string, id string, seed int64, answer mission.Answer) {
	t.Helper()
	got := run(t, command(t, env, "mission", "try", id, "--json", "--seed", strconv.FormatInt(seed, 10), "--script", script(t, answer.Run)))
	var v verdict
	if err := json.Unmarshal([]byte(got.stdout), &v); err != nil {
		t.Fatalf("no verdict (%v): %+v", err, got)
	}
	var failed []string
	for _, c := range v.Checks {
		if c.Status != "met" {
			failed = append(failed, c.ID)
		}
		if c.Status == "unknown" || c.Title == "" || c.Observed == "" {
			t.Errorf("%s is %s, and says %q", c.ID, c.Status, c.Observed)
		}
	}
	wantStatus := 1
	if answer.Passes {
		wantStatus = 0
	}
	if got.status != wantStatus || v.Passed != answer.Passes || (v.Score == 100) != answer.Passes ||
		!slices.Equal(slices.Sorted(slices.Values(failed)), slices.Sorted(slices.Values(answer.Fails))) {
		t.Errorf("%v failed, with status %d; want %v\n%s%s", failed, got.status, answer.Fails, got.stderr, got.stdout)
	}
	for _, c := range v.Checks {
		t.Logf("%s %s: %s", c.Status, c.ID, c.Observed)
	}
}

// eachMission tests the graded missions that can run with env, which is nil on embedded.
func eachMission(t *testing.T, env []string, test func(*testing.T, []string, mission.Entry)) {
	t.Helper()
	for _, entry := range builtIn(t).Entries {
		if entry.Graded() && (env != nil || len(entry.Needs) == 0) {
			t.Run(entry.ID, func(t *testing.T) {
				t.Parallel()
				test(t, env, entry)
			})
		}
	}
}

func TestEveryAnswerGetsItsVerdict(t *testing.T) {
	t.Parallel()
	eachMission(t, nil, everyAnswerGetsItsVerdict)
}

func TestARetakeIsSolvedWithItsOwnValues(t *testing.T) {
	t.Parallel()
	eachMission(t, nil, aRetakeIsSolved)
}

func TestAnUntouchedClusterScoresNothingFromTheStart(t *testing.T) {
	t.Parallel()
	eachMission(t, nil, untouchedScoresNothing)
}

func everyAnswerGetsItsVerdict(t *testing.T, env []string, entry mission.Entry) {
	for _, answer := range entry.Answers {
		t.Run(answer.Name, func(t *testing.T) {
			t.Parallel()
			wantVerdict(t, env, entry.ID, 0, answer)
		})
	}
}

func aRetakeIsSolved(t *testing.T, env []string, entry mission.Entry) {
	for seed := range int64(100) {
		retake, err := entry.Source.Draw(seed)
		check(t, err)
		if retake.Brief != entry.Brief {
			wantVerdict(t, env, entry.ID, seed, retake.Answers[0])
			return
		}
	}
	t.Error("no seed gives another brief")
}

func untouchedScoresNothing(t *testing.T, env []string, entry mission.Entry) {
	s := serveWith(t, env)
	s.attempt = s.post("/missions/"+entry.ID+"/start", nil).Path
	first := s.await("#status[data-ready], .check[data-status=met]")
	wantEqual(t, "the checks unmet at hand-over", first.Find(".check:not(.rule)[data-status=unmet]").Length(), len(entry.Checks))
	wantEqual(t, "the rules kept at hand-over", first.Find(".rule[data-status=met]").Length(), len(entry.Rules))

	debrief := s.submit()
	wantEqual(t, "the verdict", debrief.Words("#verdict h1"), "Not passed")
	wantEqual(t, "the score", debrief.Words("#score"), "0")
}
