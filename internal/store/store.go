// Package store keeps progress in SQLite. A write is on disk when its call returns.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
	"github.com/pressly/goose/v3"

	"github.com/kubedrome/kubedrome/migrations"
)

// ErrNotFound says that there is no such attempt, or that it is no longer open.
var ErrNotFound = errors.New("no such attempt")

// LearnerID identifies a learner.
type LearnerID int64

// Owner is the one learner of solo mode.
const Owner LearnerID = 1

// Store is an open database.
type Store struct {
	db *sql.DB
}

// Open opens the database at path, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db, path); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), db.Close())
	}
	return &Store{db: db}, nil
}

func connect(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Pragmas go in the DSN, so that each pooled connection gets them.
	dsn := url.URL{Scheme: "file", Path: path,
		RawQuery: "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=10000&_txlock=immediate"}
	return sql.Open("sqlite3", dsn.String())
}

func migrate(ctx context.Context, db *sql.DB, path string) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.FS)
	if err != nil {
		return err
	}
	have, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if have > latest {
		return fmt.Errorf("a newer kubedrome wrote it (schema %d; this one knows %d), so upgrade", have, latest)
	}
	if have > 0 && have < latest {
		if err := copyTo(ctx, db, fmt.Sprintf("%s.schema-%d", path, have)); err != nil {
			return fmt.Errorf("it is copied before it is upgraded, and that failed: %w", err)
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Secret returns the owner's sign-in secret, and makes one the first time.
func (s *Store) Secret(ctx context.Context) (string, error) {
	return s.setOnce(ctx, "owner_secret", rand.Text())
}

// GatewayIdentity returns the certificate and key that kubeconfigs trust. The first time, that is the one offered.
func (s *Store) GatewayIdentity(ctx context.Context, offered string) (string, error) {
	return s.setOnce(ctx, "gateway_identity", offered)
}

func (s *Store) setOnce(ctx context.Context, name, offered string) (value string, err error) {
	err = s.db.QueryRowContext(ctx, `
		INSERT INTO settings (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = value RETURNING value`, name, offered).Scan(&value)
	return value, err
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It fails after a commit, as it should.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// query scans each row into a new Row, through the pointers that fields gives.
func query[Row any](ctx context.Context, db *sql.DB, fields func(*Row) []any, text string, args ...any) ([]Row, error) {
	rows, err := db.QueryContext(ctx, text, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []Row
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

func now() int64 { return time.Now().UnixMilli() }

// millis scans a stored time. NULL leaves it zero.
type millis struct{ into *time.Time }

func (m millis) Scan(value any) error {
	if ms, ok := value.(int64); ok {
		*m.into = time.UnixMilli(ms)
	}
	return nil
}
