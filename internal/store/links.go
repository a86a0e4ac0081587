package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/mattn/go-sqlite3"
)

// LinkKind is what a link lets its holder do.
type LinkKind string

// All but JoinLink work once.
const (
	AdminLink      LinkKind = "admin"
	InstructorLink LinkKind = "instructor"
	JoinLink       LinkKind = "join"
	ResetLink      LinkKind = "reset"
)

// LinkID identifies a link without giving its secret away.
type LinkID int64

// Link is one that has not expired. A join link has a Class, and a reset link a Learner.
type Link struct {
	ID      LinkID
	Token   string
	Kind    LinkKind
	Class   ClassID
	Learner LearnerID
	Expires time.Time
}

// MostMembers bounds what a join link that has leaked can add.
const MostMembers = 1000

var (
	// ErrTaken says that another account has the username.
	ErrTaken = errors.New("the username is taken")
	// ErrFull says that a class has MostMembers.
	ErrFull = errors.New("the class is full")
)

// AddLink gives the link a token. It replaces an earlier admin link, or an earlier reset link of that learner.
func (s *Store) AddLink(ctx context.Context, link Link) (Link, error) {
	link.Token = rand.Text()
	return link, s.exec(ctx,
		statement{`DELETE FROM links WHERE expires_at <= ? OR kind = 'admin' AND kind = ? OR learner_id = ?`, []any{now(), link.Kind, link.Learner}},
		statement{`INSERT INTO links (token, kind, class_id, learner_id, expires_at) VALUES (?, ?, nullif(?, 0), nullif(?, 0), ?)`,
			[]any{link.Token, link.Kind, link.Class, link.Learner, link.Expires.UnixMilli()}})
}

func links(ctx context.Context, db querier, where string, args ...any) ([]Link, error) {
	return query(ctx, db, func(l *Link) []any { return []any{&l.ID, &l.Token, &l.Kind, &l.Class, &l.Learner, millis{&l.Expires}} },
		`SELECT id, token, kind, coalesce(class_id, 0), coalesce(learner_id, 0), expires_at FROM links WHERE `+where+` AND expires_at > ? ORDER BY id`, append(args, now())...)
}

// Link returns the one with that token.
func (s *Store) Link(ctx context.Context, token string) (Link, error) {
	return only(links(ctx, s.db, `token = ?`, token))
}

// Links returns those of a kind and class, which is 0 for all but join links.
func (s *Store) Links(ctx context.Context, kind LinkKind, class ClassID) ([]Link, error) {
	return links(ctx, s.db, `kind = ? AND coalesce(class_id, 0) = ?`, kind, class)
}

// RevokeLink ends a link, if it is of that kind and class.
func (s *Store) RevokeLink(ctx context.Context, id LinkID, kind LinkKind, class ClassID) error {
	return s.exec(ctx, statement{`DELETE FROM links WHERE id = ? AND kind = ? AND coalesce(class_id, 0) = ?`, []any{id, kind, class}})
}

// Account is a new one, with a Password's hash or else an Identity.
type Account struct {
	Name, Username, Password, Identity string
}

// Enrol makes an account with what the link gives. The first admin takes over the owner of solo mode, and so their progress.
func (s *Store) Enrol(ctx context.Context, token string, account Account) (id LearnerID, err error) {
	err = s.redeem(ctx, token, func(tx *sql.Tx, link Link) error {
		id = Owner
		if link.Kind != AdminLink {
			if err := tx.QueryRowContext(ctx, `UPDATE settings SET value = value + 1 WHERE name = 'last_learner' RETURNING value`).Scan(&id); err != nil {
				return err
			}
		}
		err := run(ctx, tx, statement{`
			INSERT INTO learners (id, name, username, password, identity) VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''))
			ON CONFLICT (id) DO UPDATE SET name = excluded.name, username = excluded.username, password = excluded.password, identity = excluded.identity`,
			[]any{id, account.Name, account.Username, account.Password, account.Identity}})
		if failure, ok := errors.AsType[sqlite3.Error](err); ok && failure.ExtendedCode == sqlite3.ErrConstraintUnique {
			return ErrTaken
		} else if err != nil {
			return err
		}
		return grant(ctx, tx, link, Person{ID: id, Role: Learner})
	})
	return id, err
}

// Accept gives what the link gives to someone who has an account.
func (s *Store) Accept(ctx context.Context, token string, person Person) error {
	return s.redeem(ctx, token, func(tx *sql.Tx, link Link) error { return grant(ctx, tx, link, person) })
}

// ResetPassword uses a reset link up, and returns whose it was.
func (s *Store) ResetPassword(ctx context.Context, token, hash string) (id LearnerID, err error) {
	err = s.redeem(ctx, token, func(tx *sql.Tx, link Link) error {
		if id = link.Learner; link.Kind != ResetLink {
			return ErrNotFound
		}
		return run(ctx, tx, setPassword(id, hash)...)
	})
	return id, err
}

// redeem is one transaction, so that two who race for a link that works once do not both win.
func (s *Store) redeem(ctx context.Context, token string, use func(*sql.Tx, Link) error) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		link, err := only(links(ctx, tx, `token = ?`, token))
		if err != nil {
			return err
		} else if err := use(tx, link); err != nil {
			return err
		}
		return run(ctx, tx, statement{`DELETE FROM links WHERE id = ? AND kind != 'join'`, []any{link.ID}})
	})
}

func grant(ctx context.Context, tx *sql.Tx, link Link, to Person) error {
	switch {
	case link.Kind == AdminLink:
		return run(ctx, tx, setRole(to.ID, Admin)...)
	case link.Kind == InstructorLink && !to.Role.Teaches():
		return run(ctx, tx, setRole(to.ID, Instructor)...)
	case link.Kind != JoinLink:
		return ErrNotFound
	}
	var others int
	if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM members WHERE class_id = ? AND learner_id != ?`, link.Class, to.ID).Scan(&others); err != nil {
		return err
	} else if others >= MostMembers {
		return ErrFull
	}
	return run(ctx, tx, statement{`INSERT OR IGNORE INTO members (class_id, learner_id) VALUES (?, ?)`, []any{link.Class, to.ID}})
}
