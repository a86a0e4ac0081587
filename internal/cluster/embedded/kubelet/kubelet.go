// Package kubelet stands in for the kubelets of an embedded cluster. It reports
// what a kubelet would report, as each node's own user, and runs no container:
// package process says what each would do.
package kubelet

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/changes"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
)

// Fleet is all the kubelets of a cluster.
type Fleet struct {
	informers informers.SharedInformerFactory
	kubelets  map[string]*kubelet
}

// kubelet is one node's agent. One goroutine does its work, as pods on a node
// compete for admission and addresses.
type kubelet struct {
	node          cluster.Node
	index         int
	client        kubernetes.Interface
	recorder      record.EventRecorder
	reader        kubernetes.Interface // of what pods refer to
	static        map[cache.ObjectName]*corev1.Pod
	nodes         listers.NodeLister
	pods          listers.PodLister
	queue         workqueue.TypedRateLimitingInterface[cache.ObjectName]
	healthChanged chan struct{}

	turn     sync.Mutex // guards the rest
	registry image.Registry
	health   health
	running  map[cache.ObjectName]*runningPod
	images   map[string]bool // that it has pulled
	lastHost byte            // of the pod address given out last
}

// Config is what a fleet needs.
type Config struct {
	Nodes    []cluster.Node
	Registry image.Registry
	// Admin reads what pods refer to, since the Node authorizer learns of a pod later than we may.
	Admin     kubernetes.Interface
	Informers informers.SharedInformerFactory
	// ClientFor gives a node's own credential.
	ClientFor func(node string) (kubernetes.Interface, error)
}

// Register joins the nodes to the cluster.
func Register(ctx context.Context, config Config) (*Fleet, error) {
	f := &Fleet{informers: config.Informers, kubelets: map[string]*kubelet{}}
	for i, node := range config.Nodes {
		client, err := config.ClientFor(node.Name)
		if err != nil {
			return nil, err
		}
		events := record.NewBroadcaster(record.WithContext(ctx))
		events.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
		k := &kubelet{
			node:     node,
			index:    i,
			client:   client,
			reader:   config.Admin,
			registry: config.Registry,
			static:   staticPods(node, Address(i)),
			recorder: events.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "kubelet", Host: node.Name}),
			nodes:    f.informers.Core().V1().Nodes().Lister(),
			pods:     f.informers.Core().V1().Pods().Lister(),
			queue: workqueue.NewTypedRateLimitingQueue(
				workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](5*time.Millisecond, 5*time.Second)),
			running:       map[cache.ObjectName]*runningPod{},
			images:        map[string]bool{},
			healthChanged: make(chan struct{}, 1),
		}
		if err := k.loadHealth(); err != nil {
			return nil, err
		}
		// work gives the turn back once it knows its pods, so nobody is told that they are not there.
		k.turn.Lock()
		f.kubelets[node.Name] = k
		if err := k.register(ctx, config.Admin); err != nil && !apierrors.IsAlreadyExists(err) {
			// As for a real kubelet, a learner's admission policy must not stop the cluster.
			klog.FromContext(ctx).Error(err, "Could not register the node", "node", node.Name)
		}
	}
	return f, nil
}

// Run works until ctx ends.
func (f *Fleet) Run(ctx context.Context) error {
	_, podsErr := f.informers.Core().V1().Pods().Informer().AddEventHandler(changes.Of(func(pod *corev1.Pod) {
		f.wake(pod.Spec.NodeName, cache.MetaObjectToName(pod))
	}))
	_, nodesErr := f.informers.Core().V1().Nodes().Informer().AddEventHandler(changes.Of(func(node *corev1.Node) {
		f.wake(node.Name, cache.MetaObjectToName(node))
	}))
	if err := errors.Join(podsErr, nodesErr, f.watchSources()); err != nil {
		return err
	}
	f.informers.Start(ctx.Done())
	f.informers.WaitForCacheSync(ctx.Done())

	var workers sync.WaitGroup
	for _, k := range f.kubelets {
		context.AfterFunc(ctx, k.queue.ShutDown)
		workers.Go(func() { k.renewLease(ctx) })
		workers.Go(func() { k.work(ctx) })
	}
	workers.Wait()
	return ctx.Err()
}

func (f *Fleet) wake(node string, object cache.ObjectName) {
	if k, ok := f.kubelets[node]; ok {
		k.queue.Add(object)
	}
}

// watchSources wakes the pods that may be waiting for a ConfigMap, a Secret or a claim.
func (f *Fleet) watchSources() error {
	core := f.informers.Core().V1()
	wakeWaiting := changes.Of(func(source metav1.Object) {
		pods, _ := core.Pods().Lister().Pods(source.GetNamespace()).List(labels.Everything()) // A lister cannot fail.
		for _, pod := range pods {
			if !podutil.IsPodReady(pod) {
				f.wake(pod.Spec.NodeName, cache.MetaObjectToName(pod))
			}
		}
	})
	for _, informer := range []cache.SharedIndexInformer{core.ConfigMaps().Informer(), core.Secrets().Informer(), core.PersistentVolumeClaims().Informer()} {
		if _, err := informer.AddEventHandler(wakeWaiting); err != nil {
			return err
		}
	}
	return nil
}

func (k *kubelet) work(ctx context.Context) {
	k.recoverPods()
	k.turn.Unlock()
	for name := range k.static {
		k.queue.Add(name)
	}
	for {
		name, shutDown := k.queue.Get()
		if shutDown {
			return
		}
		if err := k.sync(ctx, name); err == nil || apierrors.IsNotFound(err) {
			k.queue.Forget(name)
		} else {
			k.queue.AddRateLimited(name)
		}
		k.queue.Done(name)
	}
}

func (k *kubelet) sync(ctx context.Context, name cache.ObjectName) error {
	k.turn.Lock()
	defer k.turn.Unlock()
	switch {
	case k.health.Stopped:
		return nil
	case name.Namespace == "":
		return k.syncNode(ctx)
	default:
		return k.syncPod(ctx, name)
	}
}

// UseImages replaces the registry, for a cluster that was started before its mission was known.
func (f *Fleet) UseImages(registry image.Registry) {
	for _, k := range f.kubelets {
		k.turn.Lock()
		k.registry = registry
		k.turn.Unlock()
	}
}
