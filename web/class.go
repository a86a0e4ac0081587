package web

import (
	"errors"
	"io"
	"net/http"
	"time"
	_ "time/tzdata" // A container has none.

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

func listClasses(w http.ResponseWriter, r *http.Request) error {
	classes, err := visitOf(r).teacher.Classes(r.Context())
	return show(w, r, classesPage(classes), err)
}

func newClass(w http.ResponseWriter, r *http.Request) error {
	id, err := visitOf(r).teacher.NewClass(r.Context(), r.PostFormValue("name"))
	return goTo(w, r, classURL(id), err)
}

func renameClass(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	return goTo(w, r, rosterURL(class.ID), class.Rename(r.Context(), r.PostFormValue("name")))
}

func deleteClass(w http.ResponseWriter, r *http.Request) error {
	return goTo(w, r, "/classes", visitOf(r).class.Delete(r.Context()))
}

func (s *server) showBoard(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	board, err := class.Board(r.Context())
	links, linksErr := class.Links(r.Context())
	return show(w, r, boardPage(class.Class, board, s.Site.Base(r), links), errors.Join(err, linksErr))
}

func (s *server) boardEvents(w http.ResponseWriter, r *http.Request) {
	class := visitOf(r).class
	follow(w, r, s.Hall.Changed.Next, func() (templ.Component, error) {
		board, err := class.Board(r.Context())
		return liveBoard(class.ID, board), err
	})
}

func export(extension, contentType string, write func(classroom.Results, io.Writer) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		results, err := visitOf(r).class.Results(r.Context())
		if err != nil {
			return err
		}
		download(w, contentType, results.Class+" results."+extension)
		_ = write(results, w) // The browser has gone.
		return nil
	}
}

type assignmentsView struct {
	class       *classroom.Class
	assignments []store.Assignment
	// tracks have the missions that may be assigned.
	tracks []track
}

// standing is nil for a mission that is no longer served.
func (v assignmentsView) standing(missionID string) *attempt.Standing {
	for _, t := range v.tracks {
		for _, standing := range t.missions {
			if standing.Mission.ID == missionID {
				return &standing
			}
		}
	}
	return nil
}

func (v assignmentsView) title(missionID string) string {
	if standing := v.standing(missionID); standing != nil {
		return standing.Mission.Title
	}
	return missionID
}

func showAssignments(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	overview, err := v.desk.Overview(r.Context())
	assignments, assignmentsErr := v.class.Assignments(r.Context())
	view := assignmentsView{v.class, assignments, byTrack(overview.Standings, v.teacher.MayAssign)}
	return show(w, r, assignmentsPage(view), errors.Join(err, assignmentsErr))
}

// assign takes "due" as a datetime-local field gives it, in the time zone that "zone" names.
func assign(w http.ResponseWriter, r *http.Request) error {
	var due time.Time
	if typed := r.PostFormValue("due"); typed != "" {
		zone, err := time.LoadLocation(r.PostFormValue("zone"))
		if err != nil {
			return prose.Refuse("There is no time zone %.80q.", r.PostFormValue("zone"))
		}
		if due, err = time.ParseInLocation("2006-01-02T15:04", typed, zone); err != nil || due.Year() < 2000 {
			return prose.Refuse("%.80q is not a date and time such as 2030-06-30T17:00.", typed)
		}
	}
	class := visitOf(r).class
	return goTo(w, r, assignmentsURL(class.ID), class.Assign(r.Context(), r.PostForm["mission"], due))
}

func unassign(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	return goTo(w, r, assignmentsURL(class.ID), class.Unassign(r.Context(), chi.URLParam(r, "mission")))
}

func warm(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	return goTo(w, r, assignmentsURL(class.ID), class.Warm(r.Context(), chi.URLParam(r, "mission")))
}

func (s *server) showRoster(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	members, err := class.Members(r.Context())
	links, linksErr := class.Links(r.Context())
	return show(w, r, rosterPage(class.Class, members, s.Site.Base(r), links), errors.Join(err, linksErr))
}

func newJoinLink(w http.ResponseWriter, r *http.Request) error {
	life, _ := time.ParseDuration(r.PostFormValue("life")) // 0 is refused.
	class := visitOf(r).class
	return goTo(w, r, rosterURL(class.ID), class.NewLink(r.Context(), life))
}

func revokeJoinLink(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	return goTo(w, r, rosterURL(class.ID), class.Revoke(r.Context(), pathID[store.LinkID](r, "link")))
}
