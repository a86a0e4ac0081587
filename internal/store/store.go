// Package store keeps accounts, classes and progress in SQLite. A write is on disk when its call returns.
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
	"github.com/pressly/goose/v3"

	"github.com/kubedrome/kubedrome/migrations"
)

// ErrNotFound says that there is no such thing, or that an attempt is no longer open.
var ErrNotFound = errors.New("not found")

// LearnerID identifies a learner.
type LearnerID int64

// Owner is the one learner of solo mode.
const Owner LearnerID = 1

// Store is an open database.
type Store struct {
	// db can only read. writer has one connection, for which writes wait here: SQLite's own wait is by
	// polling, in which one write can lose to others until it times out.
	db, writer *sql.DB
}

// Open opens the database at path, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) { return open(ctx, path, true) }

// OpenAsIs is for a command that runs beside a server, which may be of an earlier release. It refuses to migrate.
func OpenAsIs(ctx context.Context, path string) (*Store, error) { return open(ctx, path, false) }

func open(ctx context.Context, path string, upgrade bool) (*Store, error) {
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db, path, upgrade); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), db.Close())
	}
	db.SetMaxOpenConns(1)
	reader, err := connect(path, "&_query_only=on")
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	// Opening a connection reads the schema, and a class uses several at once.
	reader.SetMaxIdleConns(8)
	return &Store{db: reader, writer: db}, nil
}

func connect(path string, pragmas ...string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Pragmas go in the DSN, so that each pooled connection gets them.
	dsn := url.URL{Scheme: "file", Path: path,
		RawQuery: "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=10000&_secure_delete=on&_txlock=immediate" + strings.Join(pragmas, "")}
	return sql.Open("sqlite3", dsn.String())
}

func migrate(ctx context.Context, db *sql.DB, path string, upgrade bool) error {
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
	if have < latest && !upgrade {
		return errors.New("an earlier kubedrome wrote it; start this one's server on it first")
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
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.writer.Close()) }

// Secret returns the owner's sign-in secret, and makes one the first time.
func (s *Store) Secret(ctx context.Context) (string, error) {
	return s.setOnce(ctx, "owner_secret", rand.Text())
}

// GatewayIdentity returns the certificate and key that kubeconfigs trust. The first time, that is the one offered.
func (s *Store) GatewayIdentity(ctx context.Context, offered string) (string, error) {
	return s.setOnce(ctx, "gateway_identity", offered)
}

// PagesIdentity is the same, for the pages of a server that was given no certificate.
func (s *Store) PagesIdentity(ctx context.Context, offered string) (string, error) {
	return s.setOnce(ctx, "pages_identity", offered)
}

// SetURL records where the pages are, for commands that print a link.
func (s *Store) SetURL(ctx context.Context, url string) error {
	return s.exec(ctx, statement{`INSERT OR REPLACE INTO settings (name, value) VALUES ('url', ?)`, []any{url}})
}

// URL returns that.
func (s *Store) URL(ctx context.Context) (string, error) {
	return only(query(ctx, s.db, func(url *string) []any { return []any{url} }, `SELECT value FROM settings WHERE name = 'url'`))
}

func (s *Store) setOnce(ctx context.Context, name, offered string) (value string, err error) {
	err = s.writer.QueryRowContext(ctx, `
		INSERT INTO settings (name, value) VALUES (?, ?)
		ON CONFLICT (name) DO UPDATE SET value = value RETURNING value`, name, offered).Scan(&value)
	return value, err
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It fails after a commit, as it should.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// statement is SQL with its arguments.
type statement struct {
	text string
	args []any
}

// exec runs all the statements, or none.
func (s *Store) exec(ctx context.Context, statements ...statement) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return run(ctx, tx, statements...) })
}

func run(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, s := range statements {
		if _, err := tx.ExecContext(ctx, s.text, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// runOnRow fails if the statement changes nothing.
func runOnRow(ctx context.Context, tx *sql.Tx, s statement) error {
	result, err := tx.ExecContext(ctx, s.text, s.args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return ErrNotFound
	}
	return err
}

// querier is the database, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error)
}

// only returns the one row that a query may have found.
func only[Row any](rows []Row, err error) (row Row, _ error) {
	if err == nil && len(rows) > 0 {
		return rows[0], nil
	}
	return row, cmp.Or(err, ErrNotFound)
}

// query scans each row into a new Row, through the pointers that fields gives.
func query[Row any](ctx context.Context, db querier, fields func(*Row) []any, text string, args ...any) ([]Row, error) {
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
