// Package web is the pages and their handlers. No rules live here.
package web

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/store"
)

//go:embed static
var static embed.FS

// Nothing inline runs or styles. The nonce is for the style elements that xterm.js makes.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-%s'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

type server struct {
	desk *attempt.Desk
	gate *gateway.Gateway
}

// Handler serves the owner's desk.
func Handler(owner *Owner, desk *attempt.Desk, gate *gateway.Gateway) http.Handler {
	s := &server{desk: desk, gate: gate}
	router := chi.NewRouter()
	router.Use(
		confine,
		middleware.SetHeader("X-Content-Type-Options", "nosniff"),
		middleware.SetHeader("Referrer-Policy", "same-origin"),
		middleware.SetHeader("Cache-Control", "no-store"),
		owner.sameOrigin,
	)
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	router.Get(signInPath, owner.signIn)
	router.Group(func(r chi.Router) {
		r.Use(owner.require, middleware.RequestSize(16<<10))
		r.Method(http.MethodGet, "/static/*", http.FileServerFS(static))
		// Or each page would first show in another type.
		r.With(middleware.SetHeader("Cache-Control", "private, max-age=86400")).Method(http.MethodGet, "/static/fonts/*", http.FileServerFS(static))
		r.Get("/", handle(s.home))
		r.Get("/attempts", handle(s.pastAttempts))
		r.NotFound(handle(func(http.ResponseWriter, *http.Request) error { return attempt.ErrNotFound }))

		r = r.With(s.attend)
		r.Post("/missions/{mission}/start", handle(s.start))
		r.Get("/attempts/{attempt}", handle(s.attempt))
		r.Get("/attempts/{attempt}/events", s.events)
		r.Get("/attempts/{attempt}/why", fragment(s.why))
		r.Get("/attempts/{attempt}/what-if", fragment(s.whatIf))
		r.Get("/attempts/{attempt}/timeline", fragment(s.timeline))
		r.Get("/attempts/{attempt}/kubeconfig", handle(s.kubeconfig))
		r.Post("/attempts/{attempt}/solution", act(desk.ShowSolution))
		r.Post("/attempts/{attempt}/reset", act(desk.Reset))
		r.Post("/attempts/{attempt}/restart", act(desk.Restart))
		r.Post("/attempts/{attempt}/submit", act(desk.Submit))
		r.Post("/attempts/{attempt}/leave", act(desk.Leave))
		r.Post("/attempts/{attempt}/hints/{check}/{number}", s.hint)
		r.Post("/attempts/{attempt}/answers/{check}", s.answer)
		r.Get("/terminals", handle(s.terminals))
		r.Get("/terminals/{terminal}", s.terminal)
		r.Delete("/terminals/{terminal}", handle(s.hangUp))
	})
	return router
}

func confine(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		nonce := rand.Text()
		w.Header().Set("Content-Security-Policy", fmt.Sprintf(contentSecurityPolicy, nonce))
		next.ServeHTTP(w, r.WithContext(templ.WithNonce(r.Context(), nonce)))
	})
}

// attend keeps the sandbox awake while a request lasts.
func (s *server) attend(next http.Handler) http.Handler {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		err := s.desk.Attend(r.Context())
		if err == nil {
			next.ServeHTTP(w, r)
		}
		return err
	})
}

// handle turns a page's error into a page.
func handle(serve func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := serve(w, r); err != nil {
			status, message := explain(r, err)
			render(w, r, status, errorPage(message))
		}
	}
}

// explain is the one place where an error becomes a status and words.
func explain(r *http.Request, err error) (int, string) {
	if refusal, ok := errors.AsType[attempt.Refusal](err); ok {
		return http.StatusConflict, string(refusal)
	}
	if errors.Is(err, attempt.ErrNotFound) {
		return http.StatusNotFound, "There is no such page."
	}
	slog.Error("request failed", "path", r.URL.Path, "error", err)
	return http.StatusInternalServerError, fmt.Sprintf("Something went wrong: %v.", err)
}

func render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) {
	templ.Handler(page, templ.WithStatus(status)).ServeHTTP(w, r)
}

// parseAttemptID gives 0, which no attempt has, for anything but a number.
func parseAttemptID(text string) store.AttemptID {
	id, _ := strconv.ParseInt(text, 10, 64)
	return store.AttemptID(id)
}

func attemptID(r *http.Request) store.AttemptID { return parseAttemptID(chi.URLParam(r, "attempt")) }

func attemptURL(id store.AttemptID) string { return fmt.Sprintf("/attempts/%d", id) }

func startURL(missionID string) string { return "/missions/" + missionID + "/start" }
