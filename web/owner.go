package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const signInPath = "/signin"

// Owner admits solo mode's one user: whoever has the secret link.
type Owner struct {
	secret string
	// cookie has a name of its own for each secret, since browsers share cookies between ports.
	cookie string
	// address is the host and port in the link, and hosts are the names that we answer to.
	address string
	hosts   []string
}

// NewOwner returns the owner of a server that was told to listen on asked, and does on bound.
func NewOwner(secret, asked string, bound net.Addr) *Owner {
	host, _, _ := net.SplitHostPort(asked)
	_, port, _ := net.SplitHostPort(bound.String())
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	sum := sha256.Sum256([]byte(secret))
	return &Owner{
		secret:  secret,
		cookie:  fmt.Sprintf("kubedrome-%x", sum[:4]),
		address: net.JoinHostPort(host, port),
		hosts:   []string{"localhost", "127.0.0.1", "::1", strings.ToLower(host)},
	}
}

// Link signs the owner in.
func (o *Owner) Link() string {
	return (&url.URL{Scheme: "http", Host: o.address, Path: signInPath, RawQuery: url.Values{"token": {o.secret}}.Encode()}).String()
}

func (o *Owner) knows(secret string) bool {
	return subtle.ConstantTimeCompare([]byte(secret), []byte(o.secret)) == 1
}

// sameOrigin refuses a page that made its own name resolve to us, and any request from another origin.
// The port is free, so that a tunnel or a published container port works.
func (o *Owner) sameOrigin(next http.Handler) http.Handler {
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		switch origin := r.Header.Get("Origin"); {
		case !slices.Contains(o.hosts, host):
			http.Error(w, "kubedrome does not answer to this host name. Use the link that it printed.", http.StatusForbidden)
		// The library lets any GET through, and a WebSocket begins as one.
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host):
			http.Error(w, "kubedrome does not take requests from other sites.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}))
}

func (o *Owner) signIn(w http.ResponseWriter, r *http.Request) {
	if !o.knows(r.URL.Query().Get("token")) {
		refuseStranger(w)
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: o.cookie, Value: o.secret, Path: "/", MaxAge: 365 * 24 * 60 * 60, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (o *Owner) require(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cookie, err := r.Cookie(o.cookie); err != nil || !o.knows(cookie.Value) {
			refuseStranger(w)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func refuseStranger(w http.ResponseWriter) {
	http.Error(w, "To sign in, open the whole link that kubedrome printed when it started.", http.StatusUnauthorized)
}
