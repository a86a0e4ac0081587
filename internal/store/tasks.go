package store

import (
	"context"
	"database/sql"
	"time"
)

// Outcome is what became of an exam's task.
type Outcome string

// Only Pending and Unchecked can change.
const (
	Pending Outcome = "pending"
	Checked Outcome = "checked"
	// Unchecked is our failure to look, and Void our failure to set the task up.
	Unchecked Outcome = "unchecked"
	Void      Outcome = "void"
)

// TaskID names a task. Its Number is from 1.
type TaskID struct {
	Exam   ExamID
	Number int
}

// Task is one mission of an exam.
type Task struct {
	TaskID
	Host, MissionID string
	Version         Digest
	Seed            int64
	Domain          string
	RealNodes       bool
	// Weight is its share of the exam, in percent.
	Weight int
	// Entered says that the learner has logged in to its host.
	Flagged, Entered bool
	Spent            time.Duration
	// Fault is why it could not be set up, or checked.
	Fault          string
	Outcome        Outcome
	Earned, Points int
	// HasCluster says that it has been set up, and its data is kept.
	HasCluster bool
}

func changeTask(id TaskID, set string, args ...any) statement {
	return statement{`UPDATE tasks SET ` + set + ` WHERE exam_id = ? AND number = ? AND outcome IN ('pending', 'unchecked')`, append(args, id.Exam, id.Number)}
}

// Flag marks a task to come back to, or takes the mark off.
func (s *Store) Flag(ctx context.Context, id TaskID, flagged bool) error {
	return s.exec(ctx, changeTask(id, `flagged = ?`, flagged))
}

// Enter records a login to its host.
func (s *Store) Enter(ctx context.Context, id TaskID) error {
	return s.exec(ctx, changeTask(id, `entered = true`))
}

// HandOverTask records that its set-up has ended.
func (s *Store) HandOverTask(ctx context.Context, id TaskID, baseline []byte) error {
	return s.exec(ctx, changeTask(id, `baseline = ?, fault = ''`, baseline))
}

// FailTask records why it could not be set up.
func (s *Store) FailTask(ctx context.Context, id TaskID, fault string) error {
	return s.exec(ctx, changeTask(id, `fault = ?`, fault))
}

// ForgetCluster records that its data is to go.
func (s *Store) ForgetCluster(ctx context.Context, id TaskID) error {
	return s.exec(ctx, changeTask(id, `baseline = NULL`))
}

// TaskBaseline returns its cluster as set-up left it.
func (s *Store) TaskBaseline(ctx context.Context, id TaskID) ([]byte, error) {
	return only(query(ctx, s.db, func(baseline *[]byte) []any { return []any{baseline} },
		`SELECT baseline FROM tasks WHERE exam_id = ? AND number = ? AND baseline IS NOT NULL`, id.Exam, id.Number))
}

// Mark records the task's Outcome, Fault, Earned, Points and HasCluster, with its results. It refuses to change a final outcome.
func (s *Store) Mark(ctx context.Context, t Task, results []Result) error {
	mark := changeTask(t.TaskID, `outcome = ?, fault = ?, earned = ?, points = ?, baseline = iif(?, baseline, NULL)`, t.Outcome, t.Fault, t.Earned, t.Points, t.HasCluster)
	all := []statement{{`DELETE FROM task_results WHERE exam_id = ? AND number = ?`, []any{t.Exam, t.Number}}}
	for _, r := range results {
		all = append(all, statement{`INSERT INTO task_results (exam_id, number, check_id, status, observed) VALUES (?, ?, ?, ?, ?)`, []any{t.Exam, t.Number, r.CheckID, r.Status, r.Observed}})
	}
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := runOnRow(ctx, tx, mark); err != nil {
			return err
		}
		return run(ctx, tx, all...)
	})
}

// TaskResults are in no particular order.
func (s *Store) TaskResults(ctx context.Context, id TaskID) ([]Result, error) {
	return query(ctx, s.db, func(r *Result) []any { return []any{&r.CheckID, &r.Status, &r.Observed} },
		`SELECT check_id, status, observed FROM task_results WHERE exam_id = ? AND number = ?`, id.Exam, id.Number)
}
