package mission

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubedrome/kubedrome/internal/match"
)

// Kind is a built-in kind in lower case, or the name of a CustomResourceDefinition.
type Kind string

// The kinds that conditions know more of than their fields.
const (
	KindPod         Kind = "pod"
	KindDeployment  Kind = "deployment"
	KindDaemonSet   Kind = "daemonset"
	KindStatefulSet Kind = "statefulset"
	KindJob         Kind = "job"
	KindCronJob     Kind = "cronjob"
	KindNode        Kind = "node"
	KindDefinition  Kind = "customresourcedefinition"
)

// Resource is how the API serves a built-in kind.
type Resource struct {
	schema.GroupVersionResource
	Short      string
	Namespaced bool
	// fields is nil for a kind that client-go has no type for.
	fields reflect.Type
}

// Resources has the built-in kinds that a condition can name.
var Resources = func() map[Kind]Resource {
	all := map[Kind]Resource{}
	add := func(apiVersion string, namespaced bool, kinds ...string) {
		for _, entry := range kinds {
			name, short, _ := strings.Cut(entry, "=")
			kind := schema.FromAPIVersionAndKind(apiVersion, name)
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			all[Kind(strings.ToLower(name))] = Resource{plural, short, namespaced, typeOf(kind)}
		}
	}
	add("v1", true, "Pod=po", "Service=svc", "ConfigMap=cm", "Secret", "ServiceAccount=sa", "PersistentVolumeClaim=pvc", "ResourceQuota=quota", "LimitRange=limits")
	add("v1", false, "Node=no", "Namespace=ns", "PersistentVolume=pv")
	add("apps/v1", true, "Deployment=deploy", "DaemonSet=ds", "StatefulSet=sts", "ReplicaSet=rs")
	add("batch/v1", true, "Job", "CronJob=cj")
	add("autoscaling/v2", true, "HorizontalPodAutoscaler=hpa")
	add("policy/v1", true, "PodDisruptionBudget=pdb")
	add("networking.k8s.io/v1", true, "Ingress=ing", "NetworkPolicy=netpol")
	add("networking.k8s.io/v1", false, "IngressClass")
	add("discovery.k8s.io/v1", true, "EndpointSlice")
	add("rbac.authorization.k8s.io/v1", true, "Role", "RoleBinding")
	add("rbac.authorization.k8s.io/v1", false, "ClusterRole", "ClusterRoleBinding")
	add("storage.k8s.io/v1", false, "StorageClass=sc", "CSIDriver")
	add("scheduling.k8s.io/v1", false, "PriorityClass=pc")
	add("node.k8s.io/v1", false, "RuntimeClass")
	add("certificates.k8s.io/v1", false, "CertificateSigningRequest=csr")
	add("admissionregistration.k8s.io/v1", false, "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding",
		"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration")
	add("apiextensions.k8s.io/v1", false, "CustomResourceDefinition=crd")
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
		for _, spelling := range []string{string(kind), resource.Resource, resource.Short} {
			if spelling != "" && (word == spelling || word == spelling+"."+resource.Group) {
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

// fieldsOf returns the JSON fields of a struct, with those that it inlines.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == "" && field.Anonymous {
			for name, inner := range fieldsOf(field.Type) {
				fields[name] = inner
			}
		} else if name != "" && name != "-" {
			fields[name] = field.Type
		}
	}
	return fields
}

// follow returns the type of a field, and the keys of maps on the way to it, or why no object of that type can have it. A nil type may have any.
func follow(t reflect.Type, path []string) (_ reflect.Type, keys []string, _ error) {
	for i, name := range path {
		switch t = element(t); {
		case t == nil:
			return nil, keys, nil
		case t.Kind() == reflect.Map:
			t, keys = t.Elem(), append(keys, name)
		case t.Kind() != reflect.Struct:
			return nil, nil, fmt.Errorf("no field %q; %s has none under it", strings.Join(path, "."), strings.Join(path[:i], "."))
		case strings.Contains(name, "["):
			return nil, nil, fmt.Errorf("no field %q; leave the index out, as a path goes through every item of a list", name)
		case fieldsOf(t)[name] == nil:
			return nil, nil, fmt.Errorf("no field %q; %s", strings.Join(path[:i+1], "."), suggest(name, sortedKeys(fieldsOf(t))))
		default:
			t = fieldsOf(t)[name]
		}
	}
	return t, keys, nil
}

func element(t reflect.Type) reflect.Type {
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8) {
		t = t.Elem()
	}
	return t
}

// sortOf is how CEL sees a field of that type, or "" if that is not one plain thing.
func sortOf(t reflect.Type) match.Sort {
	switch t = element(t); {
	case t == nil:
		return ""
	case t == quantityType || t.Kind() == reflect.String:
		return match.Text
	case t.Kind() == reflect.Int32 || t.Kind() == reflect.Int64:
		return match.Number
	case t.Kind() == reflect.Bool:
		return match.Bool
	default:
		return ""
	}
}
