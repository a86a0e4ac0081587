package grader

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Snapshot is a cluster at one instant. An attempt stores one as its baseline,
// so the JSON names must stay.
type Snapshot struct {
	Nodes       []*corev1.Node       `json:"nodes"`
	Namespaces  []*corev1.Namespace  `json:"namespaces"`
	Pods        []*corev1.Pod        `json:"pods"`
	Deployments []*appsv1.Deployment `json:"deployments"`
	ReplicaSets []*appsv1.ReplicaSet `json:"replicaSets"`
	DaemonSets  []*appsv1.DaemonSet  `json:"daemonSets"`
	// Others has the further kinds that the mission reads.
	Others map[mission.Kind][]*unstructured.Unstructured `json:"others,omitempty"`

	// A baseline also has when each file in the home folder was last written, whether by set-up, and each key's answer.
	Files  map[string]int64    `json:"files,omitempty"`
	Staged map[string]bool     `json:"staged,omitempty"`
	Keys   map[string][]string `json:"keys,omitempty"`
	Ranks  map[string][]int    `json:"ranks,omitempty"`
}

// reader is the clients of one API server.
type reader struct {
	client  kubernetes.Interface
	untyped dynamic.Interface
}

func newReader(config *rest.Config) (r reader, err error) {
	if r.untyped, err = dynamic.NewForConfig(config); err != nil {
		return r, err
	}
	config = rest.CopyConfig(config)
	config.ContentType = runtime.ContentTypeProtobuf
	r.client, err = kubernetes.NewForConfig(config)
	return r, err
}

// takeSnapshot reads every kind at one etcd revision. Caches or separate reads
// could join a new template with old pods, a state that never was.
func (r reader) takeSnapshot(ctx context.Context, kinds []mission.Kind) (*Snapshot, error) {
	s, client := &Snapshot{Others: map[mission.Kind][]*unstructured.Unstructured{}}, r.client
	revision, err := list(ctx, client.CoreV1().Nodes().List, metav1.ListOptions{}, &s.Nodes)
	if err != nil {
		return nil, err
	}
	at := exactly(revision)
	reads, ctx := errgroup.WithContext(ctx)
	reads.Go(listing(ctx, client.CoreV1().Namespaces().List, at, &s.Namespaces))
	reads.Go(listing(ctx, client.CoreV1().Pods("").List, at, &s.Pods))
	reads.Go(listing(ctx, client.AppsV1().Deployments("").List, at, &s.Deployments))
	reads.Go(listing(ctx, client.AppsV1().ReplicaSets("").List, at, &s.ReplicaSets))
	reads.Go(listing(ctx, client.AppsV1().DaemonSets("").List, at, &s.DaemonSets))
	kinds = filter(kinds, func(kind mission.Kind) bool { return typedKinds[kind] == nil })
	others := make([][]*unstructured.Unstructured, len(kinds))
	for i, kind := range kinds {
		reads.Go(func() error { return r.listOther(ctx, kind, at, &others[i]) })
	}
	err = reads.Wait()
	for i, kind := range kinds {
		s.Others[kind] = others[i]
	}
	return s, err
}

