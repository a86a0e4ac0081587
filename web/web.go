// Package web is the pages and their handlers. No rules live here.
package web

import (
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/metrics"
)

//go:embed static
var static embed.FS

// Nothing inline runs or styles. The nonce is for the style elements that xterm.js makes.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-%s'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Options are what the pages are of.
type Options struct {
	Site   *front.Site
	Hall   *attempt.Hall
	Office *exam.Office
	Gate   *gateway.Gateway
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
