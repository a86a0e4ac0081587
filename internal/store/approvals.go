package store

import (
	"context"
	"crypto/sha256"
	"fmt"
)

// Digest names one version of a mission.
type Digest string

// DigestOf returns the name of the version with that source.
func DigestOf(source []byte) Digest { return Digest(fmt.Sprintf("%x", sha256.Sum256(source))) }

// Approve records that this version of a mission may run on real nodes.
func (s *Store) Approve(ctx context.Context, version Digest) error {
	_, err := s.writer.ExecContext(ctx, `INSERT OR IGNORE INTO approvals (digest, approved_at) VALUES (?, ?)`, version, now())
	return err
}

// Approved reports whether it may.
func (s *Store) Approved(ctx context.Context, version Digest) (approved bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM approvals WHERE digest = ?)`, version).Scan(&approved)
	return approved, err
}
