package grader

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/routing"
)

func (e *evidence) routes(want *mission.Routes) finding {
	var route func(*http.Request) routing.Outcome
	entrance := "Gateway " + want.Gateway
	if want.Ingress != "" {
		entrance = "Ingress " + want.Ingress
		for _, ingress := range typed[networkingv1.Ingress](e.now, want.Entrance()) {
			route = func(r *http.Request) routing.Outcome { return routing.Ingress(ingress, r) }
		}
	} else {
		for _, gateway := range typed[gatewayv1.Gateway](e.now, want.Entrance()) {
			route = routing.Gateway{Gateway: gateway, Namespaces: e.now.Namespaces,
				Routes: everywhere[gatewayv1.HTTPRoute](e.now, mission.KindHTTPRoute), Grants: everywhere[gatewayv1.ReferenceGrant](e.now, mission.KindReferenceGrant)}.Route
		}
	}
	if route == nil {
		return unmet("There is no %s in the namespace %s.", entrance, want.Namespace)
	}
	var faults []finding
	for _, visit := range want.Requests {
		request := &http.Request{Method: visit.Method, URL: visit.URL.URL, Header: http.Header{}}
		var asked strings.Builder
		asked.WriteString(visit.Method + " " + visit.URL.String())
		for _, name := range slices.Sorted(maps.Keys(visit.Headers)) {
			request.Header.Set(name, visit.Headers[name])
			fmt.Fprintf(&asked, " with %s: %s", name, visit.Headers[name])
		}
		if clause := (router{e.now, want.Namespace}).shortfall(route(request), visit); clause != "" {
			faults = append(faults, unmet("At the %s, %s %s.", entrance, asked.String(), clause))
		}
	}
	return met("The %s sends each request where it should.", entrance).unless(faults)
}

// router holds outcomes against the cluster's Services and Secrets. It names no namespace that is the entrance's own.
type router struct {
	now       *Snapshot
	namespace string
}

// share is the part of the requests that goes to one port of a Service.
type share struct {
	service types.NamespacedName
	port    int
	percent float64
	fault   string
}

// shortfall follows the request's name, and is empty if the outcome is as wanted.
func (r router) shortfall(outcome routing.Outcome, want mission.Visit) string {
	have, wanted := r.shares(outcome.Backends), []share{}
	for _, backend := range want.To {
		wanted = append(wanted, share{service: types.NamespacedName{Namespace: backend.Namespace, Name: backend.Service}, port: backend.Port, percent: float64(backend.Percent)})
	}
	redirect := ""
	if want.Redirect.URL != nil {
		redirect = want.Redirect.String()
	}
	switch {
	case outcome.Redirect != redirect || !sameShares(have, wanted):
		found := r.spell(have, outcome.Redirect)
		if outcome.Nowhere != "" {
			found += ", since " + outcome.Nowhere
		}
		return fmt.Sprintf("would go %s; it needs to go %s", found, r.spell(wanted, redirect))
	case want.Path != "" && outcome.Path != want.Path:
		return fmt.Sprintf("would reach its backend as %s; it needs to as %s", outcome.Path, want.Path)
	case outcome.Nowhere != "" || want.URL.Scheme != "https":
		return ""
	}
	var served []string
	for _, secret := range outcome.Certificates {
		name := cmp.Or(secret.Name, "no Secret")
		if found := objectAt[corev1.Secret](r.now, mission.KindSecret, secret); found == nil || len(found.Data[corev1.TLSCertKey]) == 0 || len(found.Data[corev1.TLSPrivateKeyKey]) == 0 {
			name += ", which is no TLS Secret in " + secret.Namespace
		} else if want.Certificate == "" || want.Certificate == name {
			return ""
		}
		served = append(served, name)
	}
	return fmt.Sprintf("would be served with %s; it needs %s", prose.Some(served), cmp.Or(want.Certificate, "a TLS Secret"))
}

// shares gives each port its number, and adds up the backends that are the same.
func (r router) shares(backends []routing.Backend) (shares []share) {
	total := 0
	for _, backend := range backends {
		total += backend.Weight
	}
	for _, backend := range backends {
		s := share{service: backend.Service, fault: backend.Fault}
		if s.fault == "" {
			s.port, s.fault = r.portOf(backend)
		}
		i := slices.IndexFunc(shares, func(other share) bool { other.percent = 0; return other == s })
		if i < 0 {
			i, shares = len(shares), append(shares, s)
		}
		shares[i].percent += 100 * float64(backend.Weight) / float64(total)
	}
	return shares
}

func (r router) portOf(backend routing.Backend) (number int, fault string) {
	service := objectAt[corev1.Service](r.now, mission.KindService, backend.Service)
	if service == nil {
		return 0, r.name(backend.Service) + ", which is no Service"
	}
	for _, port := range service.Spec.Ports {
		if backend.Port == intstr.FromInt32(port.Port) || backend.Port == intstr.FromString(port.Name) {
			return int(port.Port), ""
		}
	}
	return 0, fmt.Sprintf("port %s of %s, which has no such port", &backend.Port, r.name(backend.Service))
}

// sameShares lets a third be 33%.
func sameShares(have, want []share) bool {
	fits := func(h, w share) bool {
		return h.fault == "" && h.service == w.service && (w.port == 0 || h.port == w.port)
	}
	for _, w := range want {
		for _, h := range have {
			if fits(h, w) {
				w.percent -= h.percent
			}
		}
		if math.Abs(w.percent) >= 0.7 {
			return false
		}
	}
	return !slices.ContainsFunc(have, func(h share) bool {
		return !slices.ContainsFunc(want, func(w share) bool { return fits(h, w) })
	})
}

// spell follows "go".
func (r router) spell(shares []share, redirect string) string {
	if redirect != "" {
		return "by a redirect to " + redirect
	}
	var parts []string
	for _, s := range shares {
		part := "to " + cmp.Or(s.fault, r.name(s.service))
		if s.port != 0 {
			part += fmt.Sprintf(":%d", s.port)
		}
		if len(shares) > 1 {
			part = fmt.Sprintf("%.3g%% %s", s.percent, part)
		}
		parts = append(parts, part)
	}
	return cmp.Or(prose.Some(parts), "nowhere")
}

func (r router) name(object types.NamespacedName) string {
	if object.Namespace == r.namespace {
		return object.Name
	}
	return object.String()
}
