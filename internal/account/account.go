// Package account says who someone is: by a password, an OpenID provider, a link or a session.
package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"time"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

const sessionLife = 14 * 24 * time.Hour

// The refusals that have a status of their own.
const (
	ErrWrong     prose.Refusal = "That username and password do not match."
	ErrThrottled prose.Refusal = "There have been too many tries. Wait a minute, or ask your instructor for a reset link."
	ErrNoLink    prose.Refusal = "This link has expired, has been used or was revoked. Ask for a new one."
)

// Accounts are all those of a server.
type Accounts struct {
	// Revoked rings when someone may have lost a right, so that their open streams are checked again.
	Revoked bell.Bell
	// Provider is nil if there is none.
	Provider *Provider

	store    *store.Store
	secret   []byte
	throttle *throttle
}

// New takes a secret that lasts, to mark the browsers that have signed in.
func New(db *store.Store, secret string, provider *Provider) *Accounts {
	return &Accounts{store: db, secret: []byte(secret), Provider: provider, throttle: newThrottle()}
}

// Caller is what is known of whoever is not signed in yet. Mark is from an earlier Session.
type Caller struct {
	Address, Mark string
}

// Session is what a browser keeps.
type Session struct {
	Token   string
	Expires time.Time
	// Mark gives the browser tries of its own at this username, so that a stranger's guesses do not lock it out.
	Mark string
}

func (a *Accounts) mark(username string) string {
	mac := hmac.New(sha256.New, a.secret)
	mac.Write([]byte("mark:" + username))
	return hex.EncodeToString(mac.Sum(nil))
}

func (a *Accounts) begin(ctx context.Context, id store.LearnerID, from Caller) (Session, error) {
	person, err := a.store.Person(ctx, id)
	if err != nil {
		return Session{}, err
	}
	session := Session{Token: rand.Text(), Expires: time.Now().Add(sessionLife), Mark: a.mark(person.Username)}
	slog.Info("signed in", "learner", id, "address", from.Address)
	metrics.SignIns.WithLabelValues("accepted").Inc()
	return session, a.store.AddSession(ctx, session.Token, id, session.Expires)
}

// Identify returns whose session it is, or store.ErrNotFound.
func (a *Accounts) Identify(ctx context.Context, token string) (store.Person, error) {
	return a.store.Session(ctx, token)
}

// SignIn takes as long, and says the same, whether or not the username is known.
func (a *Accounts) SignIn(ctx context.Context, from Caller, username, password string) (Session, error) {
	person, err := a.verify(ctx, from, username, password)
	if err != nil {
		return Session{}, err
	}
	return a.begin(ctx, person.ID, from)
}

func (a *Accounts) verify(ctx context.Context, from Caller, username, password string) (store.Person, error) {
	username, err := CleanUsername(username)
	if err != nil {
		return store.Person{}, ErrWrong
	}
	person, err := a.store.PersonNamed(ctx, username)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return store.Person{}, err
	}
	who, queue := guesser{username, hmac.Equal([]byte(from.Mark), []byte(a.mark(username)))}, from.Address
	if who.marked {
		queue = "as " + username
	}
	err = a.throttle.inTurn(ctx, queue, func() error {
		return a.throttle.try(who, func() bool { return matches(password, person.Password) })
	})
	if outcome := map[error]string{ErrWrong: "wrong", ErrThrottled: "throttled"}[err]; outcome != "" {
		// Not the username, which may be a password in the wrong box.
		slog.Warn("refused a sign-in", "outcome", outcome, "learner", person.ID, "address", from.Address)
		metrics.SignIns.WithLabelValues(outcome).Inc()
	}
	return person, err
}

// SignOut ends a session.
func (a *Accounts) SignOut(ctx context.Context, token string) error {
	defer a.Revoked.Ring()
	return a.store.EndSession(ctx, token)
}

// ChangePassword signs the person out everywhere else.
func (a *Accounts) ChangePassword(ctx context.Context, from Caller, person store.Person, old, password string) (Session, error) {
	if known, err := a.verify(ctx, from, person.Username, old); errors.Is(err, ErrWrong) || err == nil && known.ID != person.ID {
		return Session{}, prose.Refusal("That is not your present password.")
	} else if err != nil {
		return Session{}, err
	}
	hash, err := a.hash(ctx, from, password)
	if err != nil {
		return Session{}, err
	}
	defer a.Revoked.Ring()
	if err := a.store.SetPassword(ctx, person.ID, hash); err != nil {
		return Session{}, err
	}
	return a.begin(ctx, person.ID, from)
}
