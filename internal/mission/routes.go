package mission

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// Routes is about where an Ingress or a Gateway would send requests.
type Routes struct {
	place
	Ingress   string  `yaml:"ingress" doc:"The Ingress."`
	Gateway   string  `yaml:"gateway" doc:"In place of ingress: a Gateway, with every HTTPRoute that is attached to it."`
	Namespace string  `yaml:"namespace" doc:"The default is default."`
	Requests  []Visit `yaml:"requests" doc:"Each request, and what must become of it." jsonschema:"required"`
}

// Visit is an HTTP request, and what must become of it.
type Visit struct {
	place
	URL         URL               `yaml:"url" doc:"Such as https://shop.example/api. A port picks the Gateway's listener." jsonschema:"required"`
	Method      string            `yaml:"method" doc:"The default is GET."`
	Headers     map[string]string `yaml:"headers" doc:"Its headers."`
	To          []Backend         `yaml:"to" doc:"Where it goes. An empty list says that no route takes it."`
	Path        string            `yaml:"path" doc:"The path that the backend gets."`
	Redirect    URL               `yaml:"redirect" doc:"In place of to: where it is redirected."`
	Certificate string            `yaml:"certificate" doc:"The Secret that TLS is served with."`
}

// Backend is a Service that gets a share of the requests.
type Backend struct {
	place
	Service   string `yaml:"service" doc:"The Service." jsonschema:"required"`
	Namespace string `yaml:"namespace" doc:"The default is that of the Ingress or Gateway."`
	Port      int    `yaml:"port" doc:"The Service's port, by number. The default is any that it has."`
	Percent   int    `yaml:"percent" doc:"Its share. The default is 100."`
}

// URL is an http or https URL, with a path.
type URL struct{ *url.URL }

// UnmarshalText implements encoding.TextUnmarshaler.
func (u *URL) UnmarshalText(text []byte) error {
	parsed, err := url.Parse(string(text))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" {
		return fmt.Errorf("%q is not a URL, such as https://shop.example/api", text)
	}
	parsed.Host, parsed.Path = strings.ToLower(parsed.Host), cmp.Or(parsed.Path, "/")
	u.URL = parsed
	return nil
}

// The Gateway API's kinds that decide where an HTTP request goes.
const (
	KindGateway        Kind = "gateways.gateway.networking.k8s.io"
	KindHTTPRoute      Kind = "httproutes.gateway.networking.k8s.io"
	KindReferenceGrant Kind = "referencegrants.gateway.networking.k8s.io"
)

// Entrance is the Ingress or the Gateway.
func (r *Routes) Entrance() Target {
	if r.Gateway != "" {
		return Target{place: r.place, Of: Ref{KindGateway, r.Gateway}, Namespace: r.Namespace}
	}
	return Target{place: r.place, Of: Ref{KindIngress, r.Ingress}, Namespace: r.Namespace}
}

func (b *builder) completeRoutes(r *Routes) {
	if (r.Ingress == "") == (r.Gateway == "") {
		b.add(r.start, "routes takes either ingress or gateway")
		return
	}
	entrance := r.Entrance()
	b.completeOne(&entrance)
	r.Namespace = entrance.Namespace
	if len(r.Requests) == 0 {
		b.add(r.at("requests"), "requests is missing; list at least one")
	}
	for i := range r.Requests {
		b.completeVisit(&r.Requests[i], r)
	}
	b.reads(KindService)
	b.reads(KindSecret)
	if r.Gateway != "" {
		b.reads(KindHTTPRoute)
		b.reads(KindReferenceGrant)
	}
}

func (b *builder) completeVisit(v *Visit, r *Routes) {
	v.Method = cmp.Or(strings.ToUpper(v.Method), http.MethodGet)
	switch {
	case v.URL.URL == nil:
		b.add(v.at("url"), "url is missing; add it")
		return
	case (v.To == nil) == (v.Redirect.URL == nil):
		b.add(v.start, "a request has either to or redirect; \"to: []\" says that no route takes it")
	case v.Certificate != "" && v.URL.Scheme != "https":
		b.add(v.at("certificate"), "a certificate goes only with an https URL")
	case r.Ingress != "" && (v.given("redirect", "path") > 0 || len(v.To) > 1 || v.URL.Port() != ""):
		b.add(v.start, "an Ingress has no redirect, rewritten path, second backend or port of its own; these take a gateway")
	}
	if len(v.To) > 0 || v.Redirect.URL != nil {
		b.demand(v.at("url"), v.URL.Hostname(), v.URL.Port(), v.Certificate)
	}
	total := 0
	for i := range v.To {
		backend := &v.To[i]
		backend.Namespace = cmp.Or(backend.Namespace, r.Namespace)
		b.wantName(&backend.place, "service", backend.Service)
		b.wantCount(&backend.place, "port", &backend.Port, 0, 1, 65535)
		b.wantCount(&backend.place, "percent", &backend.Percent, 100, 1, 100)
		b.demand(backend.start, backend.Service, backend.Namespace)
		b.demandNumber(backend.at("port"), backend.Port)
		total += backend.Percent
	}
	if len(v.To) > 0 && total != 100 {
		b.add(v.at("to"), "the shares add up to %d; give each backend a percent, so that they make 100", total)
	}
}
