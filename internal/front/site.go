// Package front is the server's one port: its address, its TLS, and which requests are meant for it.
package front

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// Options are the flags.
type Options struct {
	Listen, URL       string
	CertFile, KeyFile string
	// Shared says that people sign in with passwords, and from other machines.
	Shared bool
}

// Site is where the pages are.
type Site struct {
	// URL has only a scheme and a host.
	URL *url.URL
	// TLS says that the server itself speaks it for the pages.
	TLS bool

	given, shared bool
	hosts         []string
}

// NewSite returns the site of a server that listens on bound. A class never
// sends passwords over a network in the clear, unless its URL asks for that.
func NewSite(o Options, bound net.Addr) (*Site, error) {
	if (o.CertFile == "") != (o.KeyFile == "") {
		return nil, errors.New("give --tls-cert and --tls-key together")
	}
	host, _, _ := net.SplitHostPort(o.Listen) // It has been listened on.
	address := netip.MustParseAddrPort(bound.String())
	s := &Site{given: o.URL != "", shared: o.Shared, hosts: []string{"localhost", "127.0.0.1", "::1"}}
	port, exposed := fmt.Sprint(address.Port()), o.Shared && !address.Addr().IsLoopback()
	s.TLS = o.CertFile != "" || exposed && !s.given
	if address.Addr().IsUnspecified() {
		host = "127.0.0.1"
		if own, err := utilnet.ChooseHostInterface(); err == nil && o.Shared {
			host = own.String()
		}
	}
	s.URL = &url.URL{Scheme: scheme(s.TLS), Host: net.JoinHostPort(host, port)}
	if s.given {
		var err error
		if s.URL, err = parseOrigin(o.URL); err != nil {
			return nil, err
		}
		// At our own port there is no proxy to speak it for us.
		s.TLS = s.TLS || exposed && s.Secure() && cmp.Or(s.URL.Port(), "443") == port
	}
	s.hosts = append(s.hosts, strings.ToLower(host), s.URL.Hostname())
	if name, err := os.Hostname(); err == nil && o.Shared {
		s.hosts = append(s.hosts, strings.ToLower(name), strings.ToLower(name)+".local")
	}
	if s.TLS && !s.Secure() {
		return nil, errors.New("with --tls-cert, --url must begin https://")
	}
	return s, nil
}

// parseOrigin spells it as a browser's Origin header does.
func parseOrigin(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return nil, fmt.Errorf("--url %q is not an address such as https://k8s.example.org", text)
	} else if strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return nil, fmt.Errorf("--url %q goes on after the host; kubedrome needs a host name or a port of its own", text)
	}
	usual := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(strings.ToLower(u.Host), usual)}, nil
}

func scheme(secure bool) string {
	if secure {
		return "https"
	}
	return "http"
}

// IsLocal reports whether a host is this machine's loopback.
func IsLocal(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// Secure reports whether browsers use HTTPS.
func (s *Site) Secure() bool { return s.URL.Scheme == "https" }

// Proxied reports whether that is a reverse proxy's.
func (s *Site) Proxied() bool { return s.Secure() && !s.TLS }

// Base is what a link for someone else begins with. With no URL given, the address that has worked for this browser is the best guess.
func (s *Site) Base(r *http.Request) string {
	if s.given || IsLocal(hostOf(r)) {
		return s.URL.String()
	}
	return originOf(r)
}

func hostOf(r *http.Request) string   { return strings.ToLower((&url.URL{Host: r.Host}).Hostname()) }
func originOf(r *http.Request) string { return scheme(r.TLS != nil) + "://" + r.Host }

// Guard refuses a page that made its own name resolve to us, and any request from another origin.
// The port is free, so that a tunnel or a published container port works.
func (s *Site) Guard(next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	_ = protection.AddTrustedOrigin(s.URL.String()) // It has just a scheme and a host.
	return protection.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch origin := r.Header.Get("Origin"); {
		// A bare address cannot be made to resolve elsewhere.
		case !slices.Contains(s.hosts, hostOf(r)) && (!s.shared || net.ParseIP(hostOf(r)) == nil):
			http.Error(w, "kubedrome does not answer to this host name. Use the link that it printed, or start it with --url.", http.StatusForbidden)
		// The library lets any GET through, and a WebSocket begins as one.
		case origin != "" && origin != s.URL.String() && (!strings.EqualFold(origin, originOf(r)) || s.Proxied() && !IsLocal(hostOf(r))):
			http.Error(w, "kubedrome does not take requests from other sites. Behind a reverse proxy, start it with --url.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}))
}

// Address is the client's, for turns and logs only. It is the last in X-Forwarded-For if a proxy on this machine or its network has passed the request on.
func (s *Site) Address(r *http.Request) string {
	peer, _, _ := net.SplitHostPort(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	if client := net.ParseIP(strings.TrimSpace(hops[len(hops)-1])); client != nil && (s.given && IsLocal(peer) || s.Proxied() && net.ParseIP(peer).IsPrivate()) {
		return client.String()
	}
	return peer
}
