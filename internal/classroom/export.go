package classroom

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Results is a class's export. docs/class.md gives its fields, which are a promise.
type Results struct {
	Class    string          `json:"class"`
	Attempts []AttemptResult `json:"attempts"`
}

// AttemptResult is one attempt, or an assignment that a learner has not begun.
type AttemptResult struct {
	Learner     string          `json:"learner"`
	Username    string          `json:"username"`
	Mission     string          `json:"mission"`
	Title       string          `json:"title"`
	Due         time.Time       `json:"due,omitzero"`
	Attempt     store.AttemptID `json:"attempt,omitzero"`
	State       store.State     `json:"state"`
	Score       int             `json:"score"`
	Late        bool            `json:"late"`
	Started     time.Time       `json:"started,omitzero"`
	Ended       time.Time       `json:"ended,omitzero"`
	Resets      int             `json:"resets"`
	SawSolution bool            `json:"saw_solution"`
	Checks      []CheckResult   `json:"checks"`
}

// CheckResult is one check or rule of an attempt.
type CheckResult struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Rule     bool          `json:"rule"`
	Points   int           `json:"points"`
	Status   grader.Status `json:"status"`
	Hints    int           `json:"hints"`
	Observed string        `json:"observed"`
}

const notStarted store.State = "not started"

// Results is by learner, and then oldest first.
func (c *Class) Results(ctx context.Context) (Results, error) {
	r, err := c.records(ctx)
	if err != nil {
		return Results{}, err
	}
	attempts := map[store.LearnerID][]store.Summary{}
	for _, a := range r.attempts {
		attempts[a.Learner] = append(attempts[a.Learner], a)
	}
	results := Results{Class: c.Name, Attempts: []AttemptResult{}}
	for _, person := range r.members {
		stored, err := c.store.ResultsOf(ctx, person.ID)
		if err != nil {
			return Results{}, err
		}
		own, byAttempt := attempts[person.ID], map[store.AttemptID][]store.PastResult{}
		for _, result := range stored {
			byAttempt[result.Attempt] = append(byAttempt[result.Attempt], result)
		}
		for _, assignment := range r.assignments {
			if !slices.ContainsFunc(own, func(a store.Summary) bool { return a.MissionID == assignment.MissionID }) {
				own = append(own, store.Summary{MissionID: assignment.MissionID, State: notStarted})
			}
		}
		for _, a := range own {
			assignment, _ := assignmentOf(r.assignments, a.MissionID)
			result := AttemptResult{Learner: person.Name, Username: person.Username, Mission: a.MissionID, Title: r.title(a.MissionID), Due: assignment.Due.UTC(),
				Attempt: a.ID, State: a.State, Score: a.Score, Late: Late(a, assignment.Due), Started: a.Ready.UTC(), Ended: a.Ended.UTC(), Resets: a.Resets, SawSolution: a.SawSolution}
			if result.Checks, err = c.checkResults(ctx, a, byAttempt[a.ID]); err != nil {
				return Results{}, err
			}
			results.Attempts = append(results.Attempts, result)
		}
	}
	return results, nil
}

func (c *Class) checkResults(ctx context.Context, a store.Summary, stored []store.PastResult) ([]CheckResult, error) {
	checks := []CheckResult{}
	if a.ID == 0 {
		return checks, nil
	}
	m, err := c.by.school.Hall.Outline(ctx, a.Version, a.Seed)
	if err != nil {
		return nil, err
	}
	results, hints := make([]store.Result, len(stored)), store.HintsUsed{}
	for i, r := range stored {
		results[i], hints[r.CheckID] = r.Result, r.Hints
	}
	for _, r := range attempt.ReportOf(m, results).Results {
		checks = append(checks, CheckResult{r.ID, r.Title, r.Rule, r.Points, r.Status, hints[r.ID], r.Observed})
	}
	return checks, nil
}

// WriteJSON has each attempt on a line of its own, and holds no more than one in memory as text.
func (r Results) WriteJSON(w io.Writer) error {
	out := bufio.NewWriter(w)
	name, _ := json.Marshal(r.Class) // A string always encodes.
	fmt.Fprintf(out, `{"class": %s, "attempts": [`, name)
	separator := "\n"
	for _, a := range r.Attempts {
		line, err := json.Marshal(a)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s%s", separator, line)
		separator = ",\n"
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}

// WriteCSV writes a row for each check, or one for an attempt that has none.
func (r Results) WriteCSV(w io.Writer) error {
	header := []string{"learner", "username", "mission", "title", "due_utc", "attempt", "state", "score", "late", "started_utc", "ended_utc", "resets", "saw_solution",
		"check", "check_title", "rule", "points", "status", "hints", "observed"}
	sheet := newSheet(w, header)
	for _, a := range r.Attempts {
		row := []string{text(a.Learner), text(a.Username), text(a.Mission), text(a.Title), date(a.Due), "", string(a.State)}
		if a.Attempt != 0 {
			row[5] = strconv.FormatInt(int64(a.Attempt), 10)
			row = append(row, strconv.Itoa(a.Score), truth(a.Late), date(a.Started), date(a.Ended), strconv.Itoa(a.Resets), truth(a.SawSolution))
		}
		if len(a.Checks) == 0 {
			sheet.add(row)
		}
		for _, c := range a.Checks {
			sheet.add(append(row, text(c.ID), text(c.Title), truth(c.Rule), strconv.Itoa(c.Points), string(c.Status), strconv.Itoa(c.Hints), text(c.Observed)))
		}
	}
	return sheet.end()
}
