package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Copy writes the database as it is at one instant, whatever its schema and whoever has it open, and returns its learners.
func Copy(ctx context.Context, from, to string) ([]LearnerID, error) {
	db, err := connect(from)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	if err := copyTo(ctx, db, to); err != nil {
		return nil, fmt.Errorf("copy the database %s: %w", from, err)
	}
	return query(ctx, db, func(id *LearnerID) []any { return []any{id} }, `SELECT id FROM learners`)
}

// copyTo makes the file itself, since SQLite's would be open to others and would not be synced.
func copyTo(ctx context.Context, db *sql.DB, path string) error {
	// SQLite would read a relative name that begins "file:" as a URI.
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, file.Name())
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
