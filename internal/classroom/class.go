package classroom

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Class is one that a teacher runs.
type Class struct {
	store.Class
	by    *Teacher
	store *store.Store
}

// Class returns one of their own, or for an admin any.
func (t *Teacher) Class(ctx context.Context, id store.ClassID) (*Class, error) {
	class, err := t.school.Store.Class(ctx, id)
	if err != nil {
		return nil, err
	} else if !t.owns(class.Instructor) {
		return nil, store.ErrNotFound
	}
	return &Class{class, t, t.school.Store}, nil
}

func (c *Class) did(what string, err error, details ...slog.Attr) error {
	return c.by.did(what, err, append(details, slog.Any("class", c.ID))...)
}

// Rename renames it.
func (c *Class) Rename(ctx context.Context, name string) error {
	name, err := account.CleanName(name)
	if err != nil {
		return err
	}
	return c.did("renamed a class", c.store.RenameClass(ctx, c.ID, name))
}

// Delete keeps its learners' accounts and work.
func (c *Class) Delete(ctx context.Context) error {
	return c.did("deleted a class", c.store.DeleteClass(ctx, c.ID))
}

// Links returns its join links.
func (c *Class) Links(ctx context.Context) ([]store.Link, error) {
	return c.store.Links(ctx, store.JoinLink, c.ID)
}

// NewLink makes one.
func (c *Class) NewLink(ctx context.Context, life time.Duration) error {
	return c.by.newLink(ctx, store.JoinLink, c.ID, life)
}

// Revoke ends one. Those who have joined stay.
func (c *Class) Revoke(ctx context.Context, link store.LinkID) error {
	return c.did("revoked a link", c.store.RevokeLink(ctx, link, store.JoinLink, c.ID), slog.Any("link", link))
}

// Assignments returns them, soonest first.
func (c *Class) Assignments(ctx context.Context) ([]store.Assignment, error) {
	return c.store.Assignments(ctx, c.ID)
}

// Assign adds missions, or moves their due date. That may be zero.
func (c *Class) Assign(ctx context.Context, missionIDs []string, due time.Time) error {
	if len(missionIDs) == 0 {
		return prose.Refusal("Choose at least one mission.")
	}
	catalog, err := c.by.school.Shelf.Catalog(ctx, c.by.ID)
	if err != nil {
		return err
	}
	for _, id := range missionIDs {
		// A teacher who has joined a colleague's class has its uploads to play, and not to pass on.
		if entry, err := catalog.Find(id); err != nil || !c.by.MayAssign(entry.Mission) {
			return prose.Refuse("There is no graded mission %.80q that you can assign.", id)
		}
	}
	return c.did("assigned missions", c.store.Assign(ctx, c.ID, missionIDs, due), slog.Any("missions", missionIDs))
}

// Unassign keeps the attempts at it.
func (c *Class) Unassign(ctx context.Context, missionID string) error {
	return c.did("withdrew an assignment", c.store.Unassign(ctx, c.ID, missionID))
}

// Members returns its learners, by name.
func (c *Class) Members(ctx context.Context) ([]store.Person, error) {
	return c.store.Members(ctx, c.ID)
}

// visible leaves out the attempts at a colleague's private mission, and those that were cancelled as they started.
// It takes them oldest first, and marks those that came after a sight of the solution, which every debrief has.
func (c *Class) visible(assignments []store.Assignment, attempts []store.Summary) []store.Summary {
	seen := map[place]bool{}
	for i, a := range attempts {
		attempts[i].SawSolution = a.SawSolution || seen[placeOf(a)]
		seen[placeOf(a)] = attempts[i].SawSolution || a.State.Submitted()
	}
	return slices.DeleteFunc(attempts, func(a store.Summary) bool {
		_, assigned := assignmentOf(assignments, a.MissionID)
		return a.Cancelled() || !assigned && c.by.barredFrom(a.MissionID)
	})
}

func assignmentOf(all []store.Assignment, missionID string) (store.Assignment, bool) {
	if i := slices.IndexFunc(all, func(a store.Assignment) bool { return a.MissionID == missionID }); i >= 0 {
		return all[i], true
	}
	return store.Assignment{}, false
}

// Member is a learner in a class.
type Member struct {
	store.Person
	class *Class
}

// Member returns one.
func (c *Class) Member(ctx context.Context, id store.LearnerID) (*Member, error) {
	person, err := c.store.Member(ctx, c.ID, id)
	if err != nil {
		return nil, err
	}
	return &Member{person, c}, nil
}

// Remove takes them out of the class. Their account and work stay.
func (m *Member) Remove(ctx context.Context) error {
	return m.class.did("removed a learner from a class", m.class.store.RemoveMember(ctx, m.class.ID, m.ID), slog.Any("learner", m.ID))
}

// Attempts returns theirs, newest first.
func (m *Member) Attempts(ctx context.Context) (all []attempt.Past, _ error) {
	summaries, err := m.summaries(ctx)
	for _, a := range slices.Backward(summaries) {
		entry, err := m.class.by.school.Hall.Outline(ctx, a.Version, 0)
		if err != nil {
			return nil, err
		}
		all = append(all, attempt.Past{Summary: a, Title: entry.Title})
	}
	return all, err
}

func (m *Member) summaries(ctx context.Context) ([]store.Summary, error) {
	assignments, err := m.class.Assignments(ctx)
	if err != nil {
		return nil, err
	}
	summaries, err := m.class.store.Summaries(ctx, m.ID)
	return m.class.visible(assignments, summaries), err
}
