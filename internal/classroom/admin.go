package classroom

import (
	"context"
	"log/slog"
	"slices"

	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Admin looks after everyone.
type Admin struct{ *Teacher }

// Admin returns the teacher as one.
func (t *Teacher) Admin() (*Admin, error) {
	if t.Role != store.Admin {
		return nil, store.ErrNotFound
	}
	return &Admin{t}, nil
}

// People returns everyone, by name.
func (a *Admin) People(ctx context.Context) ([]store.Person, error) {
	return a.school.Store.People(ctx)
}

// Invitations returns the links that make an instructor.
func (a *Admin) Invitations(ctx context.Context) ([]store.Link, error) {
	return a.school.Store.Links(ctx, store.InstructorLink, 0)
}

// Invite makes one.
func (a *Admin) Invite(ctx context.Context) error {
	return a.newLink(ctx, store.InstructorLink, 0, usualLinkLife)
}

// Revoke ends one.
func (a *Admin) Revoke(ctx context.Context, link store.LinkID) error {
	return a.did("revoked a link", a.school.Store.RevokeLink(ctx, link, store.InstructorLink, 0), slog.Any("link", link))
}

// SetRole changes anyone's but their own, so that an admin always remains.
func (a *Admin) SetRole(ctx context.Context, id store.LearnerID, role store.Role) error {
	if _, err := a.Charge(ctx, id); err != nil {
		return err
	} else if !slices.Contains(store.Roles, role) {
		return prose.Refusal("The roles are learner, instructor and admin.")
	}
	return a.did("changed a role", a.school.Store.SetRole(ctx, id, role), slog.Any("learner", id), slog.Any("role", role))
}
