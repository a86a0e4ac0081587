// Package usage serves metrics.k8s.io from inside the API server, in place of a metrics-server.
package usage

import (
	"cmp"
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/metrics/pkg/apis/metrics"
	"k8s.io/metrics/pkg/apis/metrics/install"
)

// Source says what is used now.
type Source func() ([]metrics.NodeMetrics, []metrics.PodMetrics)

// Scheme has the group's kinds.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	install.Install(scheme)
	metav1.AddToGroupVersion(scheme, schema.GroupVersion{Version: "v1"})
	return scheme
}

// Install adds the group to the server. It shows in discovery once it has its APIServices.
func Install(in *server.GenericAPIServer, source Source) error {
	scheme := Scheme()
	group := server.NewDefaultAPIGroupInfo(metrics.GroupName, scheme, metav1.ParameterCodec, serializer.NewCodecFactory(scheme))
	nodes := &resource[metrics.NodeMetrics, *metrics.NodeMetrics]{
		TableConvertor: rest.NewDefaultTableConvertor(metrics.Resource("nodes")), name: "nodes", kind: "NodeMetrics",
		all:  func() []metrics.NodeMetrics { all, _ := source(); return all },
		list: func(items []metrics.NodeMetrics) runtime.Object { return &metrics.NodeMetricsList{Items: items} },
	}
	pods := &resource[metrics.PodMetrics, *metrics.PodMetrics]{
		TableConvertor: rest.NewDefaultTableConvertor(metrics.Resource("pods")), name: "pods", kind: "PodMetrics", namespaced: true,
		all:  func() []metrics.PodMetrics { _, all := source(); return all },
		list: func(items []metrics.PodMetrics) runtime.Object { return &metrics.PodMetricsList{Items: items} },
	}
	for _, version := range group.PrioritizedVersions {
		group.VersionedResourcesStorageMap[version.Version] = map[string]rest.Storage{nodes.name: nodes, pods.name: pods}
	}
	return in.InstallAPIGroup(&group)
}

type pointer[Item any] interface {
	*Item
	runtime.Object
	metav1.Object
}

// resource implements rest.Getter and rest.Lister.
type resource[Item any, Pointer pointer[Item]] struct {
	rest.TableConvertor
	name, kind string
	namespaced bool
	all        func() []Item
	list       func([]Item) runtime.Object
}

func (r *resource[Item, Pointer]) New() runtime.Object     { return Pointer(new(Item)) }
func (r *resource[Item, Pointer]) NewList() runtime.Object { return r.list(nil) }
func (r *resource[Item, Pointer]) Destroy()                {}
func (r *resource[Item, Pointer]) Kind() string            { return r.kind }
func (r *resource[Item, Pointer]) NamespaceScoped() bool   { return r.namespaced }
func (r *resource[Item, Pointer]) GetSingularName() string { return "" }

func (r *resource[Item, Pointer]) Get(ctx context.Context, name string, _ *metav1.GetOptions) (runtime.Object, error) {
	if found := r.selected(ctx, labels.Everything(), fields.OneTermEqualSelector("metadata.name", name)); len(found) > 0 {
		return Pointer(&found[0]), nil
	}
	return nil, apierrors.NewNotFound(metrics.Resource(r.name), name)
}

func (r *resource[Item, Pointer]) List(ctx context.Context, options *internalversion.ListOptions) (runtime.Object, error) {
	byLabel, byField := labels.Everything(), fields.Everything()
	if options.LabelSelector != nil {
		byLabel = options.LabelSelector
	}
	if options.FieldSelector != nil {
		byField = options.FieldSelector
	}
	return r.list(r.selected(ctx, byLabel, byField)), nil
}

func (r *resource[Item, Pointer]) selected(ctx context.Context, byLabel labels.Selector, byField fields.Selector) []Item {
	namespace := request.NamespaceValue(ctx)
	items := slices.DeleteFunc(r.all(), func(item Item) bool {
		object := Pointer(&item)
		return namespace != "" && object.GetNamespace() != namespace || !byLabel.Matches(labels.Set(object.GetLabels())) ||
			!byField.Matches(fields.Set{"metadata.name": object.GetName(), "metadata.namespace": object.GetNamespace()})
	})
	slices.SortFunc(items, func(a, b Item) int {
		return cmp.Or(cmp.Compare(Pointer(&a).GetNamespace(), Pointer(&b).GetNamespace()), cmp.Compare(Pointer(&a).GetName(), Pointer(&b).GetName()))
	})
	return items
}
