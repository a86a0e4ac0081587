// Package kind gives each sandbox a kind cluster: real nodes, as privileged Docker containers.
//
// A cluster belongs to Docker, and outlives the server. Two roles of this program serve it:
// the creator makes it, and the bridge joins it to one sandbox.
package kind

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/mission"
)

const (
	// Asking Docker takes a tenth of a second, and a page asks for each mission.
	trustSuccess, trustFailure = 30 * time.Second, 2 * time.Second
	poolRest                   = 15 * time.Second
)

// Options are the operator's choices.
type Options struct {
	// Launcher starts the bridges. A tethered bridge takes its cluster with it.
	Launcher child.Launcher
	// Owner tells this server's clusters from all others in Docker, and must be the same on every start.
	Owner string
	// Held are the folders that may have a cluster from an earlier server.
	Held  []string
	Image string
	// Vimrc and Bashrc are for root on each node. Bashrc finds the node's name in $_node.
	Vimrc  []byte
	Bashrc string
	// Prefetch are images that each node pulls as soon as it can.
	Prefetch   []string
	Warm, Max  int
	NodeMemory int64
	Mirror     http.Handler
}

// Engine is the kind engine.
type Engine struct {
	options   Options
	prefix    string
	pool      *pool.Pool[*record]
	imageTurn chan struct{}
	sweeping  sync.WaitGroup

	mu      sync.Mutex
	held    map[string]bool // the clusters that sandboxes have, by name
	mirrors map[string]*http.Server
	swept   bool
	// The last answer from Docker.
	daemon     *docker.Daemon
	daemonErr  error
	trustUntil time.Time
}

// New returns the engine. It does not call Docker.
func New(options Options) *Engine {
	e := &Engine{
		options:   options,
		prefix:    fmt.Sprintf("kubedrome-%.5x-", sha256.Sum256([]byte(options.Owner))),
		imageTurn: make(chan struct{}, 1),
		held:      map[string]bool{},
		mirrors:   map[string]*http.Server{},
	}
	// A bridge calls Docker, which no jail can.
	e.options.Launcher.Jail = nil
	for _, dir := range options.Held {
		if r, err := readRecord(dir); err == nil {
			e.held[r.Name] = true
		} else if !errors.Is(err, os.ErrNotExist) {
			slog.Error("no orphaned kind cluster is removed, since any could be the one in this record", "error", err)
			e.swept = true
		}
	}
	e.pool = pool.New(pool.Options[*record]{
		Warm: options.Warm, WarmNodes: cluster.NodesOf(mission.DefaultNodes()), Max: options.Max, Rest: poolRest,
		Make: e.make, Destroy: e.destroy,
	}, len(e.held))
	return e
}

// Connect returns why Docker cannot be used, or nil. The first time that it can, our orphans are removed.
func (e *Engine) Connect(ctx context.Context) error {
	_, err := e.connect(ctx)
	return err
}

func (e *Engine) connect(ctx context.Context) (*docker.Daemon, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Now().Before(e.trustUntil) {
		return e.daemon, e.daemonErr
	}
	// The answer is kept for others, so this caller's going away must not be in it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	e.daemon, e.daemonErr = docker.Connect(ctx)
	if e.daemonErr == nil && !e.swept {
		// Under the lock, so before any cluster of this server's has a name.
		var orphans []string
		orphans, e.daemonErr = e.orphans(ctx, e.daemon)
		for _, name := range orphans {
			e.sweeping.Go(func() { e.destroy(&record{Name: name}) })
		}
		e.swept = e.daemonErr == nil
	}
	if e.trustUntil = time.Now().Add(trustSuccess); e.daemonErr != nil {
		e.trustUntil = time.Now().Add(trustFailure)
	}
	return e.daemon, e.daemonErr
}

// Warm fills the pool now. Otherwise that waits until a first cluster has been asked for.
func (e *Engine) Warm() { e.pool.Warm() }

// Close removes the clusters that no sandbox has, and returns the names of those that stay.
func (e *Engine) Close() (staying []string) {
	e.pool.Close()
	e.sweeping.Wait()
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Sorted(maps.Keys(e.held))
}

// RealNodes implements cluster.Engine.
func (*Engine) RealNodes() bool { return true }

// Suits implements cluster.Engine.
func (e *Engine) Suits(ctx context.Context, m *mission.Mission) error {
	// History is one API server's audit log.
	if len(slices.DeleteFunc(cluster.NodesOf(m.Nodes), func(n cluster.Node) bool { return !n.ControlPlane })) > 1 {
		return fmt.Errorf("%s has several control-plane nodes, and a kind cluster here has one", m.ID)
	}
	if slices.Contains(m.Needs, mission.SimulatedNodes) {
		return fmt.Errorf("%s sets a node's size or pressure, which takes simulated nodes; use --engine auto", m.ID)
	}
	if err := e.Connect(ctx); err != nil {
		return fmt.Errorf("%s runs on kind; %w", m.ID, err)
	}
	return nil
}

// Holds implements cluster.Engine.
func (*Engine) Holds(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, recordFile))
	return err == nil
}

// Stop implements cluster.Engine. The nodes run on.
func (*Engine) Stop(_ context.Context, dir string) error { return child.Stop(dir) }

// Delete implements cluster.Engine. The nodes go in the background.
func (e *Engine) Delete(_ context.Context, dir string) error {
	r, readErr := readRecord(dir)
	if err := child.Stop(dir); err != nil {
		return err
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	// Without its record a cluster is an orphan, and goes at the next start.
	if readErr == nil {
		e.hold(r, false)
		e.pool.Release(r)
	}
	return nil
}

func (e *Engine) hold(r *record, held bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.held[r.Name] = held; !held {
		delete(e.held, r.Name)
	}
}
