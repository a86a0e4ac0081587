package mission

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

// Kind is a built-in kind in lower case, or the name of a CustomResourceDefinition.
type Kind string

// The kinds that conditions know more of than their fields.
const (
	KindPod           Kind = "pod"
	KindDeployment    Kind = "deployment"
	KindDaemonSet     Kind = "daemonset"
	KindStatefulSet   Kind = "statefulset"
	KindJob           Kind = "job"
	KindCronJob       Kind = "cronjob"
	KindNode          Kind = "node"
	KindSecret        Kind = "secret"
	KindService       Kind = "service"
	KindIngress       Kind = "ingress"
	KindNetworkPolicy Kind = "networkpolicy"
	KindDefinition    Kind = "customresourcedefinition"
)

// Resource is how the API serves a built-in kind.
type Resource struct {
	schema.GroupVersionResource
	Shorts     []string
	Namespaced bool
	// fields is nil for a kind that client-go has no type for.
	fields reflect.Type
}

// Resources has the built-in kinds that a condition can name.
var Resources = func() map[Kind]Resource {
	all := map[Kind]Resource{}
	add := func(apiVersion string, namespaced bool, kinds ...string) {
		for _, entry := range kinds {
			names := strings.Split(entry, "=")
			name := names[0]
			kind := schema.FromAPIVersionAndKind(apiVersion, name)
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			all[Kind(strings.ToLower(name))] = Resource{plural, names[1:], namespaced, typeOf(kind)}
		}
	}
	add("v1", true, "Pod=po", "Service=svc", "ConfigMap=cm", "Secret", "ServiceAccount=sa", "PersistentVolumeClaim=pvc", "ResourceQuota=quota", "LimitRange=limits", "Event=ev")
	add("v1", false, "Node=no", "Namespace=ns", "PersistentVolume=pv")
	add("apps/v1", true, "Deployment=deploy", "DaemonSet=ds", "StatefulSet=sts", "ReplicaSet=rs")
	add("batch/v1", true, "Job", "CronJob=cj")
	add("autoscaling/v2", true, "HorizontalPodAutoscaler=hpa")
	add("policy/v1", true, "PodDisruptionBudget=pdb")
	add("networking.k8s.io/v1", true, "Ingress=ing", "NetworkPolicy=netpol")
	add("networking.k8s.io/v1", false, "IngressClass", "ServiceCIDR")
	add("discovery.k8s.io/v1", true, "EndpointSlice")
	add("rbac.authorization.k8s.io/v1", true, "Role", "RoleBinding")
	add("rbac.authorization.k8s.io/v1", false, "ClusterRole", "ClusterRoleBinding")
	add("storage.k8s.io/v1", false, "StorageClass=sc", "CSIDriver", "CSINode")
	add("coordination.k8s.io/v1", true, "Lease")
	add("apiregistration.k8s.io/v1", false, "APIService")
	add("scheduling.k8s.io/v1", false, "PriorityClass=pc")
	add("node.k8s.io/v1", false, "RuntimeClass")
	add("certificates.k8s.io/v1", false, "CertificateSigningRequest=csr")
	add("admissionregistration.k8s.io/v1", false, "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding",
		"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration")
	add("apiextensions.k8s.io/v1", false, "CustomResourceDefinition=crd=crds")
	return all
}()

func typeOf(kind schema.GroupVersionKind) reflect.Type {
	if object, err := scheme.Scheme.New(kind); err == nil {
		return reflect.TypeOf(object).Elem()
	}
	return nil
}

// Custom reports whether a CustomResourceDefinition makes the kind.
func (k Kind) Custom() bool { return strings.Contains(string(k), ".") }

// Plural is the kind as kubectl lists it.
func (k Kind) Plural() string {
	if k.Custom() {
		return string(k)
	}
	return Resources[k].Resource
}

// Ref is an object as kubectl names it, "deployment/web", or all of a kind, "nodes", which has no Name.
type Ref struct {
	Kind Kind
	Name string
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Ref) UnmarshalText(text []byte) error {
	word, name, named := strings.Cut(string(text), "/")
	if named && (name == "" || strings.ContainsAny(name, "/%") || strings.ContainsFunc(name, unicode.IsSpace)) {
		return fmt.Errorf("%q is not KIND/NAME, such as deployment/web", text)
	}
	word = strings.ToLower(word)
	var known []Kind
	for kind, resource := range Resources {
		for _, spelling := range append([]string{string(kind), resource.Resource}, resource.Shorts...) {
			if word == spelling || word == spelling+"."+resource.Group {
				*r = Ref{kind, name}
				return nil
			}
		}
		known = append(known, kind)
	}
	if strings.Count(word, ".") >= 2 {
		*r = Ref{Kind(word), name}
		return nil
	}
	if near := nearest(Kind(word), known); near != "" {
		return fmt.Errorf("unknown kind %q; did you mean %q?", word, near)
	}
	return fmt.Errorf("unknown kind %q; write KIND/NAME, such as deployment/web, and a custom kind as PLURAL.GROUP/NAME", word)
}

func (r Ref) String() string {
	if r.Name == "" {
		return r.Kind.Plural()
	}
	return string(r.Kind) + "/" + r.Name
}
