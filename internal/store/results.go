package store

import (
	"context"
	"database/sql"
	"time"
)

// Result is the latest outcome of one check or rule.
type Result struct {
	CheckID  string
	Status   string
	Observed string
	// Turned is when the status last changed. The store sets it.
	Turned time.Time
}

// SaveGrade records the latest grade of an open attempt.
func (s *Store) SaveGrade(ctx context.Context, id AttemptID, score int, results []Result) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := updateOpen(ctx, tx, id, `score = ?`, score); err != nil {
			return err
		}
		return saveResults(ctx, tx, id, results)
	})
}

// Advance records a new stage, with the grade that led to it.
func (s *Store) Advance(ctx context.Context, id AttemptID, stage Stage, score int, results []Result) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := updateOpen(ctx, tx, id, `step = ?, step_opening = ?, score = ?`, stage.Step, stage.Opening, score); err != nil {
			return err
		}
		return saveResults(ctx, tx, id, results)
	})
}

func saveResults(ctx context.Context, tx *sql.Tx, id AttemptID, results []Result) error {
	var turns []Moment
	for _, r := range results {
		var same bool
		if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM results WHERE attempt_id = ? AND check_id = ? AND status = ?)`,
			id, r.CheckID, r.Status).Scan(&same); err != nil {
			return err
		} else if !same {
			turns = append(turns, Moment{Kind: Turn, At: time.Now(), Subject: r.CheckID, Text: r.Status})
		}
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO results (attempt_id, check_id, status, observed, turned_at) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET status = excluded.status, observed = excluded.observed,
				turned_at = iif(status = excluded.status, turned_at, excluded.turned_at)`,
			id, r.CheckID, r.Status, r.Observed, now()); err != nil {
			return err
		}
	}
	return addMoments(ctx, tx, id, turns...)
}

// Results returns an attempt's results, in no particular order.
func (s *Store) Results(ctx context.Context, id AttemptID) ([]Result, error) {
	return query(ctx, s.db, func(r *Result) []any { return []any{&r.CheckID, &r.Status, &r.Observed, millis{&r.Turned}} },
		`SELECT check_id, status, observed, turned_at FROM results WHERE attempt_id = ?`, id)
}

// PastResult is a result with its attempt, and how many of its check's hints were shown.
type PastResult struct {
	Result
	Attempt AttemptID
	Hints   int
}

// ResultsOf returns those of all the learner's attempts, in no particular order.
func (s *Store) ResultsOf(ctx context.Context, learner LearnerID) ([]PastResult, error) {
	return query(ctx, s.db, func(r *PastResult) []any { return []any{&r.Attempt, &r.CheckID, &r.Status, &r.Observed, &r.Hints} }, `
		SELECT attempt_id, check_id, status, observed, (SELECT count(*) FROM hints h WHERE h.attempt_id = r.attempt_id AND h.check_id = r.check_id)
		FROM attempts JOIN results r ON attempt_id = id WHERE learner_id = ?`, learner)
}

// HintsUsed is how many hints of each check an attempt was shown, by check id.
type HintsUsed map[string]int

// UseHint records that a check's hint, numbered from 1, was shown. Recording it twice changes nothing.
func (s *Store) UseHint(ctx context.Context, id AttemptID, checkID string, number int) error {
	_, err := s.writer.ExecContext(ctx, `INSERT OR IGNORE INTO hints (attempt_id, check_id, number, shown_at) VALUES (?, ?, ?, ?)`,
		id, checkID, number, now())
	return err
}

// Hints returns the hints that an attempt has used.
func (s *Store) Hints(ctx context.Context, id AttemptID) (HintsUsed, error) {
	type row struct {
		check string
		count int
	}
	rows, err := query(ctx, s.db, func(r *row) []any { return []any{&r.check, &r.count} },
		`SELECT check_id, count(*) FROM hints WHERE attempt_id = ? GROUP BY check_id`, id)
	used := HintsUsed{}
	for _, r := range rows {
		used[r.check] = r.count
	}
	return used, err
}
