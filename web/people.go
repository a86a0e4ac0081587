package web

import (
	"errors"
	"net/http"

	"github.com/kubedrome/kubedrome/internal/store"
)

const peoplePath = "/people"

func (s *server) listPeople(w http.ResponseWriter, r *http.Request) error {
	admin := visitOf(r).admin
	people, err := admin.People(r.Context())
	links, linksErr := admin.Invitations(r.Context())
	return show(w, r, peoplePage(people, s.Site.Base(r), links), errors.Join(err, linksErr))
}

func invite(w http.ResponseWriter, r *http.Request) error {
	return goTo(w, r, peoplePath, visitOf(r).admin.Invite(r.Context()))
}

func revokeInvitation(w http.ResponseWriter, r *http.Request) error {
	return goTo(w, r, peoplePath, visitOf(r).admin.Revoke(r.Context(), pathID[store.LinkID](r, "link")))
}

func setRole(w http.ResponseWriter, r *http.Request) error {
	return goTo(w, r, peoplePath, visitOf(r).admin.SetRole(r.Context(), pathID[store.LearnerID](r, "learner"), store.Role(r.PostFormValue("role"))))
}

func (s *server) newResetLink(w http.ResponseWriter, r *http.Request) error {
	charge := visitOf(r).charge
	link, err := charge.ResetLink(r.Context())
	return show(w, r, resetLinkPage(charge.Person, s.Site.Base(r), link, whence(r)), err)
}

// deletePerson takes in "class" the one to go back to, if any.
func deletePerson(w http.ResponseWriter, r *http.Request) error {
	back := "/classes"
	if class := parseID[store.ClassID](r.FormValue("class")); class != 0 {
		back = rosterURL(class)
	} else if visitOf(r).person.Role == store.Admin {
		back = peoplePath
	}
	return goTo(w, r, back, visitOf(r).charge.Delete(r.Context()))
}
