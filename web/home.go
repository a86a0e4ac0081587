package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/store"
)

type homeView struct {
	attempt.Overview
	// tracks have the missions that match search.
	tracks   []track
	search   string
	open     attempt.View // has no Mission if none is open
	editable bool
	asleep   bool
}

type track struct {
	name     string
	missions []attempt.Standing
}

func (s *server) home(w http.ResponseWriter, r *http.Request) error {
	overview, err := s.desk.Overview(r.Context())
	if err != nil {
		return err
	}
	view := homeView{Overview: overview, search: r.FormValue("q"), editable: s.desk.Editable(), asleep: s.desk.Asleep()}
	if utf8.RuneCountInString(view.search) > longestSearch {
		return attempt.Refusal(fmt.Sprintf("A search can have %d characters at most.", longestSearch))
	}
	view.open, _, _ = s.desk.Open()
	for _, standing := range overview.Standings {
		if !standing.Mission.Mentions(view.search) {
			continue
		}
		if len(view.tracks) == 0 || view.tracks[len(view.tracks)-1].name != standing.Mission.Track {
			view.tracks = append(view.tracks, track{name: standing.Mission.Track})
		}
		t := &view.tracks[len(view.tracks)-1]
		t.missions = append(t.missions, standing)
	}
	render(w, r, http.StatusOK, homePage(view))
	return nil
}

const longestSearch, attemptsToAPage = 100, 50

func (s *server) pastAttempts(w http.ResponseWriter, r *http.Request) error {
	overview, err := s.desk.Overview(r.Context())
	if err != nil {
		return err
	}
	past := overview.Past
	if before := parseAttemptID(r.FormValue("before")); before > 0 {
		past = slices.DeleteFunc(past, func(p attempt.Past) bool { return p.ID >= before })
	}
	shown, older := first(past, attemptsToAPage)
	render(w, r, http.StatusOK, pastPage(shown, older > 0))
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
