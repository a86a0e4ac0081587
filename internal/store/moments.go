package store

import (
	"context"
	"database/sql"
	"time"
)

// MomentKind is a kind of entry in an attempt's timeline.
type MomentKind string

const (
	// HandedOver is a clean cluster: the first, or one after a reset.
	HandedOver MomentKind = "hand-over"
	// Command has the line as its text, and as its subject the node that it was typed on, if any.
	Command MomentKind = "command"
	// Happening has what the cluster did, in words.
	Happening MomentKind = "happening"
	// Turn has a check's id and its new status.
	Turn MomentKind = "turn"
	// HintShown has a check's id and the hint's number.
	HintShown MomentKind = "hint"
	// SolutionShown has nothing more.
	SolutionShown MomentKind = "solution"
	// Notice has what the learner was told of a limit, or of an instructor.
	Notice MomentKind = "notice"
)

// MostMoments is how many of each kind an attempt keeps. A runaway loop's later ones are dropped.
const MostMoments = 2000

// Moment is one entry in an attempt's timeline.
type Moment struct {
	Kind          MomentKind
	At            time.Time
	Subject, Text string
}

// AddMoments records moments of one kind.
func (s *Store) AddMoments(ctx context.Context, id AttemptID, moments []Moment) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return addMoments(ctx, tx, id, moments...) })
}

// SaveHappenings replaces those since that time, unless there were more: the log may have become unreadable.
func (s *Store) SaveHappenings(ctx context.Context, id AttemptID, since time.Time, moments []Moment) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		const recent = ` FROM moments WHERE attempt_id = ? AND kind = ? AND at >= ?`
		var stored int
		if err := tx.QueryRowContext(ctx, `SELECT count(*)`+recent, id, Happening, since.UnixMilli()).Scan(&stored); err != nil || stored > len(moments) {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE`+recent, id, Happening, since.UnixMilli()); err != nil {
			return err
		}
		return addMoments(ctx, tx, id, moments...)
	})
}

func addMoments(ctx context.Context, tx *sql.Tx, id AttemptID, moments ...Moment) error {
	if len(moments) == 0 {
		return nil
	}
	var room int
	if err := tx.QueryRowContext(ctx, `SELECT max(? - count(*), 0) FROM moments WHERE attempt_id = ? AND kind = ?`, MostMoments, id, moments[0].Kind).Scan(&room); err != nil {
		return err
	}
	for _, m := range moments[:min(len(moments), room)] {
		if _, err := tx.ExecContext(ctx, `INSERT INTO moments (attempt_id, kind, at, subject, text) VALUES (?, ?, ?, ?, ?)`,
			id, m.Kind, m.At.UnixMilli(), m.Subject, m.Text); err != nil {
			return err
		}
	}
	return nil
}

// Moments returns an attempt's timeline, in order.
func (s *Store) Moments(ctx context.Context, id AttemptID) ([]Moment, error) {
	return query(ctx, s.db, func(m *Moment) []any { return []any{&m.Kind, millis{&m.At}, &m.Subject, &m.Text, new(int64)} }, `
		SELECT kind, at, subject, text, rowid AS sequence FROM moments WHERE attempt_id = ?1
		UNION ALL SELECT ?2, shown_at, check_id, number, number FROM hints WHERE attempt_id = ?1
		UNION ALL SELECT ?3, solution_at, '', '', 0 FROM attempts WHERE id = ?1 AND solution_at IS NOT NULL
		ORDER BY at, sequence`, id, HintShown, SolutionShown)
}

// LastMoment returns when the latest of that kind was, or zero.
func (s *Store) LastMoment(ctx context.Context, id AttemptID, kind MomentKind) (at time.Time, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT max(at) FROM moments WHERE attempt_id = ? AND kind = ?`, id, kind).Scan(millis{&at})
	return at, err
}
