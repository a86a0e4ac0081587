package cli

import (
	"fmt"
	"io"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// verdict is the output of "mission try --json".
type verdict struct {
	Passed bool `json:"passed"`
	Score  int  `json:"score"`
	// Checks has every check, and then each rule that is not kept.
	Checks []checked `json:"checks"`
}

type checked struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Status   grader.Status `json:"status"`
	Observed string        `json:"observed"`
	Rule     bool          `json:"rule,omitempty"`
}

func verdictOf(m *mission.Mission, outcome attempt.Outcome) (verdict, exitStatus) {
	report := outcome.Report
	v := verdict{Passed: report.Passed(), Score: report.Score(), Checks: []checked{}}
	for _, r := range report.Results {
		if !r.Rule || r.Status != grader.Met {
			v.Checks = append(v.Checks, checked{r.ID, r.Title, r.Status, r.Observed, r.Rule})
		}
	}
	switch {
	case !m.Graded():
		v.Passed = outcome.ScriptStatus == 0
		return v, exitStatus(outcome.ScriptStatus)
	case !report.Known():
		return v, couldNotRun
	case !v.Passed:
		return v, 1
	default:
		return v, 0
	}
}

func (v verdict) print(w io.Writer, status exitStatus) {
	for _, c := range v.Checks {
		word := string(c.Status)
		if c.Rule && c.Status == grader.Unmet {
			word = "broken"
		}
		fmt.Fprintf(w, "%-8s %s\n%-8s %s\n", word, c.Title, "", c.Observed)
	}
	switch {
	case status == couldNotRun:
		fmt.Fprintln(w, "Could not check.")
	case v.Passed:
		fmt.Fprintf(w, "Passed, with a score of %d.\n", v.Score)
	default:
		fmt.Fprintf(w, "Not passed, with a score of %d.\n", v.Score)
	}
}
