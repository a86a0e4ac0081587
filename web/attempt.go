package web

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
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
	if !record.State.Submitted() {
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return nil
	}
	overview, err := s.desk.Overview(r.Context())
	if err != nil {
		return err
	}
	timeline, err := s.desk.Timeline(r.Context(), record)
	if err != nil {
		return err
	}
	view := debriefView{Record: record, timeline: timeline, next: overview.After(record.MissionID)}
	for _, review := range overview.Reviews() {
		if review.Progress.Latest == record.ID {
			view.review = review.Progress.Review
		}
	}
	render(w, r, http.StatusOK, debriefPage(view))
	return nil
}

type debriefView struct {
	attempt.Record
	timeline attempt.Timeline
	// next may be nil, and review zero.
	next   *attempt.Standing
	review time.Time
}

func (s *server) kubeconfig(w http.ResponseWriter, r *http.Request) error {
	token, err := s.desk.Token(r.Context(), attemptID(r))
	if err != nil {
		return err
	}
	config, err := s.gate.Kubeconfig(r.Host, token)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/yaml")
	w.Header().Set("Content-Disposition", `attachment; filename="`+kubeconfigFile+`"`)
	_, _ = w.Write(config) // The browser has gone.
	return nil
}

const kubeconfigFile = "kubedrome.yaml"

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
