package web

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

type homeView struct {
	tracks   []track
	open     attempt.View // has no Mission if none is open
	faults   mission.Faults
	editable bool
}

type track struct {
	name           string
	missions       []attempt.Standing
	graded, passed int
}

func (s *server) home(w http.ResponseWriter, r *http.Request) error {
	standings, err := s.desk.Standings(r.Context())
	if err != nil {
		return err
	}
	view := homeView{faults: s.desk.BrokenMissions(), editable: s.desk.Editable()}
	view.open, _, _ = s.desk.Open()
	for _, standing := range standings {
		if len(view.tracks) == 0 || view.tracks[len(view.tracks)-1].name != standing.Mission.Track {
			view.tracks = append(view.tracks, track{name: standing.Mission.Track})
		}
		t := &view.tracks[len(view.tracks)-1]
		t.missions = append(t.missions, standing)
		if standing.Mission.Graded() {
			t.graded++
		}
		if standing.Progress.Passed {
			t.passed++
		}
	}
	render(w, r, http.StatusOK, homePage(view))
	return nil
}

func (s *server) start(w http.ResponseWriter, r *http.Request) error {
	if version := r.PostFormValue("approve"); version != "" {
		if err := s.desk.Approve(r.Context(), store.Digest(version)); err != nil {
			return err
		}
	}
	id, err := s.desk.Start(r.Context(), chi.URLParam(r, "mission"), parseAttemptID(r.PostFormValue("leave")))
	if busy, ok := errors.AsType[*attempt.BusyError](err); ok {
		render(w, r, http.StatusOK, changeMissionPage(busy))
		return nil
	} else if unapproved, ok := errors.AsType[*attempt.UnapprovedError](err); ok {
		render(w, r, http.StatusOK, approvalPage(unapproved))
		return nil
	} else if err != nil {
		return err
	}
	http.Redirect(w, r, attemptURL(id), http.StatusSeeOther)
	return nil
}
