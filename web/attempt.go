package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// attempt shows the workspace while the attempt is open, and the debrief afterwards.
func (s *server) attempt(w http.ResponseWriter, r *http.Request) error {
	if view, _, ok := s.desk.Open(); ok && view.ID == attemptID(r) {
		render(w, r, http.StatusOK, workspacePage(view))
		return nil
	}
	record, err := s.desk.Record(r.Context(), attemptID(r))
	if err != nil {
		return err
	}
	if record.State != store.Passed && record.State != store.Failed {
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return nil
	}
	standings, err := s.desk.Standings(r.Context())
	if err != nil {
		return err
	}
	render(w, r, http.StatusOK, debriefPage(record, nextMission(standings, record.MissionID)))
	return nil
}

// nextMission is the first one after the given one that is still to be passed, or nil.
func nextMission(standings []attempt.Standing, after string) *mission.Mission {
	i := slices.IndexFunc(standings, func(s attempt.Standing) bool { return s.Mission.ID == after })
	for _, s := range standings[i+1:] {
		if s.Mission.Graded() && !s.Progress.Passed && s.Unavailable == nil {
			return s.Mission
		}
	}
	return nil
}

// act serves one of the workspace's buttons. The effect reaches the page as an event.
func act(do func(context.Context, store.AttemptID) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := do(r.Context(), attemptID(r)); err != nil {
			status, message := explain(r, err)
			http.Error(w, message, status)
			return
		}
		w.WriteHeader(http.StatusNoContent)
	}
}

func (s *server) hint(w http.ResponseWriter, r *http.Request) {
	number, _ := strconv.Atoi(chi.URLParam(r, "number")) // 0 is no hint's number.
	act(func(ctx context.Context, id store.AttemptID) error {
		return s.desk.Hint(ctx, id, chi.URLParam(r, "check"), number)
	})(w, r)
}

func (s *server) answer(w http.ResponseWriter, r *http.Request) {
	act(func(ctx context.Context, id store.AttemptID) error {
		if r.ParseForm() != nil {
			return attempt.Refusal("That answer is too long.")
		}
		return s.desk.Answer(ctx, id, chi.URLParam(r, "check"), r.PostFormValue("text"))
	})(w, r)
}
