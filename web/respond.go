package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/prose"
)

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

const csvType = "text/csv; charset=utf-8"

// download makes the answer a file to save.
func download(w http.ResponseWriter, contentType, name string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
