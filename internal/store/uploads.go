package store

import (
	"context"
	"time"
)

// Upload is a mission that an instructor sent. One that was deleted has no Source, and keeps its id and the attempts at it private.
type Upload struct {
	MissionID string
	Owner     LearnerID
	Source    []byte
	At        time.Time
}

// Uploads returns all.
func (s *Store) Uploads(ctx context.Context) ([]Upload, error) {
	return query(ctx, s.db, func(u *Upload) []any { return []any{&u.MissionID, &u.Owner, &u.Source, millis{&u.At}} },
		`SELECT mission_id, owner_id, source, uploaded_at FROM uploads ORDER BY mission_id`)
}

// SaveUploads saves all or none. One that replaces another keeps its owner.
func (s *Store) SaveUploads(ctx context.Context, uploads []Upload) error {
	var all []statement
	for _, u := range uploads {
		all = append(all, statement{`
			INSERT INTO uploads (mission_id, owner_id, source, uploaded_at) VALUES (?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET source = excluded.source, uploaded_at = excluded.uploaded_at`, []any{u.MissionID, u.Owner, u.Source, now()}})
	}
	return s.exec(ctx, all...)
}

// DeleteUpload also unassigns it. Attempts keep their own copies.
func (s *Store) DeleteUpload(ctx context.Context, missionID string) error {
	return s.exec(ctx, statement{`UPDATE uploads SET source = X'' WHERE mission_id = ?`, []any{missionID}}, statement{`DELETE FROM assignments WHERE mission_id = ?`, []any{missionID}})
}
