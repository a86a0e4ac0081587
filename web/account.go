package web

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/store"
)

const providerPath, callbackPath = "/oidc/start", "/oidc/callback"

// accountForm is what was typed, less the password, and what was wrong with it. link is the token of the link that they came by.
type accountForm struct {
	name, username, link, fault string
}

func accountFormOf(r *http.Request) accountForm {
	return accountForm{name: r.PostFormValue("name"), username: r.PostFormValue("username"), link: r.FormValue("link")}
}

// refuse shows the form again.
func (f accountForm) refuse(w http.ResponseWriter, r *http.Request, err error, page func(accountForm) templ.Component) {
	var status int
	status, f.fault = explain(r, err)
	render(w, r, status, page(f))
}

// onward is where someone goes once they are signed in.
func onward(link string) string {
	if link == "" {
		return "/"
	}
	return account.LinkPath(url.PathEscape(link))
}

func withLink(path, link string) string {
	if link == "" {
		return path
	}
	return path + "?" + url.Values{"link": {link}}.Encode()
}

func showSignIn(w http.ResponseWriter, r *http.Request) {
	render(w, r, http.StatusOK, signInPage(accountFormOf(r)))
}

func (s *server) signIn(w http.ResponseWriter, r *http.Request) {
	form := accountFormOf(r)
	if session, err := s.School.Accounts.SignIn(r.Context(), s.caller(r), form.username, r.PostFormValue("password")); err != nil {
		form.refuse(w, r, err, signInPage)
	} else {
		s.enter(w, r, session, onward(form.link))
	}
}

// invitation also finds out who is signed in, if anyone is.
func (s *server) invitation(r *http.Request) (account.Invitation, error) {
	person, err := s.identify(r)
	if err != nil && !errors.Is(err, errSignedOut) {
		return account.Invitation{}, err
	}
	visitOf(r).person = person
	return s.School.Accounts.Invitation(r.Context(), chi.URLParam(r, "token"))
}

func (s *server) showInvitation(w http.ResponseWriter, r *http.Request) error {
	invitation, err := s.invitation(r)
	return show(w, r, invitationPage(invitation, accountForm{}), err)
}

func (s *server) useInvitation(w http.ResponseWriter, r *http.Request) error {
	invitation, err := s.invitation(r)
	if err != nil {
		return err
	}
	ctx, accounts, form, password := r.Context(), s.School.Accounts, accountFormOf(r), r.PostFormValue("password")
	defer s.Hall.Changed.Ring()
	var session account.Session
	switch person := visitOf(r).person; {
	case invitation.Kind == store.ResetLink:
		session, err = accounts.Reset(ctx, s.caller(r), invitation.Token, password)
	case person.ID != 0 && !r.PostForm.Has("username"):
		return goTo(w, r, landing(invitation.Kind), accounts.Accept(ctx, invitation.Token, person))
	default:
		session, err = accounts.Enrol(ctx, s.caller(r), invitation.Token, form.name, form.username, password)
	}
	if err != nil {
		form.refuse(w, r, err, func(f accountForm) templ.Component { return invitationPage(invitation, f) })
	} else {
		s.enter(w, r, session, landing(invitation.Kind))
	}
	return nil
}

func landing(kind store.LinkKind) string {
	if kind == store.AdminLink || kind == store.InstructorLink {
		return "/classes"
	}
	return "/"
}

func (s *server) goToProvider(w http.ResponseWriter, r *http.Request) error {
	to, flow, err := s.School.Accounts.Provider.Begin(r.Context(), s.Site.Base(r)+callbackPath, r.FormValue("link"))
	if err == nil {
		s.setCookie(w, flowCookie, flow.String(), 15*time.Minute)
	}
	return goTo(w, r, to, err)
}

func (s *server) backFromProvider(w http.ResponseWriter, r *http.Request) error {
	flow := account.ParseFlow(s.cookie(r, flowCookie))
	s.setCookie(w, flowCookie, "", -time.Second)
	defer s.Hall.Changed.Ring()
	session, linkLeft, err := s.School.Accounts.SignInWith(r.Context(), s.caller(r), s.Site.Base(r)+callbackPath, flow, r.URL.Query())
	if err != nil {
		return err
	} else if !linkLeft {
		flow.Link = ""
	}
	s.enter(w, r, session, onward(flow.Link))
	return nil
}

func showAccount(w http.ResponseWriter, r *http.Request) {
	render(w, r, http.StatusOK, accountPage(accountForm{}, r.URL.Query().Has("changed")))
}

func (s *server) changePassword(w http.ResponseWriter, r *http.Request) {
	session, err := s.School.Accounts.ChangePassword(r.Context(), s.caller(r), visitOf(r).person, r.PostFormValue("old"), r.PostFormValue("password"))
	if err != nil {
		accountForm{}.refuse(w, r, err, func(f accountForm) templ.Component { return accountPage(f, false) })
	} else {
		s.enter(w, r, session, "/account?changed")
	}
}
