package classroom

import (
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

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
		own := attempts[person.ID]
		for _, assignment := range r.assignments {
			if !slices.ContainsFunc(own, func(a store.Summary) bool { return a.MissionID == assignment.MissionID }) {
				own = append(own, store.Summary{MissionID: assignment.MissionID, State: notStarted})
			}
		}
		for _, a := range own {
			assignment, _ := assignmentOf(r.assignments, a.MissionID)
			result := AttemptResult{Learner: person.Name, Username: person.Username, Mission: a.MissionID, Title: r.title(a.MissionID), Due: assignment.Due.UTC(),
				Attempt: a.ID, State: a.State, Score: a.Score, Late: Late(a, assignment.Due), Started: a.Ready.UTC(), Ended: a.Ended.UTC(), Resets: a.Resets, SawSolution: a.SawSolution}
			if result.Checks, err = c.checkResults(ctx, a); err != nil {
				return Results{}, err
			}
			results.Attempts = append(results.Attempts, result)
		}
	}
	return results, nil
}

func (c *Class) checkResults(ctx context.Context, a store.Summary) ([]CheckResult, error) {
	checks, hall := []CheckResult{}, c.by.school.Hall
	if a.ID == 0 {
		return checks, nil
	}
	entry, err := hall.Draw(ctx, a.Version, a.Seed)
	if err != nil {
		return nil, err
	}
	report, err := hall.Report(ctx, a.ID, entry.Mission)
	if err != nil {
		return nil, err
	}
	hints, err := c.store.Hints(ctx, a.ID)
	for _, r := range report.Results {
		checks = append(checks, CheckResult{r.ID, r.Title, r.Rule, r.Points, r.Status, hints[r.ID], r.Observed})
	}
	return checks, err
}

// WriteCSV writes a row for each check, or one for an attempt that has none.
func (r Results) WriteCSV(w io.Writer) error {
	header := []string{"learner", "username", "mission", "title", "due_utc", "attempt", "state", "score", "late", "started_utc", "ended_utc", "resets", "saw_solution",
		"check", "check_title", "rule", "points", "status", "hints", "observed"}
	rows := [][]string{header}
	for _, a := range r.Attempts {
		row := []string{text(a.Learner), text(a.Username), text(a.Mission), text(a.Title), date(a.Due), "", string(a.State)}
		if a.Attempt != 0 {
			row[5] = strconv.FormatInt(int64(a.Attempt), 10)
			row = append(row, strconv.Itoa(a.Score), truth(a.Late), date(a.Started), date(a.Ended), strconv.Itoa(a.Resets), truth(a.SawSolution))
		}
		if len(a.Checks) == 0 {
			rows = append(rows, row)
		}
		for _, c := range a.Checks {
			rows = append(rows, append(slices.Clip(row), text(c.ID), text(c.Title), truth(c.Rule), strconv.Itoa(c.Points), string(c.Status), strconv.Itoa(c.Hints), text(c.Observed)))
		}
	}
	return writeCSV(w, rows)
}

// writeCSV fills each row out to the length of the first.
func writeCSV(w io.Writer, rows [][]string) error {
	// Without the mark, Excel reads UTF-8 as the system's own encoding.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, len(rows[0])-len(row))...)
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(rows)
}

// text puts an apostrophe wherever a spreadsheet could begin a formula: at the start, and after
// each character that some locale or setting takes for the end of a cell.
func text(words string) string {
	var out strings.Builder
	atStart := true
	for _, r := range words {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		atStart = strings.ContainsRune(";\t\r\n", r) || atStart && (r == '"' || unicode.IsSpace(r) || !unicode.IsGraphic(r))
	}
	return out.String()
}

func truth(b bool) string { return strings.ToUpper(strconv.FormatBool(b)) }

// date is in the form that spreadsheets read as one.
func date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateTime)
}
