// Package pods runs the children of sandboxes as Pods on a Kubernetes cluster, each with its data on a volume.
//
// A Pod can open no connection. The server dials its keeper, and all that passes to or from the Pod goes over that link,
// a shell's kubectl too. So the rest of the server finds the same folders and sockets as for a child on its own machine.
package pods

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	typed "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
)

// Options say how a site is run.
type Options struct {
	Client   kubernetes.Interface
	Settings Settings
	Policy   limit.Policy
	// Secret is the server's, and stays the same.
	Secret string
	// Held are the folders of the children that may have a volume. Any other of this server's is an orphan.
	Held []string
	// ProofFile is there while the cluster was last seen to enforce NetworkPolicy. With none, learners are admitted regardless.
	ProofFile string
}

// Site is a child.Remote.
type Site struct {
	settings Settings
	policy   limit.Policy
	keys     keys
	program  string
	client   kubernetes.Interface
	pods     typed.PodInterface
	claims   typed.PersistentVolumeClaimInterface
	// seen has this server's Pods, by volume too. changed rings when they have, or the verdict.
	seen    cache.Indexer
	changed bell.Bell
	guard   guard
	// cramped is how many Pods wait for room.
	cramped atomic.Int32
	// OnCramped is called when one begins to. Set it before the first start.
	OnCramped func()
	left      atomic.Bool

	mu sync.Mutex
	// boxes are by volume. One that is not there has not been touched since the server started.
	boxes map[string]*box
}

// box is what is known of one child. The site's lock guards it.
type box struct {
	link  *link // nil unless the child runs, and is in reach
	token string
	// last is the reading with which its last link ended.
	last child.Reading
	size int64
	// unheard is since when its Pod has run without answering, or zero.
	unheard time.Time
}

// Open returns once it has seen this server's Pods, and removed the orphans. It watches them until ctx ends.
func Open(ctx context.Context, o Options) (_ *Site, err error) {
	core := o.Client.CoreV1()
	s := &Site{settings: o.Settings, policy: o.Policy, keys: keys{o.Secret}, client: o.Client, boxes: map[string]*box{},
		pods: core.Pods(o.Settings.Namespace), claims: core.PersistentVolumeClaims(o.Settings.Namespace), OnCramped: func() {}}
	if s.program, err = os.Executable(); err != nil {
		return nil, err
	}
	if err := s.sweep(ctx, o.Held); err != nil {
		return nil, fmt.Errorf("cannot use the namespace %s for sandboxes: %w", o.Settings.Namespace, err)
	}
	factory := informers.NewSharedInformerFactoryWithOptions(o.Client, 0, informers.WithNamespace(o.Settings.Namespace),
		informers.WithTweakListOptions(func(list *metav1.ListOptions) { list.LabelSelector = s.ours().LabelSelector }))
	informer := factory.Core().V1().Pods().Informer()
	_, err = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: s.saw, UpdateFunc: func(_, pod any) { s.saw(pod) }, DeleteFunc: s.saw})
	if err := errors.Join(err, informer.SetTransform(slim), informer.AddIndexers(cache.Indexers{volumeLabel: func(pod any) ([]string, error) {
		return []string{pod.(*corev1.Pod).Labels[volumeLabel]}, nil
	}})); err != nil {
		return nil, err
	}
	s.seen = informer.GetIndexer()
	factory.Start(ctx.Done())
	if !cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return nil, ctx.Err()
	}
	s.beginGuard(ctx, o.ProofFile)
	return s, nil
}

func slim(object any) (any, error) {
	if pod, ok := object.(*corev1.Pod); ok {
		pod.ManagedFields, pod.Annotations, pod.Spec = nil, nil, corev1.PodSpec{}
	}
	return object, nil
}

func (s *Site) ours() metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: serverLabel + "=" + s.keys.server()}
}

func (s *Site) ofVolume(name string) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: s.ours().LabelSelector + "," + volumeLabel + "=" + name}
}

// saw ends the link to a Pod that is going, since one on a lost node would not.
func (s *Site) saw(object any) {
	if pod, ok := object.(*corev1.Pod); ok {
		if l := s.linkTo(pod.Labels[volumeLabel]); l != nil && l.pod == pod.Name && going(pod) {
			l.close()
		}
	}
	s.changed.Ring()
}

func going(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

func running(pod *corev1.Pod) bool { return !going(pod) && pod.Status.Phase == corev1.PodRunning }

func (s *Site) podsOf(volume string) (pods []*corev1.Pod) {
	objects, _ := s.seen.ByIndex(volumeLabel, volume) // The index is there.
	for _, object := range objects {
		pods = append(pods, object.(*corev1.Pod))
	}
	return pods
}

// with runs under the lock, and counts as touching the box.
func (s *Site) with(volume string, use func(*box)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.boxes[volume] == nil {
		s.boxes[volume] = &box{}
	}
	use(s.boxes[volume])
}

func (s *Site) peek(volume string) (_ box, touched bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if b := s.boxes[volume]; b != nil {
		return *b, true
	}
	return box{}, false
}

func (s *Site) linkTo(volume string) *link {
	b, _ := s.peek(volume)
	if b.link == nil || b.link.hasClosed() {
		return nil
	}
	return b.link
}

// nameOf is "" for a child with no volume. A record that cannot be read fails its next start.
func nameOf(dir string) string {
	v, _ := readVolume(dir)
	return v.Name
}

// Look implements child.Remote.
func (s *Site) Look(dir string) child.Reading {
	name := nameOf(dir)
	b, touched := s.peek(name)
	switch {
	case !touched:
		return child.Reading{Alive: name != "" && slices.ContainsFunc(s.podsOf(name), running)}
	case b.link == nil:
		return b.last
	}
	reading := *b.link.reading.Load()
	reading.Alive, reading.Lost = !b.link.hasClosed() && !reading.Ended, b.last.Lost
	return reading
}

// Weigh implements child.Remote. Of one that is stopped it gives the size that it stopped with.
func (s *Site) Weigh(dir string) int64 {
	name := nameOf(dir)
	s.weigh(name, s.linkTo(name), keeper.Weigh)
	b, _ := s.peek(name)
	return b.size
}

func (s *Site) weigh(volume string, l *link, kind string) {
	if l == nil {
		return
	} else if answer, err := l.ask(kind, "", nil); err == nil {
		s.with(volume, func(b *box) { b.size = answer.Size })
	}
}

// Refresh implements child.Remote.
func (s *Site) Refresh(dir string) {
	// The next link sends them again.
	if l := s.linkTo(nameOf(dir)); l != nil && l.sendMarks() != nil {
		l.close()
	}
}
