package embedded

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"net/http"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/thrift"
	"github.com/kubedrome/kubedrome/internal/mission"
)

const readyPath, kubeletPath, imagesPath, definitionsPath = "/ready", "/kubelet", "/images", "/definitions"

type config struct {
	Nodes   []cluster.Node  `json:"nodes"`
	Images  []mission.Image `json:"images"`
	Bounds  bounds          `json:"bounds"`
	Restart bool            `json:"restart"`
}

// Main is the control plane's process. Its working directory is the cluster's data folder.
func Main() int { return self.Main(run) }

func run(stop context.Context, me *self.Child[config]) error {
	thrift.Hurry()
	if err := quietLogs(); err != nil {
		return err
	}
	audit, err := auditlog.Open("audit.log", auditlog.Limit)
	if err != nil {
		return err
	}

	// The components are never told to stop, because an orderly shutdown takes
	// them seconds. All that matters is in etcd and the audit log.
	parts, ctx := errgroup.WithContext(context.WithoutCancel(stop))
	plane, err := newControlPlane(ctx, me.Config, parts, me.Listeners[0], audit)
	if err != nil {
		return err
	}
	ready, called := make(chan struct{}), make(chan struct{}, 1)
	routes := plane.routes(ctx, ready, called)
	audit.Route(routes)
	plane.keep("control socket", func() error { return me.Serve(routes) })
	parts.Go(func() error {
		if err := plane.start(ctx); err != nil {
			return err
		}
		close(ready)
		go thrift.Keep(ctx, called)
		etcd, _ := plane.etcd() // It has started.
		plane.Bounds.report(ctx, plane.api, etcd)
		return nil
	})

	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-stop.Done():
		plane.api.FinishWrites()
		if etcd, err := plane.etcd(); err == nil {
			etcd.Stop()
		}
		return nil
	}
}

func (p *controlPlane) routes(ctx context.Context, ready <-chan struct{}, called chan<- struct{}) *http.ServeMux {
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+readyPath, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-ready:
			_ = json.NewEncoder(w).Encode(p.controllersBegan) // The server has gone.
		case <-r.Context().Done():
		}
	})
	routes.HandleFunc("POST "+kubeletPath, taking(ready, func(change cluster.KubeletChange) error { return p.kubelets.Change(change) }))
	routes.HandleFunc("POST "+imagesPath, taking(ready, func(own []mission.Image) error {
		// These come as a learner takes the cluster, so a set-up may follow.
		select {
		case called <- struct{}{}:
		default:
		}
		registry, err := image.NewRegistry(own)
		if err == nil {
			p.kubelets.UseImages(registry)
		}
		return err
	}))
	routes.HandleFunc("POST "+definitionsPath, taking(ready, func(definition *apiextensionsv1.CustomResourceDefinition) error {
		etcd, _ := p.etcd() // It has started.
		return etcd.Define(ctx, definition)
	}))
	return routes
}

func taking[Body any](ready <-chan struct{}, act func(Body) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		<-ready
		var body Body
		err := json.NewDecoder(r.Body).Decode(&body)
		if err == nil {
			err = act(body)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}
}

// quietLogs keeps errors only. The rest is megabytes an hour that nobody reads.
func quietLogs() error {
	rest.SetDefaultWarningHandler(rest.NoWarnings{})
	flags := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(flags)
	klog.SetOutput(io.Discard)
	return errors.Join(flags.Set("logtostderr", "false"), flags.Set("stderrthreshold", "ERROR"))
}
