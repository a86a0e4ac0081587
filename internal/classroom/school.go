// Package classroom is what instructors and admins do. Each handle that it gives out is proof of the right to use it,
// and what someone may not see is not found.
package classroom

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// School is all the classes of a server.
type School struct {
	Store    *store.Store
	Hall     *attempt.Hall
	Office   *exam.Office
	Accounts *account.Accounts
	Shelf    *Shelf
	Spares   *sandbox.Spares
}

// Teacher is an instructor or an admin.
type Teacher struct {
	store.Person
	school *School
}

// Teacher returns the person as one.
func (s *School) Teacher(person store.Person) (*Teacher, error) {
	if !person.Role.Teaches() {
		return nil, store.ErrNotFound
	}
	return &Teacher{person, s}, nil
}

func (t *Teacher) owns(owner store.LearnerID) bool { return t.Role == store.Admin || t.ID == owner }

// did logs a change, and has every open page and stream look again.
func (t *Teacher) did(what string, err error, details ...slog.Attr) error {
	if err == nil {
		slog.LogAttrs(context.Background(), slog.LevelInfo, what, append(details, slog.Any("by", t.ID))...)
		t.school.Accounts.Revoked.Ring()
		t.school.Hall.Changed.Ring()
	}
	return err
}

// Classes returns their own, or for an admin all.
func (t *Teacher) Classes(ctx context.Context) ([]store.Class, error) {
	all, err := t.school.Store.Classes(ctx)
	return slices.DeleteFunc(all, func(c store.Class) bool { return !t.owns(c.Instructor) }), err
}

// NewClass makes one, with a join link.
func (t *Teacher) NewClass(ctx context.Context, name string) (store.ClassID, error) {
	name, err := account.CleanName(name)
	if err != nil {
		return 0, err
	}
	id, err := t.school.Store.AddClass(ctx, name, t.ID)
	if err != nil {
		return 0, err
	}
	return id, t.newLink(ctx, store.JoinLink, id, usualLinkLife)
}

// How long a join link or an invitation lasts.
const usualLinkLife, longestLinkLife = 7 * 24 * time.Hour, 180 * 24 * time.Hour

func (t *Teacher) newLink(ctx context.Context, kind store.LinkKind, class store.ClassID, life time.Duration) error {
	if life < time.Second || life > longestLinkLife {
		return prose.Refuse("A link lasts from a second to %d days.", longestLinkLife/(24*time.Hour))
	}
	_, err := t.school.Store.AddLink(ctx, store.Link{Kind: kind, Class: class, Expires: time.Now().Add(life)})
	return t.did("made a link", err, slog.Any("kind", kind), slog.Any("class", class))
}

// Charge is an account that a teacher may reset, and perhaps delete.
type Charge struct {
	store.Person
	// Deletable is false if another instructor has them in a class too.
	Deletable bool

	by *Teacher
}

// Charge returns, for an admin, anyone else. For an instructor it is a learner in one of their
// classes, and never a colleague who has joined it, whose account they could otherwise take.
func (t *Teacher) Charge(ctx context.Context, id store.LearnerID) (*Charge, error) {
	person, err := t.school.Store.Person(ctx, id)
	if err != nil {
		return nil, err
	}
	classes, err := t.school.Store.ClassesOf(ctx, id)
	if err != nil {
		return nil, err
	}
	all := len(classes)
	own := len(slices.DeleteFunc(classes, func(c store.Class) bool { return !t.owns(c.Instructor) }))
	if id == t.ID || t.Role != store.Admin && (own == 0 || person.Role != store.Learner) {
		return nil, store.ErrNotFound
	}
	return &Charge{Person: person, Deletable: own == all, by: t}, nil
}

// ResetLink lets its holder set their password.
func (c *Charge) ResetLink(ctx context.Context) (store.Link, error) {
	link, err := account.NewResetLink(ctx, c.by.school.Store, c.Person)
	return link, c.by.did("made a reset link", err, slog.Any("learner", c.ID))
}

// Delete removes the account, its attempts and its sandbox. The account goes last, so that a deletion that fails can be tried again.
func (c *Charge) Delete(ctx context.Context) error {
	if !c.Deletable {
		return prose.Refuse("%s is in another instructor's class too. Remove them from yours, or ask an admin.", c.Name)
	}
	ctx, s := context.WithoutCancel(ctx), c.by.school
	if err := s.Store.SignOutEverywhere(ctx, c.ID); err != nil {
		return err
	}
	s.Accounts.Revoked.Ring()
	s.Office.Remove(c.ID)
	if err := s.Hall.Remove(ctx, c.ID); err != nil {
		return err
	}
	err := s.Shelf.change(ctx, func() error { return s.Store.DeletePerson(ctx, c.ID, c.by.ID) })
	return c.by.did("deleted an account", err, slog.Any("learner", c.ID))
}
