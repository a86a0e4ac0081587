package routing

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
)

// choice is the rule of a route that fits a request best. It has no score if none fits.
type choice struct {
	route *gatewayv1.HTTPRoute
	rule  gatewayv1.HTTPRouteRule
	// prefix is the part of the path that it matched.
	prefix string
	score  score
}

func choose(route *gatewayv1.HTTPRoute, listener *gatewayv1.Listener, r *http.Request) (best choice) {
	// A route is as narrow as its listener, at the least.
	host, named := hostScore(ptr.Deref(listener.Hostname, "")), len(route.Spec.Hostnames) == 0
	for _, pattern := range route.Spec.Hostnames {
		if covers(pattern, r.URL.Hostname()) {
			host, named = slices.MaxFunc([]score{host, hostScore(pattern)}, slices.Compare), true
		}
	}
	if !named {
		return best
	}
	for _, rule := range route.Spec.Rules {
		matches := rule.Matches
		if len(matches) == 0 {
			matches = make([]gatewayv1.HTTPRouteMatch, 1)
		}
		for _, match := range matches {
			path := ptr.Deref(match.Path, gatewayv1.HTTPPathMatch{})
			way, value := ptr.Deref(path.Type, gatewayv1.PathMatchPathPrefix), ptr.Deref(path.Value, "/")
			// Where a regular expression ranks is up to the controller.
			s := slices.Concat(host, score{one(way == gatewayv1.PathMatchExact), one(way == gatewayv1.PathMatchRegularExpression),
				len(strings.TrimRight(value, "/")), one(match.Method != nil), len(match.Headers), len(match.QueryParams)})
			if fits(way, value, r.URL.Path) && fitsBeyondPath(match, r) && slices.Compare(s, best.score) > 0 {
				best = choice{route, rule, value, s}
			}
		}
	}
	return best
}

func fitsBeyondPath(match gatewayv1.HTTPRouteMatch, r *http.Request) bool {
	seen := map[string]bool{}
	for _, header := range match.Headers {
		// Only the first entry for a name counts.
		name := http.CanonicalHeaderKey(string(header.Name))
		if !seen[name] && (r.Header[name] == nil || !fits(ptr.Deref(header.Type, ""), header.Value, r.Header.Get(name))) {
			return false
		}
		seen[name] = true
	}
	query := r.URL.Query()
	return (match.Method == nil || string(*match.Method) == r.Method) && !slices.ContainsFunc(match.QueryParams, func(param gatewayv1.HTTPQueryParamMatch) bool {
		return !query.Has(string(param.Name)) || !fits(ptr.Deref(param.Type, ""), param.Value, query.Get(string(param.Name)))
	})
}

// fits is for a path, a header or a parameter, whose ways of matching have the same names.
func fits[Way ~string](way Way, pattern, value string) bool {
	switch gatewayv1.PathMatchType(way) {
	case gatewayv1.PathMatchPathPrefix:
		return underPrefix(value, pattern)
	case gatewayv1.PathMatchRegularExpression:
		matched, err := regexp.MatchString("^(?:"+pattern+")$", value)
		return err == nil && matched
	default:
		return pattern == value
	}
}

func (g Gateway) follow(c choice, listener *gatewayv1.Listener, r *http.Request) Outcome {
	outcome := Outcome{Path: r.URL.Path}
	for _, filter := range c.rule.Filters {
		if filter.RequestRedirect != nil {
			return Outcome{Redirect: c.redirect(filter.RequestRedirect, listener, r)}
		} else if filter.URLRewrite != nil {
			outcome.Path = c.rewrite(filter.URLRewrite.Path, r.URL.Path)
		}
	}
	for _, ref := range c.rule.BackendRefs {
		backend := Backend{Service: nameOf(c.route, ref.Namespace, ref.Name), Port: intstr.FromInt32(ptr.Deref(ref.Port, 0)), Weight: int(ptr.Deref(ref.Weight, 1))}
		if ptr.Deref(ref.Group, "") != "" || ptr.Deref(ref.Kind, "Service") != "Service" {
			backend.Fault = "a backend that is no Service"
		} else if !g.granted("HTTPRoute", c.route.Namespace, "Service", backend.Service) {
			backend.Fault = fmt.Sprintf("%s, which no ReferenceGrant lets the route use", backend.Service)
		}
		if backend.Weight > 0 {
			outcome.Backends = append(outcome.Backends, backend)
		}
	}
	if len(outcome.Backends) == 0 {
		outcome.Backends = []Backend{{Weight: 1, Fault: "a rule of " + c.route.Name + " that has no backend"}}
	}
	return outcome
}

func (c choice) redirect(to *gatewayv1.HTTPRequestRedirectFilter, listener *gatewayv1.Listener, r *http.Request) string {
	location := *r.URL
	location.Scheme, location.Path = ptr.Deref(to.Scheme, r.URL.Scheme), c.rewrite(to.Path, r.URL.Path)
	location.Host = cmp.Or(string(ptr.Deref(to.Hostname, "")), r.URL.Hostname())
	port := fmt.Sprint(ptr.Deref(to.Port, listener.Port))
	if (to.Port != nil || to.Scheme == nil) && port != usualPorts[location.Scheme] {
		location.Host = net.JoinHostPort(location.Host, port)
	}
	return location.String()
}

func (c choice) rewrite(how *gatewayv1.HTTPPathModifier, path string) string {
	switch {
	case how == nil:
		return path
	case how.ReplaceFullPath != nil:
		return *how.ReplaceFullPath
	default:
		rest := strings.TrimPrefix(path, strings.TrimRight(c.prefix, "/"))
		return cmp.Or(strings.TrimRight(ptr.Deref(how.ReplacePrefixMatch, ""), "/")+rest, "/")
	}
}
