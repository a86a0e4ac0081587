package web

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/store"
)

// showAttempt shows the workspace while the attempt is open, and the debrief afterwards.
func showAttempt(w http.ResponseWriter, r *http.Request) error {
	desk := visitOf(r).desk
	if view, _, ok := desk.Open(); ok && view.ID == attemptID(r) {
		render(w, r, http.StatusOK, workspacePage(view))
		return nil
	}
	record, err := desk.Record(r.Context(), attemptID(r))
	if err != nil {
		return err
	}
	if !record.State.Submitted() {
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return nil
	}
	overview, err := desk.Overview(r.Context())
	if err != nil {
		return err
	}
	timeline, err := desk.Timeline(r.Context(), record)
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
	token, err := visitOf(r).desk.Token(r.Context(), attemptID(r))
	if err != nil {
		return err
	}
	var config []byte
	if s.Site.Proxied() {
		config, err = gateway.ProxiedKubeconfig(s.Site.URL.String(), token)
	} else {
		config, err = s.Gate.Kubeconfig(r, token)
	}
	if err != nil {
		return err
	}
	download(w, "application/yaml", kubeconfigFile)
	_, _ = w.Write(config) // The browser has gone.
	return nil
}

const kubeconfigFile = "kubedrome.yaml"

// act serves one of the workspace's buttons. The effect reaches the page as an event.
func act(do func(*attempt.Desk, context.Context, store.AttemptID) error) http.HandlerFunc {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		return done(w, do(visitOf(r).desk, r.Context(), attemptID(r)))
	})
}

func done(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func dismiss(w http.ResponseWriter, r *http.Request) {
	visitOf(r).desk.Dismiss()
	w.WriteHeader(http.StatusNoContent)
}

func hint(w http.ResponseWriter, r *http.Request) error {
	return done(w, visitOf(r).desk.Hint(r.Context(), attemptID(r), chi.URLParam(r, "check"), pathID[int](r, "number")))
}

func answer(w http.ResponseWriter, r *http.Request) error {
	return done(w, visitOf(r).desk.Answer(r.Context(), attemptID(r), chi.URLParam(r, "check"), r.PostFormValue("text")))
}
