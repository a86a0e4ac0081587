package embedded

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/mission"
)

const readyPath, kubeletPath = "/ready", "/kubelet"

type config struct {
	Nodes   []cluster.Node  `json:"nodes"`
	Images  []mission.Image `json:"images"`
	Bounds  bounds          `json:"bounds"`
	Restart bool            `json:"restart"`
}

// Main is the control plane's process. Its working directory is the cluster's data folder.
func Main() int { return child.Main(run) }

func run(stop context.Context, self *child.Self[config]) error {
	// A class has many clusters to each core, so more threads only cost memory and wake-ups.
	runtime.GOMAXPROCS(2)
	// Start-up makes much garbage, and collecting it eagerly would slow every Start.
	debug.SetGCPercent(150)
	if err := quietLogs(); err != nil {
		return err
	}

	audit, err := auditlog.Open("audit.log", auditlog.Limit)
	if err != nil {
		return err
	}
	_, err = os.Stat(etcdDir)
	isNew := errors.Is(err, os.ErrNotExist)
	etcd, err := startEtcd(self.Config.Bounds.Etcd)
	if err != nil {
		return fmt.Errorf("etcd: %w", err)
	}

	// The components are never told to stop, because an orderly shutdown takes
	// them seconds. All that matters is in etcd and the audit log.
	parts, ctx := errgroup.WithContext(context.WithoutCancel(stop))
	plane := &controlPlane{parts: parts, nodes: self.Config.Nodes, images: self.Config.Images, mostPods: self.Config.Bounds.Pods, isNew: isNew, reconcile: self.Config.Restart && !isNew}
	ready := make(chan struct{})
	routes := http.NewServeMux()
	audit.Route(routes)
	routes.HandleFunc("GET "+readyPath, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-ready:
			_ = json.NewEncoder(w).Encode(plane.controllersBegan) // The server has gone.
		case <-r.Context().Done():
		}
	})
	routes.HandleFunc("POST "+kubeletPath, func(w http.ResponseWriter, r *http.Request) {
		<-ready
		var change cluster.KubeletChange
		err := json.NewDecoder(r.Body).Decode(&change)
		if err == nil {
			err = plane.kubelets.Change(change)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	plane.keep("control socket", func() error { return self.Serve(routes) })

	api := &apiServer{socket: self.Listeners[0], audit: audit, pods: podCap{most: self.Config.Bounds.Pods}}
	parts.Go(func() error {
		if err := plane.start(ctx, api); err != nil {
			return err
		}
		close(ready)
		debug.SetGCPercent(40)
		debug.FreeOSMemory()
		self.Config.Bounds.report(ctx, &api.pods, etcd.Server)
		return nil
	})

	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-stop.Done():
		api.finishWrites()
		etcd.Server.Stop()
		return nil
	}
}

// quietLogs keeps errors only. The rest is megabytes an hour that nobody reads.
func quietLogs() error {
	flags := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(flags)
	klog.SetOutput(io.Discard)
	return errors.Join(flags.Set("logtostderr", "false"), flags.Set("stderrthreshold", "ERROR"))
}

type controlPlane struct {
	parts    *errgroup.Group
	nodes    []cluster.Node
	images   []mission.Image
	mostPods int
	isNew    bool
	// reconcile puts back the default roles and priority classes.
	reconcile bool
	ca        *cluster.Authority
	host      string
	kubelets  *kubelet.Fleet

	controllersBegan time.Time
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

func (p *controlPlane) start(ctx context.Context, api *apiServer) (err error) {
	if p.ca, err = loadAuthority(pkiDir); err != nil {
		return err
	}
	if err := api.prepare(ctx, p.reconcile); err != nil {
		return fmt.Errorf("kube-apiserver: %w", err)
	}
	p.host = api.host
	p.keep("kube-apiserver", func() error { return api.run(ctx) })

	admin, err := p.client(string(cluster.Setup), "system:masters")
	if err != nil {
		return err
	}
	if p.isNew {
		if err := until(ctx, admin, hasNamespaces); err != nil {
			return err
		}
		if err := bootstrap(ctx, admin); err != nil {
			return fmt.Errorf("create the default roles: %w", err)
		}
	}
	if err := until(ctx, admin, serves); err != nil {
		return err
	}

	if p.isNew {
		if err := p.furnish(ctx); err != nil {
			return fmt.Errorf("furnish kube-system: %w", err)
		}
	}
	if err := p.startNodes(ctx, admin, &api.nodes); err != nil {
		return fmt.Errorf("kubelet: %w", err)
	}
	if err := p.startScheduler(ctx); err != nil {
		return fmt.Errorf("kube-scheduler: %w", err)
	}
	if err := p.startControllers(ctx); err != nil {
		return fmt.Errorf("kube-controller-manager: %w", err)
	}
	p.controllersBegan = time.Now()
	// A restart waits for nothing that the learner could have broken.
	if !p.isNew {
		return nil
	}
	return errors.Join(until(ctx, admin, takesPods), until(ctx, admin, p.furnished))
}

func serves(ctx context.Context, client kubernetes.Interface) bool {
	return client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error() == nil
}

func (p *controlPlane) client(user string, groups ...string) (kubernetes.Interface, error) {
	credential, err := p.ca.Client(user, groups...)
	if err != nil {
		return nil, err
	}
	config := credential.Config(p.host)
	config.ContentType = "application/vnd.kubernetes.protobuf"
	return kubernetes.NewForConfig(rest.AddUserAgent(config, "kubelet"))
}

// until has no deadline of its own: the server has one, and stops this process.
func until(ctx context.Context, client kubernetes.Interface, done func(context.Context, kubernetes.Interface) bool) error {
	return wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		return done(ctx, client), nil
	})
}
