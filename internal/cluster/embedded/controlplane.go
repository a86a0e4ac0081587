package embedded

import (
	"context"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/apiserver"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/components"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/database"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
)

type controlPlane struct {
	config
	isNew     bool
	parts     *errgroup.Group
	etcd      func() (*database.Database, error)
	api       *apiserver.Server
	link      *inprocess.Link
	loopback  kubernetes.Interface
	informers informers.SharedInformerFactory
	nodes     nodeLink

	kubelets         *kubelet.Fleet
	controllersBegan time.Time
}

func newControlPlane(ctx context.Context, c config, parts *errgroup.Group, socket net.Listener, audit io.Writer) (p *controlPlane, err error) {
	p = &controlPlane{config: c, isNew: !database.Exists(), parts: parts, link: inprocess.NewLink()}
	if p.loopback, err = p.client(user.APIServerUser, user.SystemPrivilegedGroup); err != nil {
		return nil, err
	}
	p.informers = informers.NewSharedInformerFactoryWithOptions(p.loopback, 0, informers.WithTransform(slim))
	p.api = &apiserver.Server{Socket: socket, Link: p.link, Informers: p.informers, Audit: audit, Kubelets: p.nodes.lookUp, Usage: p.nodes.usage,
		MostPods: c.Bounds.Pods, Reconcile: c.Restart && !p.isNew}
	p.etcd = sync.OnceValues(func() (*database.Database, error) {
		etcd, err := database.Start(ctx, c.Bounds.Etcd)
		if err == nil && p.isNew {
			err = etcd.Seed(ctx)
		}
		if err != nil {
			return nil, fmt.Errorf("etcd: %w", err)
		}
		return etcd, nil
	})
	return p, nil
}

// slim drops what no informer's user reads.
func slim(object any) (any, error) {
	if object, ok := object.(metav1.Object); ok && object.GetManagedFields() != nil {
		object.SetManagedFields(nil)
	}
	return object, nil
}

// keep runs a part that must last as long as the process.
func (p *controlPlane) keep(name string, run func() error) {
	p.parts.Go(func() error {
		if err := run(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return fmt.Errorf("%s ended", name)
	})
}

func (p *controlPlane) start(ctx context.Context) error {
	go p.etcd() //nolint:errcheck // The API server asks again.
	serve, err := p.api.Prepare(ctx, p.etcd)
	if err != nil {
		return fmt.Errorf("kube-apiserver: %w", err)
	}
	p.keep("kube-apiserver", func() error { return serve(ctx) })
	if err := until(ctx, func() bool {
		return p.loopback.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error() == nil
	}); err != nil {
		return err
	}
	control, watching, err := components.Controllers(ctx, p.link, p.informers)
	if err != nil {
		return fmt.Errorf("kube-controller-manager: %w", err)
	}
	if err := p.startNodes(ctx, watching); err != nil {
		return fmt.Errorf("kubelet: %w", err)
	}
	p.keep("kube-controller-manager", control)
	p.controllersBegan = time.Now()
	schedule, err := components.Scheduler(ctx, p.link, watching)
	if err != nil {
		return fmt.Errorf("kube-scheduler: %w", err)
	}
	p.keep("kube-scheduler", schedule)
	// A restart waits for nothing that the learner could have broken.
	if !p.isNew {
		return nil
	} else if err := p.furnish(ctx); err != nil {
		return fmt.Errorf("furnish kube-system: %w", err)
	}
	return until(ctx, p.furnished)
}

func (p *controlPlane) admin() *rest.Config {
	return p.link.As(string(cluster.Setup), user.SystemPrivilegedGroup)
}

func (p *controlPlane) client(name string, groups ...string) (kubernetes.Interface, error) {
	return kubernetes.NewForConfig(rest.AddUserAgent(p.link.As(name, groups...), "kubelet"))
}

// until has no deadline of its own: the server has one, and stops this process.
func until(ctx context.Context, done func() bool) error {
	return wait.PollUntilContextCancel(ctx, 10*time.Millisecond, true, func(context.Context) (bool, error) { return done(), nil })
}
