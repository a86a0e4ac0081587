package classroom

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"

	"github.com/kubedrome/kubedrome/internal/author"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// barredFrom reports whether the mission is a colleague's upload.
func (t *Teacher) barredFrom(missionID string) bool {
	owner, ok := (*t.school.Shelf.owners.Load())[missionID]
	return ok && !t.owns(owner)
}

// MayAssign reports whether they may assign a mission of their catalog.
func (t *Teacher) MayAssign(m *mission.Mission) bool { return m.Graded() && !t.barredFrom(m.ID) }

// Uploads returns their own, or for an admin all.
func (t *Teacher) Uploads() []Upload {
	return slices.DeleteFunc(slices.Clone(*t.school.Shelf.uploads.Load()), func(u Upload) bool { return !t.owns(u.Owner) })
}

// Upload returns one of those.
func (t *Teacher) Upload(missionID string) (Upload, error) {
	if upload, ok := t.school.Shelf.upload(missionID); ok && t.owns(upload.Owner) {
		return upload, nil
	}
	return Upload{}, store.ErrNotFound
}

// DeleteUpload also withdraws it from every class. Attempts at it stay, and an open one can be finished.
func (t *Teacher) DeleteUpload(ctx context.Context, missionID string) error {
	return t.did("deleted an upload", t.school.Shelf.change(ctx, func() error {
		if _, err := t.Upload(missionID); err != nil {
			return err
		}
		return t.school.Store.DeleteUpload(ctx, missionID)
	}), slog.String("mission", missionID))
}

// Send lints the missions in a zip file, and runs nothing of them. If none has a fault it saves
// them all, each in place of its earlier version. Otherwise it saves none, and returns mission.Faults.
func (t *Teacher) Send(ctx context.Context, name string, archive []byte) (ids []string, err error) {
	shelf := t.school.Shelf
	err = shelf.change(ctx, func() error {
		catalog, faults := author.Load(ctx, mission.FindInZip(name, archive))
		served := shelf.library.Catalog()
		var uploads []store.Upload
		for _, entry := range catalog.Entries {
			if _, err := served.Find(entry.ID); err == nil || t.barredFrom(entry.ID) {
				faults = append(faults, entry.FaultAtID(fmt.Sprintf("id %q is taken by another mission on this server; choose another", entry.ID)))
			}
			source, err := json.Marshal(entry.Source)
			if err != nil {
				return err
			}
			ids, uploads = append(ids, entry.ID), append(uploads, store.Upload{MissionID: entry.ID, Owner: t.ID, Source: source})
		}
		if len(faults) > 0 {
			return faults.Sorted()
		}
		return t.school.Store.SaveUploads(ctx, uploads)
	})
	return ids, t.did("uploaded missions", err, slog.Any("missions", ids))
}
