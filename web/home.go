package web

import (
	"errors"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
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
	// expires is when the open attempt does, or zero.
	expires time.Time
}

type track struct {
	name     string
	missions []attempt.Standing
}

// byTrack takes missions in teaching order.
func byTrack(standings []attempt.Standing, wanted func(*mission.Mission) bool) (tracks []track) {
	for _, standing := range standings {
		if !wanted(standing.Mission) {
			continue
		}
		if len(tracks) == 0 || tracks[len(tracks)-1].name != standing.Mission.Track {
			tracks = append(tracks, track{name: standing.Mission.Track})
		}
		t := &tracks[len(tracks)-1]
		t.missions = append(t.missions, standing)
	}
	return tracks
}

func home(w http.ResponseWriter, r *http.Request) error {
	desk := visitOf(r).desk
	overview, err := desk.Overview(r.Context())
	if err != nil {
		return err
	}
	view := homeView{Overview: overview, search: r.FormValue("q"), editable: desk.Editable(), asleep: desk.Asleep(), expires: desk.Expires()}
	if utf8.RuneCountInString(view.search) > longestSearch {
		return prose.Refuse("A search can have %d characters at most.", longestSearch)
	}
	view.open, _, _ = desk.Open()
	view.tracks = byTrack(overview.Standings, func(m *mission.Mission) bool { return m.Mentions(view.search) })
	render(w, r, http.StatusOK, homePage(view))
	return nil
}

const longestSearch, attemptsToAPage = 100, 50

func pastAttempts(w http.ResponseWriter, r *http.Request) error {
	overview, err := visitOf(r).desk.Overview(r.Context())
	if err != nil {
		return err
	}
	past := overview.Past
	if before := parseID[store.AttemptID](r.FormValue("before")); before > 0 {
		past = slices.DeleteFunc(past, func(p attempt.Past) bool { return p.ID >= before })
	}
	shown, older := first(past, attemptsToAPage)
	render(w, r, http.StatusOK, pastPage(shown, older > 0))
	return nil
}

const errNotAdmin prose.Refusal = "This mission runs on real nodes, and an admin has yet to approve this version of it."

func start(w http.ResponseWriter, r *http.Request) error {
	// The page that asks shows the mission's answers.
	admin := visitOf(r).person.Role == store.Admin
	if version := r.PostFormValue("approve"); version != "" {
		if !admin {
			return errNotAdmin
		}
		if err := visitOf(r).desk.Approve(r.Context(), store.Digest(version)); err != nil {
			return err
		}
	}
	id, err := visitOf(r).desk.Start(r.Context(), chi.URLParam(r, "mission"), leaving(r))
	if busy, ok := errors.AsType[*attempt.BusyError](err); ok {
		render(w, r, http.StatusOK, changeMissionPage(busy))
		return nil
	} else if unapproved, ok := errors.AsType[*attempt.UnapprovedError](err); ok {
		if !admin {
			return errNotAdmin
		}
		render(w, r, http.StatusOK, approvalPage(unapproved))
		return nil
	} else if err != nil {
		return err
	}
	http.Redirect(w, r, attemptURL(id), http.StatusSeeOther)
	return nil
}
