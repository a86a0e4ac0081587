package web

import (
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

const signInPath = "/signin"

// The ends of the cookies' names.
const ownerCookie, sessionCookie, markCookie, flowCookie = "", "-session", "-mark", "-flow"

const year = 365 * 24 * time.Hour

// setCookie deletes the cookie for a life below zero. Lax lets it come with a link from a chat, or back from a provider.
func (s *server) setCookie(w http.ResponseWriter, name, value string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{Name: s.cookies + name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: s.Site.Secure(), SameSite: http.SameSiteLaxMode})
}

func (s *server) cookie(r *http.Request, name string) string {
	if cookie, err := r.Cookie(s.cookies + name); err == nil {
		return cookie.Value
	}
	return ""
}

func (s *server) identify(r *http.Request) (store.Person, error) {
	if s.School == nil {
		if err := s.checkSecret(s.cookie(r, ownerCookie)); err != nil {
			return store.Person{}, err
		}
		return store.Person{ID: store.Owner, Role: store.Admin}, nil
	}
	person, err := s.School.Accounts.Identify(r.Context(), s.cookie(r, sessionCookie))
	if errors.Is(err, store.ErrNotFound) {
		return person, errSignedOut
	}
	return person, err
}

// OwnerLink signs solo mode's owner in.
func OwnerLink(site *front.Site, secret string) string {
	return site.URL.String() + signInPath + "?" + url.Values{"token": {secret}}.Encode()
}

const errNoLink prose.Refusal = "To sign in, open the whole link that kubedrome printed when it started."

func (s *server) checkSecret(secret string) error {
	if subtle.ConstantTimeCompare([]byte(secret), []byte(s.Secret)) != 1 {
		return errNoLink
	}
	return nil
}

func (s *server) signInOwner(w http.ResponseWriter, r *http.Request) error {
	err := s.checkSecret(r.FormValue("token"))
	if err == nil {
		s.setCookie(w, ownerCookie, s.Secret, year)
	}
	return goTo(w, r, "/", err)
}

func (s *server) caller(r *http.Request) account.Caller {
	return account.Caller{Address: s.Site.Address(r), Mark: s.cookie(r, markCookie)}
}

// enter gives the browser its session, and sends it on.
func (s *server) enter(w http.ResponseWriter, r *http.Request, session account.Session, path string) {
	s.setCookie(w, sessionCookie, session.Token, time.Until(session.Expires))
	s.setCookie(w, markCookie, session.Mark, year)
	http.Redirect(w, r, path, http.StatusSeeOther)
}

func (s *server) signOut(w http.ResponseWriter, r *http.Request) error {
	s.setCookie(w, sessionCookie, "", -time.Second)
	return goTo(w, r, signInPath, s.School.Accounts.SignOut(r.Context(), s.cookie(r, sessionCookie)))
}
