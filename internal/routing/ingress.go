package routing

import (
	"net/http"
	"slices"
	"strings"

	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// Ingress takes a path of the type ImplementationSpecific for a prefix, as most controllers do. It knows no annotation.
func Ingress(ingress *networkingv1.Ingress, r *http.Request) (outcome Outcome) {
	host := r.URL.Hostname()
	if isTLS(r) {
		for _, tls := range ingress.Spec.TLS {
			if len(tls.Hosts) == 0 || slices.ContainsFunc(tls.Hosts, func(pattern string) bool { return coversLabel(pattern, host) }) {
				outcome.Certificates = append(outcome.Certificates, types.NamespacedName{Namespace: ingress.Namespace, Name: tls.SecretName})
			}
		}
		if len(outcome.Certificates) == 0 {
			return Outcome{Nowhere: "it has no TLS for " + host}
		}
	}
	backend, best := ingress.Spec.DefaultBackend, score(nil)
	for _, rule := range ingress.Spec.Rules {
		if rule.HTTP == nil || rule.Host != "" && !coversLabel(rule.Host, host) {
			continue
		}
		for _, path := range rule.HTTP.Paths {
			exact := ptr.Deref(path.PathType, "") == networkingv1.PathTypeExact
			s := score{one(rule.Host == host), len(rule.Host), len(strings.TrimRight(path.Path, "/")), one(exact)}
			if (path.Path == r.URL.Path || !exact && underPrefix(r.URL.Path, path.Path)) && slices.Compare(s, best) > 0 {
				backend, best = &path.Backend, s
			}
		}
	}
	switch {
	case backend == nil:
		return Outcome{Nowhere: "no rule has that host and path"}
	case backend.Service == nil:
		outcome.Backends = []Backend{{Weight: 1, Fault: "a backend that is no Service"}}
	default:
		port := intstr.FromInt32(backend.Service.Port.Number)
		if name := backend.Service.Port.Name; name != "" {
			port = intstr.FromString(name)
		}
		outcome.Backends = []Backend{{Service: types.NamespacedName{Namespace: ingress.Namespace, Name: backend.Service.Name}, Port: port, Weight: 1}}
	}
	outcome.Path = r.URL.Path
	return outcome
}

// coversLabel lets a wildcard stand for one label, as an Ingress's does.
func coversLabel(pattern, host string) bool {
	_, rest, _ := strings.Cut(host, ".")
	return pattern == host || pattern == "*."+rest
}
