// Package storage stands in for two volume provisioners of an embedded cluster. Binding is left to the real controller.
package storage

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/changes"
)

// The provisioners. The first is the one that kind has.
const (
	LocalPath = "rancher.io/local-path"
	CSIDriver = "disk.csi.example.com"
)

func ours(provisioner string) bool { return provisioner == LocalPath || provisioner == CSIDriver }

type controller struct {
	client  kubernetes.Interface
	events  record.EventBroadcaster
	claims  listers.PersistentVolumeClaimLister
	volumes listers.PersistentVolumeLister
	pods    listers.PodLister
}

// Run works until ctx ends.
func Run(ctx context.Context, client kubernetes.Interface, shared informers.SharedInformerFactory) error {
	core := shared.Core().V1()
	c := &controller{
		client: client, events: record.NewBroadcaster(record.WithContext(ctx)),
		claims: core.PersistentVolumeClaims().Lister(), volumes: core.PersistentVolumes().Lister(), pods: core.Pods().Lister(),
	}
	c.events.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
	queue := workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](50*time.Millisecond, time.Minute))
	context.AfterFunc(ctx, queue.ShutDown)

	_, claimsErr := core.PersistentVolumeClaims().Informer().AddEventHandler(changes.Of(func(claim *corev1.PersistentVolumeClaim) {
		queue.Add(cache.MetaObjectToName(claim))
	}))
	_, volumesErr := core.PersistentVolumes().Informer().AddEventHandler(changes.Of(func(volume *corev1.PersistentVolume) {
		queue.Add(cache.MetaObjectToName(volume))
	}))
	_, podsErr := core.Pods().Informer().AddEventHandler(changes.Of(func(pod *corev1.Pod) {
		for _, claim := range mountedClaims(pod) {
			queue.Add(cache.NewObjectName(pod.Namespace, claim))
		}
	}))
	if err := errors.Join(claimsErr, volumesErr, podsErr); err != nil {
		return err
	}
	shared.Start(ctx.Done())
	shared.WaitForCacheSync(ctx.Done())

	for {
		name, shutDown := queue.Get()
		if shutDown {
			return ctx.Err()
		}
		if err := c.sync(ctx, name); err == nil || apierrors.IsNotFound(err) {
			queue.Forget(name)
		} else {
			queue.AddRateLimited(name)
		}
		queue.Done(name)
	}
}

func (c *controller) sync(ctx context.Context, name cache.ObjectName) error {
	if name.Namespace == "" {
		return c.reclaim(ctx, name.Name)
	}
	claim, err := c.claims.PersistentVolumeClaims(name.Namespace).Get(name.Name)
	switch {
	case err != nil || claim.DeletionTimestamp != nil:
		return err
	case claim.Spec.VolumeName == "":
		return c.provision(ctx, claim)
	}
	return c.expand(ctx, claim)
}

func (c *controller) as(component string) record.EventRecorder {
	return c.events.NewRecorder(scheme.Scheme, corev1.EventSource{Component: component})
}