func exactly(revision string) metav1.ListOptions {
	return metav1.ListOptions{ResourceVersion: revision, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
}

// listOther finds nothing of a custom kind that is not defined.
func (r reader) listOther(ctx context.Context, kind mission.Kind, at metav1.ListOptions, into *[]*unstructured.Unstructured) error {
	read := func(resource schema.GroupVersionResource) error {
		_, err := list(ctx, r.untyped.Resource(resource).List, at, into)
		return err
	}
	if !kind.Custom() {
		return read(mission.Resources[kind].GroupVersionResource)
	}
	resource := schema.ParseGroupResource(string(kind)).WithVersion("v1")
	// Their definitions are far larger than their objects, so they are read only if they have no v1.
	if kind == mission.KindGateway || kind == mission.KindHTTPRoute {
		if err := read(resource); !apierrors.IsNotFound(err) {
			return err
		}
	}
	resource, err := r.asStored(ctx, resource)
	if err == nil {
		err = read(resource)
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// asStored gives a custom resource the version that it is stored in.
func (r reader) asStored(ctx context.Context, resource schema.GroupVersionResource) (schema.GroupVersionResource, error) {
	definition, err := r.untyped.Resource(mission.Resources[mission.KindDefinition].GroupVersionResource).Get(ctx, resource.GroupResource().String(), metav1.GetOptions{})
	if err != nil {
		return resource, err
	}
	for _, version := range match.At(definition.Object, []string{"spec", "versions"})[0].([]any) {
		if version := version.(match.Object); version["storage"] == true {
			resource.Version = version["name"].(string)
		}
	}
	return resource, nil
}

// typedKinds are in every snapshot.
var typedKinds = map[mission.Kind]func(*Snapshot) []metav1.Object{
	mission.KindNode:       func(s *Snapshot) []metav1.Object { return asObjects(s.Nodes) },
	"namespace":            func(s *Snapshot) []metav1.Object { return asObjects(s.Namespaces) },
	mission.KindPod:        func(s *Snapshot) []metav1.Object { return asObjects(s.Pods) },
	mission.KindDeployment: func(s *Snapshot) []metav1.Object { return asObjects(s.Deployments) },
	"replicaset":           func(s *Snapshot) []metav1.Object { return asObjects(s.ReplicaSets) },
	mission.KindDaemonSet:  func(s *Snapshot) []metav1.Object { return asObjects(s.DaemonSets) },
}

func (s *Snapshot) ofKind(kind mission.Kind) []metav1.Object {
	if objects := typedKinds[kind]; objects != nil {
		return objects(s)
	}
	return asObjects(s.Others[kind])
}

func asObjects[Item metav1.Object](items []Item) []metav1.Object {
	objects := make([]metav1.Object, len(items))
	for i, item := range items {
		objects[i] = item
	}
	return objects
}

// typed returns a target's objects, of a kind under Others.
func typed[Item any](s *Snapshot, target mission.Target) (items []*Item) {
	for _, object := range s.objects(target) {
		item := new(Item)
		// The API server made it from that type.
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.(*unstructured.Unstructured).Object, item)
		items = append(items, item)
	}
	return items
}

// everywhere returns all of a kind under Others.
func everywhere[Item any](s *Snapshot, kind mission.Kind) []*Item {
	return typed[Item](s, mission.Target{Of: mission.Ref{Kind: kind}, Namespace: mission.AllNamespaces})
}

// objectAt returns one of a kind under Others, or nil.
func objectAt[Item any](s *Snapshot, kind mission.Kind, at types.NamespacedName) *Item {
	if at.Name == "" {
		return nil
	}
	if found := typed[Item](s, mission.Target{Of: mission.Ref{Kind: kind, Name: at.Name}, Namespace: at.Namespace}); len(found) > 0 {
		return found[0]
	}
	return nil
}

type apiList interface {
	runtime.Object
	metav1.ListInterface
}

type lister[List apiList] func(context.Context, metav1.ListOptions) (List, error)

func list[List apiList, Item metav1.Object](ctx context.Context, read lister[List], options metav1.ListOptions, into *[]Item) (revision string, err error) {
	all, err := read(ctx, options)
	if err != nil {
		return "", err
	}
	return all.GetResourceVersion(), meta.EachListItem(all, func(object runtime.Object) error {
		item := object.(Item)
		item.SetManagedFields(nil)
		*into = append(*into, item)
		return nil
	})
}

func listing[List apiList, Item metav1.Object](ctx context.Context, read lister[List], options metav1.ListOptions, into *[]Item) func() error {
	return func() error {
		_, err := list(ctx, read, options, into)
		return err
	}
}

// named finds an object that is not being deleted.
func named[Object metav1.Object](objects []Object, namespace, name string) (Object, bool) {
	i := slices.IndexFunc(objects, func(o Object) bool {
		return o.GetName() == name && o.GetNamespace() == namespace && o.GetDeletionTimestamp() == nil
	})
	if i < 0 {
		var none Object
		return none, false
	}
	return objects[i], true
}

func filter[Item any](items []Item, keep func(Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !keep(item) })
}
