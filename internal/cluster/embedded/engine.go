// Package embedded runs upstream etcd, kube-apiserver, kube-scheduler and
// kube-controller-manager as libraries, with simulated kubelets.
//
// The components use process globals and exit on fatal errors, so each cluster
// is a child process. This file is the server's side; main.go is the child's.
package embedded

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/database"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/pki"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/socket"
)

// Role is the first argument that makes the program a control plane.
const Role = "control-plane"

const dataDir = "data"

// startLimit is far beyond a start on a loaded machine. It is there so that none hangs for ever.
const startLimit = 2 * time.Minute

// Engine is the embedded engine.
type Engine struct {
	Launcher child.Launcher
	// Starts are the turns at starting. Thirty at once would all be ready last, or time out.
	Starts *line.Line
}

// RealNodes implements cluster.Engine.
func (Engine) RealNodes() bool { return false }

// Suits implements cluster.Engine.
func (Engine) Suits(_ context.Context, m *mission.Mission) error {
	if m.NeedsRealNodes() {
		return fmt.Errorf("%s needs real nodes, which the embedded engine does not have; use --engine auto", m.ID)
	}
	_, err := image.NewRegistry(m.Images)
	return err
}

// Holds implements cluster.Engine.
func (Engine) Holds(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, dataDir))
	return err == nil
}

// Start implements cluster.Engine.
func (e Engine) Start(ctx context.Context, spec cluster.Spec) (cluster.Cluster, error) {
	if spec.Restart || !e.Launcher.Alive(spec.Dir) {
		if err := e.Starts.Take(ctx, func(place int) { spec.Report(cluster.Progress{Place: place, Brief: true}) }); err != nil {
			return nil, err
		}
		defer e.Starts.Give()
	}
	c, err := e.start(ctx, spec)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("the cluster was not up after %v; %w", startLimit, cluster.ErrSlow)
	}
	return c, err
}

func (e Engine) start(ctx context.Context, spec cluster.Spec) (cluster.Cluster, error) {
	if spec.Restart {
		if err := e.Launcher.Stop(spec.Dir); err != nil {
			return nil, err
		}
	}
	data := jail.Mount{Host: filepath.Join(spec.Dir, dataDir), Inside: "/var/lib/kubernetes", Writable: true}
	ca, err := pki.Ensure(data.Host)
	if err != nil {
		return nil, fmt.Errorf("make the cluster's certificates: %w", err)
	}
	access, err := cluster.NewAccess(ca, "https://localhost")
	if err != nil {
		return nil, err
	}
	access.Dial = socket.Dialer(spec.APISocket)

	process, err := child.Ensure(ctx, e.Launcher, child.Spec{
		Role:     Role,
		Dir:      spec.Dir,
		Sockets:  []string{spec.ControlSocket, spec.APISocket},
		Hostname: "control-plane",
		Home:     data,
		Limits:   e.Launcher.Policy.Cluster,
		NoteFile: filepath.Base(cluster.StrainFile),
		Report:   func(words string) { spec.Report(cluster.Progress{Steps: []string{words}}) },
	}, config{Restart: spec.Restart, Nodes: spec.Nodes, Images: spec.Images, Bounds: bounds{Pods: e.Launcher.Policy.Pods, Etcd: cmp.Or(e.Launcher.Policy.Etcd, database.DefaultSize)}})
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	// A spare was started with none of the mission's images.
	if err := send(ctx, process, imagesPath, spec.Images); err != nil {
		return nil, errors.Join(process.Explain(err), e.Launcher.Stop(spec.Dir))
	}
	return running{access, auditlog.Remote{Keeper: process}}, nil
}

// Stop implements cluster.Engine.
func (e Engine) Stop(_ context.Context, dir string) error {
	defer e.Launcher.Release(dir)
	return e.Launcher.Stop(dir)
}

// Delete implements cluster.Engine.
func (e Engine) Delete(_ context.Context, dir string) error {
	if err := e.Launcher.Discard(dir); err != nil {
		return err
	}
	return os.RemoveAll(dir)
}

type running struct {
	*cluster.Access
	auditlog.Remote
}

func (r running) ControllersBegan(ctx context.Context) (began time.Time, err error) {
	err = r.Keeper.Read(ctx, readyPath, 100, &began)
	return began, err
}

func (running) RunOnNode(context.Context, string, string) (cluster.Outcome, error) {
	return cluster.Outcome{}, errors.New("a simulated node runs no script")
}

func (r running) ChangeKubelet(ctx context.Context, change cluster.KubeletChange) error {
	return send(ctx, r.Keeper, kubeletPath, change)
}

// Define implements cluster.Definer.
func (r running) Define(ctx context.Context, definition json.RawMessage) error {
	return send(ctx, r.Keeper, definitionsPath, definition)
}

// send is answered only once the control plane is ready.
func send[Body any](ctx context.Context, to *child.Process, path string, what Body) error {
	body, err := json.Marshal(what)
	if err != nil {
		return err
	}
	return to.Send(ctx, http.MethodPost, path, bytes.NewReader(body))
}
