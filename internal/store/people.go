package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Role is what a person may do.
type Role string

// Each may do all that the one before may.
const (
	Learner    Role = "learner"
	Instructor Role = "instructor"
	Admin      Role = "admin"
)

// Roles lists them.
var Roles = []Role{Learner, Instructor, Admin}

// Teaches reports whether the role may have classes.
func (r Role) Teaches() bool { return r == Instructor || r == Admin }

// Person is an account, or the owner of solo mode.
type Person struct {
	ID             LearnerID
	Name, Username string
	Role           Role
	// Password is a hash, and "" for someone who signs in through an OpenID provider.
	Password string
	Active   time.Time
}

func (s *Store) people(ctx context.Context, rest string, args ...any) ([]Person, error) {
	return query(ctx, s.db, func(p *Person) []any {
		return []any{&p.ID, &p.Name, &p.Username, &p.Role, &p.Password, millis{&p.Active}}
	},
		`SELECT id, name, username, role, coalesce(password, ''), active_at FROM learners `+rest+` ORDER BY name COLLATE NOCASE, id`, args...)
}

// People returns everyone, by name.
func (s *Store) People(ctx context.Context) ([]Person, error) { return s.people(ctx, ``) }

// Person returns one.
func (s *Store) Person(ctx context.Context, id LearnerID) (Person, error) {
	return only(s.people(ctx, `WHERE id = ?`, id))
}

// PersonNamed finds only an account that has a password.
func (s *Store) PersonNamed(ctx context.Context, username string) (Person, error) {
	return only(s.people(ctx, `WHERE username = ? AND password IS NOT NULL`, username))
}

// PersonKnownAs finds an account by its identity at an OpenID provider.
func (s *Store) PersonKnownAs(ctx context.Context, identity string) (Person, error) {
	return only(s.people(ctx, `WHERE identity = ?`, identity))
}

// HasAdmin reports whether the data has become a class's.
func (s *Store) HasAdmin(ctx context.Context) (has bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM learners WHERE role = 'admin')`).Scan(&has)
	return has, err
}

// Touch records a use of the learner's sandbox.
func (s *Store) Touch(ctx context.Context, id LearnerID, at time.Time) error {
	return s.exec(ctx, statement{`UPDATE learners SET active_at = ? WHERE id = ?`, []any{at.UnixMilli(), id}})
}

// SetRole also ends the person's reset link, or an instructor who holds one would gain the role.
func (s *Store) SetRole(ctx context.Context, id LearnerID, role Role) error {
	return s.exec(ctx, append([]statement{forgetLinks(id, role)}, setRole(id, role)...)...)
}

// forgetLinks ends every invitation and reset link if the person is to go down to that role, since they may have kept a copy of any.
func forgetLinks(id LearnerID, to Role) statement {
	return statement{`DELETE FROM links WHERE kind != 'join' AND ?2 != 'admin' AND (SELECT role FROM learners WHERE id = ?1) NOT IN ('learner', ?2)`, []any{id, to}}
}

func setRole(id LearnerID, role Role) []statement {
	return []statement{{`UPDATE learners SET role = ? WHERE id = ?`, []any{role, id}}, {`DELETE FROM links WHERE learner_id = ?`, []any{id}}}
}

// SetPassword also ends all that the old one let in: sessions, the kubeconfig, and any reset link.
func (s *Store) SetPassword(ctx context.Context, id LearnerID, hash string) error {
	return s.exec(ctx, setPassword(id, hash)...)
}

func setPassword(id LearnerID, hash string) []statement {
	return append(signOut(id), statement{`UPDATE learners SET password = ? WHERE id = ?`, []any{hash, id}})
}

// SignOutEverywhere ends the person's sessions, kubeconfig and reset link.
func (s *Store) SignOutEverywhere(ctx context.Context, id LearnerID) error {
	return s.exec(ctx, signOut(id)...)
}

func signOut(id LearnerID) []statement {
	return []statement{
		{`DELETE FROM sessions WHERE learner_id = ?`, []any{id}},
		{`DELETE FROM links WHERE learner_id = ?`, []any{id}},
		{`UPDATE attempts SET token = NULL WHERE learner_id = ?`, []any{id}},
	}
}

// DeletePerson leaves nothing of them in the database's files. Their classes and uploads go to heir.
func (s *Store) DeletePerson(ctx context.Context, id, heir LearnerID) error {
	if err := s.exec(ctx,
		forgetLinks(id, Learner),
		statement{`UPDATE classes SET instructor_id = ? WHERE instructor_id = ?`, []any{heir, id}},
		statement{`UPDATE uploads SET owner_id = ? WHERE owner_id = ?`, []any{heir, id}},
		statement{`DELETE FROM learners WHERE id = ?`, []any{id}},
	); err != nil {
		return err
	}
	// secure_delete has blanked the pages, and their old versions are in the journal.
	_, err := s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

// AddSession keeps only the token's digest, so that a backup signs nobody in. It clears out those that have expired, and all but the person's last 20.
func (s *Store) AddSession(ctx context.Context, token string, id LearnerID, expires time.Time) error {
	return s.exec(ctx,
		statement{`DELETE FROM sessions WHERE expires_at <= ?`, []any{now()}},
		statement{`DELETE FROM sessions WHERE digest IN (SELECT digest FROM sessions WHERE learner_id = ? ORDER BY expires_at DESC LIMIT -1 OFFSET 20)`, []any{id}},
		statement{`INSERT INTO sessions (digest, learner_id, expires_at) VALUES (?, ?, ?)`, []any{DigestOf([]byte(token)), id, expires.UnixMilli()}})
}

// Session returns whose it is.
func (s *Store) Session(ctx context.Context, token string) (Person, error) {
	return only(s.people(ctx, `JOIN sessions ON learner_id = id WHERE digest = ? AND expires_at > ?`, DigestOf([]byte(token)), now()))
}

// EndSession ends it, if there is one.
func (s *Store) EndSession(ctx context.Context, token string) error {
	return s.exec(ctx, statement{`DELETE FROM sessions WHERE digest = ?`, []any{DigestOf([]byte(token))}})
}

// TokenHolder returns the learner whose open attempt has that token.
func (s *Store) TokenHolder(ctx context.Context, token string) (learner LearnerID, id AttemptID, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT learner_id, id FROM attempts WHERE state = 'open' AND token = ?`, token).Scan(&learner, &id)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return learner, id, err
}
