package routing

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
)

// Gateway is one, with all that may bear on it. Each object has the defaults that its definition gives it.
type Gateway struct {
	*gatewayv1.Gateway
	Routes     []*gatewayv1.HTTPRoute
	Grants     []*gatewayv1.ReferenceGrant
	Namespaces []*corev1.Namespace
}

var usualPorts = map[string]string{"http": "80", "https": "443"}

// Route follows a request through the listener that fits it best, and that listener's routes.
func (g Gateway) Route(r *http.Request) Outcome {
	listener, why := g.listenerFor(r)
	if listener == nil {
		return Outcome{Nowhere: why}
	}
	// Among equals the oldest route wins, and then the first by name.
	routes := slices.SortedFunc(slices.Values(g.Routes), func(a, b *gatewayv1.HTTPRoute) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Namespace+"/"+a.Name, b.Namespace+"/"+b.Name))
	})
	var best choice
	why = fmt.Sprintf("no HTTPRoute is attached to its listener %s", listener.Name)
	for _, route := range routes {
		if !g.isParent(route, listener) {
			continue
		} else if !g.allows(listener, route) {
			why = fmt.Sprintf("its listener %s does not allow the HTTPRoute %s of the namespace %s", listener.Name, route.Name, route.Namespace)
			continue
		}
		why = fmt.Sprintf("no HTTPRoute on its listener %s matches that request", listener.Name)
		if c := choose(route, listener, r); slices.Compare(c.score, best.score) > 0 {
			best = c
		}
	}
	if best.route == nil {
		return Outcome{Nowhere: why}
	}
	outcome := g.follow(best, listener, r)
	if isTLS(r) {
		if outcome.Certificates = g.certificates(listener); len(outcome.Certificates) == 0 {
			return Outcome{Nowhere: fmt.Sprintf("its listener %s has no Secret that it may use for TLS", listener.Name)}
		}
	}
	return outcome
}

func (g Gateway) listenerFor(r *http.Request) (best *gatewayv1.Listener, whyNone string) {
	host, port := r.URL.Hostname(), cmp.Or(r.URL.Port(), usualPorts[r.URL.Scheme])
	protocol := gatewayv1.ProtocolType(strings.ToUpper(r.URL.Scheme))
	var most score
	for _, listener := range g.Spec.Listeners {
		pattern := ptr.Deref(listener.Hostname, "")
		switch {
		case fmt.Sprint(listener.Port) != port || listener.Protocol == gatewayv1.UDPProtocolType || isTLS(r) && listener.Protocol == gatewayv1.TLSProtocolType:
		case listener.Protocol != protocol:
			return nil, fmt.Sprintf("its listener %s takes %s on port %s", listener.Name, listener.Protocol, port)
		case covers(pattern, host) && slices.Compare(hostScore(pattern), most) > 0:
			best, most = &listener, hostScore(pattern)
		}
	}
	return best, fmt.Sprintf("it has no %s listener for %s on port %s", protocol, host, port)
}

// covers lets a wildcard stand for one label or more, and no pattern for any host.
func covers(pattern gatewayv1.Hostname, host string) bool {
	suffix, wild := strings.CutPrefix(string(pattern), "*")
	return pattern == "" || suffix == host || wild && strings.HasSuffix(host, suffix)
}

func hostScore(pattern gatewayv1.Hostname) score {
	return score{one(pattern != "" && pattern[0] != '*'), len(pattern)}
}

func (g Gateway) isParent(route *gatewayv1.HTTPRoute, listener *gatewayv1.Listener) bool {
	return slices.ContainsFunc(route.Spec.ParentRefs, func(parent gatewayv1.ParentReference) bool {
		return ptr.Deref(parent.Group, gatewayv1.GroupName) == gatewayv1.GroupName && ptr.Deref(parent.Kind, "Gateway") == "Gateway" &&
			nameOf(route, parent.Namespace, parent.Name) == types.NamespacedName{Namespace: g.Namespace, Name: g.Name} &&
			ptr.Deref(parent.SectionName, listener.Name) == listener.Name && ptr.Deref(parent.Port, listener.Port) == listener.Port
	})
}

func (g Gateway) allows(listener *gatewayv1.Listener, route *gatewayv1.HTTPRoute) bool {
	allowed := ptr.Deref(listener.AllowedRoutes, gatewayv1.AllowedRoutes{})
	if len(allowed.Kinds) > 0 && !slices.ContainsFunc(allowed.Kinds, func(kind gatewayv1.RouteGroupKind) bool {
		return kind.Kind == "HTTPRoute" && ptr.Deref(kind.Group, gatewayv1.GroupName) == gatewayv1.GroupName
	}) {
		return false
	}
	switch namespaces := ptr.Deref(allowed.Namespaces, gatewayv1.RouteNamespaces{}); ptr.Deref(namespaces.From, gatewayv1.NamespacesFromSame) {
	case gatewayv1.NamespacesFromAll:
		return true
	case gatewayv1.NamespacesFromSelector:
		selector, err := metav1.LabelSelectorAsSelector(namespaces.Selector)
		return err == nil && slices.ContainsFunc(g.Namespaces, func(n *corev1.Namespace) bool {
			return n.Name == route.Namespace && selector.Matches(labels.Set(n.Labels))
		})
	default:
		return route.Namespace == g.Namespace
	}
}

func (g Gateway) certificates(listener *gatewayv1.Listener) (secrets []types.NamespacedName) {
	for _, ref := range ptr.Deref(listener.TLS, gatewayv1.ListenerTLSConfig{}).CertificateRefs {
		secret := nameOf(g, ref.Namespace, ref.Name)
		if ptr.Deref(ref.Group, "") == "" && ptr.Deref(ref.Kind, "Secret") == "Secret" && g.granted("Gateway", g.Namespace, "Secret", secret) {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

// granted reports whether an object in a namespace may refer to one of a core kind.
func (g Gateway) granted(from gatewayv1.Kind, namespace string, kind gatewayv1.Kind, to types.NamespacedName) bool {
	return to.Namespace == namespace || slices.ContainsFunc(g.Grants, func(grant *gatewayv1.ReferenceGrant) bool {
		return grant.Namespace == to.Namespace &&
			slices.Contains(grant.Spec.From, gatewayv1.ReferenceGrantFrom{Group: gatewayv1.GroupName, Kind: from, Namespace: gatewayv1.Namespace(namespace)}) &&
			slices.ContainsFunc(grant.Spec.To, func(t gatewayv1.ReferenceGrantTo) bool {
				return t.Group == "" && t.Kind == kind && (t.Name == nil || string(*t.Name) == to.Name)
			})
	})
}

// nameOf takes a reference with no namespace to be in that of the object that has it.
func nameOf(holder metav1.Object, namespace *gatewayv1.Namespace, name gatewayv1.ObjectName) types.NamespacedName {
	return types.NamespacedName{Namespace: cmp.Or(string(ptr.Deref(namespace, "")), holder.GetNamespace()), Name: string(name)}
}
