package grader

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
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
}

// takeSnapshot reads every kind at one etcd revision. Caches or separate reads
// could join a new template with old pods, a state that never was.
func takeSnapshot(ctx context.Context, client kubernetes.Interface) (*Snapshot, error) {
	s := &Snapshot{}
	revision, err := list(ctx, client.CoreV1().Nodes().List, metav1.ListOptions{}, &s.Nodes)
	if err != nil {
		return nil, err
	}
	at := metav1.ListOptions{ResourceVersion: revision, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
	reads, ctx := errgroup.WithContext(ctx)
	reads.Go(listing(ctx, client.CoreV1().Namespaces().List, at, &s.Namespaces))
	reads.Go(listing(ctx, client.CoreV1().Pods("").List, at, &s.Pods))
	reads.Go(listing(ctx, client.AppsV1().Deployments("").List, at, &s.Deployments))
	reads.Go(listing(ctx, client.AppsV1().ReplicaSets("").List, at, &s.ReplicaSets))
	reads.Go(listing(ctx, client.AppsV1().DaemonSets("").List, at, &s.DaemonSets))
	return s, reads.Wait()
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
