// Package web is the pages and their handlers. No rules live here.
package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

//go:embed static
var static embed.FS

// Nothing inline runs or styles. The nonce is for the style elements that xterm.js makes.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-%s'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Options are what the pages are of.
type Options struct {
	Site *front.Site
	Hall *attempt.Hall
	Gate *gateway.Gateway
	// School is nil in solo mode, where whoever has the Secret is the owner.
	School *classroom.School
	Secret string
}

type server struct {
	Options
	// cookies begins their names. It differs for each data folder, since browsers share cookies between ports.
	cookies string
}

func newServer(o Options) *server {
	sum := sha256.Sum256([]byte(o.Secret))
	s := &server{Options: o, cookies: fmt.Sprintf("kubedrome-%x", sum[:4])}
	if o.Site.Secure() {
		// No other host of the domain, and no plain page, can then set them.
		s.cookies = "__Host-" + s.cookies
	}
	return s
}

// prepare gives a request its nonce and its visit, and counts it.
func (s *server) prepare(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		nonce := rand.Text()
		w.Header().Set("Content-Security-Policy", fmt.Sprintf(contentSecurityPolicy, nonce))
		counted := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(counted, r.WithContext(withVisit(templ.WithNonce(r.Context(), nonce), &visit{school: s.School})))
		metrics.Requests.WithLabelValues(route(r), strconv.Itoa(counted.Status())).Inc()
	})
}

// route is what a log may say of a request. Its path can hold a link's token.
func route(r *http.Request) string { return chi.RouteContext(r.Context()).RoutePattern() }

// limitBody reads a form before its handler does, so that one that is too long is not taken for an empty one.
func limitBody(most int64) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return handle(func(w http.ResponseWriter, r *http.Request) error {
			if r.Method == http.MethodPost {
				r.Body = http.MaxBytesReader(w, r.Body, most)
				// Both fail only where there is no connection to hold up.
				_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(2 * time.Minute))
				err := errors.Join(r.ParseForm(), r.ParseMultipartForm(most))
				_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
				if tooLong, ok := errors.AsType[*http.MaxBytesError](err); ok {
					return tooLong
				}
			}
			next.ServeHTTP(w, r)
			return nil
		})
	}
}

// handle turns a page's error into a page, or for a script into plain words.
func handle(serve func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := serve(w, r)
		if err == nil {
			return
		}
		if status, message := explain(r, err); isPage(r) {
			render(w, r, status, errorPage(message, whence(r)))
		} else {
			http.Error(w, message, status)
		}
	}
}

// isPage reports whether a browser is to show the answer.
func isPage(r *http.Request) bool { return strings.Contains(r.Header.Get("Accept"), "text/html") }

// whence is the page that a form was sent from, or "".
func whence(r *http.Request) string {
	if from, err := url.Parse(r.Referer()); err == nil && r.Method == http.MethodPost && strings.HasPrefix(from.Path, "/") {
		return path.Clean(from.EscapedPath())
	}
	return ""
}

// explain is the one place where an error becomes a status and words.
func explain(r *http.Request, err error) (int, string) {
	if refusal, ok := errors.AsType[prose.Refusal](err); ok {
		return cmp.Or(statuses[refusal], http.StatusConflict), string(refusal)
	}
	if tooLong, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, fmt.Sprintf("That is too long to send: the limit is %s.", limit.Size(tooLong.Limit))
	}
	if errors.Is(err, attempt.ErrNotFound) {
		return http.StatusNotFound, "There is no such page."
	}
	if !errors.Is(err, context.Canceled) {
		slog.Error("request failed", "route", route(r), "error", err)
	}
	return http.StatusInternalServerError, fmt.Sprintf("Something went wrong: %v.", err)
}

var statuses = map[prose.Refusal]int{
	errNoLink: http.StatusUnauthorized, errSignedOut: http.StatusUnauthorized, account.ErrWrong: http.StatusUnauthorized,
	account.ErrThrottled: http.StatusTooManyRequests, account.ErrNoLink: http.StatusGone, errNotAdmin: http.StatusForbidden,
}

func render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) {
	templ.Handler(page, templ.WithStatus(status)).ServeHTTP(w, r)
}

// show renders a page, unless there is an error.
func show(w http.ResponseWriter, r *http.Request, page templ.Component, err error) error {
	if err == nil {
		render(w, r, http.StatusOK, page)
	}
	return err
}

// goTo ends a form's request, unless there is an error.
func goTo(w http.ResponseWriter, r *http.Request, path string, err error) error {
	if err == nil {
		http.Redirect(w, r, path, http.StatusSeeOther)
	}
	return err
}

// parseID gives 0, which nothing has, for anything but a number.
func parseID[ID ~int64 | ~int](text string) ID {
	id, _ := strconv.ParseInt(text, 10, 64)
	return ID(id)
}

func pathID[ID ~int64 | ~int](r *http.Request, name string) ID {
	return parseID[ID](chi.URLParam(r, name))
}

func attemptID(r *http.Request) store.AttemptID { return pathID[store.AttemptID](r, "attempt") }

func attemptURL(id store.AttemptID) string { return fmt.Sprintf("/attempts/%d", id) }

func startURL(missionID string) string { return "/missions/" + missionID + "/start" }

func classURL(id store.ClassID) string { return fmt.Sprintf("/classes/%d", id) }

func memberURL(class store.ClassID, id store.LearnerID) string {
	return fmt.Sprintf("%s/learners/%d", classURL(class), id)
}

func workURL(class store.ClassID, learner store.LearnerID, id store.AttemptID) string {
	return memberURL(class, learner) + attemptURL(id)
}

func personURL(id store.LearnerID) string { return fmt.Sprintf("/people/%d", id) }
