package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"
)

// AttemptID identifies an attempt.
type AttemptID int64

// State is how an attempt stands.
type State string

// An attempt is Left when it ends with no verdict.
const (
	Opened State = "open"
	Passed State = "passed"
	Failed State = "failed"
	Left   State = "left"
)

// Submitted reports whether the attempt ended with a verdict.
func (s State) Submitted() bool { return s == Passed || s == Failed }

// Attempt is one learner's go at one mission.
type Attempt struct {
	ID        AttemptID
	MissionID string
	// Version names the mission as the attempt began with it.
	Version Digest
	Seed    int64
	State   State
	Score   int
	Resets  int
	Stage   Stage
	// SawSolution says that the learner asked for it during the attempt.
	SawSolution bool
	// Ready is when the learner was first handed a cluster.
	Started, Ready, Ended time.Time
	// Baseline is the cluster as set-up left it, and nil while there is no such cluster.
	Baseline []byte
}

// Stage is how far a guided mission has come.
type Stage struct {
	// Step is the index of the open one. Opening says that its set-up has yet to end.
	Step    int
	Opening bool
}

// Begin opens an attempt, and leaves the learner's open one if there is one.
func (s *Store) Begin(ctx context.Context, learner LearnerID, missionID string, source []byte, seed int64) (id AttemptID, err error) {
	digest := DigestOf(source)
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `
			UPDATE attempts SET state = 'left', ended_at = ?, baseline = NULL WHERE learner_id = ? AND state = 'open'`,
			now(), learner); err != nil {
			return err
		}
		if err := run(ctx, tx, keepVersion(source)); err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `
			INSERT INTO attempts (learner_id, mission_id, mission_version, seed, started_at) VALUES (?, ?, ?, ?, ?) RETURNING id`,
			learner, missionID, digest, seed, now()).Scan(&id)
	})
	return id, err
}

func keepVersion(source []byte) statement {
	return statement{`INSERT OR IGNORE INTO mission_versions (digest, source) VALUES (?, ?)`, []any{DigestOf(source), source}}
}

// Attempt returns one of the learner's attempts.
func (s *Store) Attempt(ctx context.Context, learner LearnerID, id AttemptID) (Attempt, error) {
	return s.attemptWhere(ctx, `learner_id = ? AND id = ?`, learner, id)
}

// OpenAttempt returns the attempt that the learner is working on.
func (s *Store) OpenAttempt(ctx context.Context, learner LearnerID) (Attempt, error) {
	return s.attemptWhere(ctx, `learner_id = ? AND state = 'open'`, learner)
}

func (s *Store) attemptWhere(ctx context.Context, where string, args ...any) (Attempt, error) {
	return only(query(ctx, s.db, func(a *Attempt) []any {
		return []any{&a.ID, &a.MissionID, &a.Version, &a.Seed, &a.State, &a.Score, &a.Resets, &a.Stage.Step, &a.Stage.Opening,
			millis{&a.Started}, millis{&a.Ready}, millis{&a.Ended}, &a.Baseline, &a.SawSolution}
	}, `SELECT id, mission_id, mission_version, seed, state, score, resets, step, step_opening, started_at, ready_at, ended_at, baseline, solution_at IS NOT NULL
		FROM attempts WHERE `+where, args...))
}

// HandOver records that set-up has ended.
func (s *Store) HandOver(ctx context.Context, id AttemptID, baseline []byte) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		at := time.Now()
		if err := updateOpen(ctx, tx, id, `baseline = ?, ready_at = coalesce(ready_at, ?)`, baseline, at.UnixMilli()); err != nil {
			return err
		}
		return addMoments(ctx, tx, id, Moment{Kind: HandedOver, At: at})
	})
}

// Reset forgets the attempt's cluster and results. Hints stay used.
func (s *Store) Reset(ctx context.Context, id AttemptID) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := updateOpen(ctx, tx, id, `resets = resets + (baseline IS NOT NULL), baseline = NULL, score = 0, step = 0, step_opening = 0`); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM results WHERE attempt_id = ?`, id)
		return err
	})
}

// End closes the attempt with its final results.
func (s *Store) End(ctx context.Context, id AttemptID, state State, score int, results []Result) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := updateOpen(ctx, tx, id, `state = ?, score = ?, ended_at = ?, baseline = NULL`, state, score, now()); err != nil {
			return err
		}
		return saveResults(ctx, tx, id, results)
	})
}

// updateOpen fails on an attempt that has ended, so that nothing late can rewrite a verdict.
func updateOpen(ctx context.Context, tx *sql.Tx, id AttemptID, set string, args ...any) error {
	return runOnRow(ctx, tx, statement{`UPDATE attempts SET ` + set + ` WHERE id = ? AND state = 'open'`, append(args, id)})
}

// ShowSolution records the first time that the learner asked for it.
func (s *Store) ShowSolution(ctx context.Context, id AttemptID) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		return updateOpen(ctx, tx, id, `solution_at = coalesce(solution_at, ?)`, now())
	})
}

// Token returns an attempt's token, and makes one the first time.
func (s *Store) Token(ctx context.Context, id AttemptID) (token string, err error) {
	err = s.writer.QueryRowContext(ctx, `UPDATE attempts SET token = coalesce(token, ?) WHERE id = ? RETURNING token`, rand.Text(), id).Scan(&token)
	return token, err
}

// Summary is an attempt as a list shows it.
type Summary struct {
	ID                    AttemptID
	Learner               LearnerID
	MissionID             string
	Version               Digest
	Seed                  int64
	State                 State
	Score, Hints, Resets  int
	Step                  int
	SawSolution           bool
	Started, Ready, Ended time.Time
}

// Cancelled reports whether it ended as it started, and so was never an attempt to the learner.
func (a Summary) Cancelled() bool { return a.State != Opened && a.Ready.IsZero() }

// Summaries returns all of the learner's attempts, oldest first.
func (s *Store) Summaries(ctx context.Context, learner LearnerID) ([]Summary, error) {
	return s.summaries(ctx, `learner_id = ?`, learner)
}

func (s *Store) summaries(ctx context.Context, where string, args ...any) ([]Summary, error) {
	return query(ctx, s.db, func(a *Summary) []any {
		return []any{&a.ID, &a.Learner, &a.MissionID, &a.Version, &a.Seed, &a.State, &a.Score, &a.Hints, &a.Resets, &a.Step, &a.SawSolution,
			millis{&a.Started}, millis{&a.Ready}, millis{&a.Ended}}
	}, `SELECT id, learner_id, mission_id, mission_version, seed, state, score, (SELECT count(*) FROM hints WHERE attempt_id = id), resets, step,
			solution_at IS NOT NULL, started_at, ready_at, ended_at
		FROM attempts WHERE `+where+` ORDER BY id`, args...)
}

// Version returns the source of a mission that an attempt began with.
func (s *Store) Version(ctx context.Context, digest Digest) ([]byte, error) {
	return only(query(ctx, s.db, func(source *[]byte) []any { return []any{source} }, `SELECT source FROM mission_versions WHERE digest = ?`, digest))
}
