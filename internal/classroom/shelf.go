package classroom

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Shelf is the server's missions, which are for everyone, and the uploads. An upload
// is for its owner, the admins, and the classes that it is assigned to.
type Shelf struct {
	store   *store.Store
	library *mission.Library

	changing sync.Mutex
	uploads  atomic.Pointer[[]Upload]
	// owners has those that were deleted too.
	owners atomic.Pointer[map[string]store.LearnerID]
}

// Upload is a mission that an instructor sent.
type Upload struct {
	mission.Entry
	Owner store.LearnerID
	At    time.Time
}

// OpenShelf loads the uploads.
func OpenShelf(ctx context.Context, db *store.Store, library *mission.Library) (*Shelf, error) {
	s := &Shelf{store: db, library: library}
	s.uploads.Store(&[]Upload{})
	return s, s.change(ctx, func() error { return nil })
}

// change runs a change to the stored uploads, and loads them again.
func (s *Shelf) change(ctx context.Context, write func() error) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if err := write(); err != nil {
		return err
	}
	stored, err := s.store.Uploads(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	var uploads []Upload
	owners := map[string]store.LearnerID{}
	for _, row := range stored {
		if owners[row.MissionID] = row.Owner; len(row.Source) == 0 {
			continue
		}
		upload, _ := s.upload(row.MissionID)
		if !upload.At.Equal(row.At) {
			upload = Upload{At: row.At}
			if err = json.Unmarshal(row.Source, &upload.Source); err == nil {
				upload.Mission, err = upload.Source.Draw(0)
			}
			if err != nil {
				slog.Error("an uploaded mission no longer loads", "mission", row.MissionID, "error", err)
				continue
			}
		}
		upload.Owner = row.Owner
		uploads = append(uploads, upload)
	}
	s.owners.Store(&owners)
	s.uploads.Store(&uploads)
	return nil
}

func (s *Shelf) upload(missionID string) (Upload, bool) {
	uploads := *s.uploads.Load()
	if i := slices.IndexFunc(uploads, func(u Upload) bool { return u.ID == missionID }); i >= 0 {
		return uploads[i], true
	}
	return Upload{}, false
}

func (s *Shelf) with(wanted func(Upload) bool) *mission.Catalog {
	var entries []mission.Entry
	for _, upload := range *s.uploads.Load() {
		if wanted(upload) {
			entries = append(entries, upload.Entry)
		}
	}
	return s.library.Catalog().With(entries)
}

// Catalog implements attempt.Shelf.
func (s *Shelf) Catalog(ctx context.Context, learner store.LearnerID) (*mission.Catalog, error) {
	person, err := s.store.Person(ctx, learner)
	if err != nil {
		return nil, err
	}
	assignments, err := s.store.AssignmentsOf(ctx, learner)
	catalog := s.with(func(u Upload) bool {
		_, assigned := assignmentOf(assignments, u.ID)
		return assigned || person.Role.Teaches() && (&Teacher{Person: person}).owns(u.Owner)
	})
	// They quote the files, and name the server's folders.
	if person.Role != store.Admin {
		catalog.Faults = nil
	}
	return catalog, err
}

// Editable implements attempt.Shelf. A class's pages would read the folders many times a second.
func (*Shelf) Editable() bool { return false }
