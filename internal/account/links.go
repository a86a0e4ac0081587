package account

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// LinkLife is that of an admin's or a reset link.
const LinkLife = 24 * time.Hour

// LinkPath is where a link leads, below the server's address.
func LinkPath(token string) string { return "/join/" + token }

// Invitation is a link, with the Class or the Person that it is about.
type Invitation struct {
	store.Link
	Class  store.Class
	Person store.Person
}

// Invitation uses nothing up, since mail and chat programs open links on their own.
func (a *Accounts) Invitation(ctx context.Context, token string) (i Invitation, err error) {
	switch i.Link, err = a.store.Link(ctx, token); i.Kind {
	case store.JoinLink:
		i.Class, err = a.store.Class(ctx, i.Link.Class)
	case store.ResetLink:
		i.Person, err = a.store.Person(ctx, i.Learner)
	}
	return i, linkRefusal(err)
}

// Enrol makes an account with a password.
func (a *Accounts) Enrol(ctx context.Context, from Caller, token, name, username, password string) (_ Session, err error) {
	var account store.Account
	if _, err := a.Invitation(ctx, token); err != nil {
		return Session{}, err
	} else if account.Name, err = CleanName(name); err != nil {
		return Session{}, err
	} else if account.Username, err = CleanUsername(username); err != nil {
		return Session{}, err
	} else if account.Password, err = a.hash(ctx, from, password); err != nil {
		return Session{}, err
	}
	return a.enrol(ctx, from, token, account)
}

func (a *Accounts) enrol(ctx context.Context, from Caller, token string, account store.Account) (Session, error) {
	id, err := a.store.Enrol(ctx, token, account)
	if err != nil {
		return Session{}, linkRefusal(err)
	}
	slog.Info("made an account", "learner", id, "address", from.Address)
	return a.begin(ctx, id, from)
}

// Accept gives what a link gives to someone who is signed in.
func (a *Accounts) Accept(ctx context.Context, token string, person store.Person) error {
	return linkRefusal(a.store.Accept(ctx, token, person))
}

// Reset sets a password by a reset link, and signs its owner out everywhere else.
func (a *Accounts) Reset(ctx context.Context, from Caller, token, password string) (Session, error) {
	if _, err := a.Invitation(ctx, token); err != nil {
		return Session{}, err
	}
	hash, err := a.hash(ctx, from, password)
	if err != nil {
		return Session{}, err
	}
	defer a.Revoked.Ring()
	id, err := a.store.ResetPassword(ctx, token, hash)
	if err != nil {
		return Session{}, linkRefusal(err)
	}
	return a.begin(ctx, id, from)
}

// NewResetLink changes nothing until the link is used.
func NewResetLink(ctx context.Context, db *store.Store, person store.Person) (store.Link, error) {
	if person.Password == "" {
		return store.Link{}, prose.Refuse("%s signs in through single sign-on, and has no password here.", person.Name)
	}
	return db.AddLink(ctx, store.Link{Kind: store.ResetLink, Learner: person.ID, Expires: time.Now().Add(LinkLife)})
}

func linkRefusal(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNoLink
	case errors.Is(err, store.ErrTaken):
		return prose.Refusal("That username is taken. If it is yours, sign in instead.")
	case errors.Is(err, store.ErrFull):
		return prose.Refuse("This class is full, at %d learners.", store.MostMembers)
	default:
		return err
	}
}
