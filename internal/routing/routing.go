// Package routing works out where an Ingress or a Gateway would send an HTTP request, as their APIs specify it.
package routing

import (
	"net/http"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Outcome is what becomes of a request. One of Nowhere, Backends and Redirect is set.
type Outcome struct {
	// Nowhere is why no route takes it.
	Nowhere  string
	Backends []Backend
	// Path is what the backends get.
	Path     string
	Redirect string
	// Certificates are the Secrets that TLS is served with.
	Certificates []types.NamespacedName
}

// Backend is a Service's port, which need not exist.
type Backend struct {
	Service types.NamespacedName
	Port    intstr.IntOrString
	Weight  int
	// Fault is why its share of the requests fails, if the route alone shows that.
	Fault string
}

// underPrefix goes by whole elements, and minds no slash at the end of either.
func underPrefix(path, prefix string) bool {
	return strings.HasPrefix(path+"/", strings.TrimRight(prefix, "/")+"/")
}

func isTLS(r *http.Request) bool { return r.URL.Scheme == "https" }

// The greater of two scores wins, by the first number in which they differ.
type score []int

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}
