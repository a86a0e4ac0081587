// Package sandbox joins a learner's workstation and cluster, and keeps both in one folder:
//
//	home/               the learner's files, which outlast every cluster
//	workstation/        the agent's lock, log and tools
//	clusters/<name>/    the engine's data
//	hosts/<name>/       a sandbox for each host of an exam
//	sockets             a link to a folder of sockets
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"
	"golang.org/x/sync/semaphore"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

const clusterName = workstation.ClusterName

// Engines are what a sandbox's clusters run on.
type Engines struct {
	// Chosen make new clusters. The first that suits a mission gets it.
	Chosen []cluster.Engine
	// All may have a cluster from a server that chose otherwise.
	All []cluster.Engine
	// Spares, if there are any, are embedded clusters that have been started ahead.
	Spares *Spares
}

// For returns the engine for a mission, or why it cannot run here.
func (e Engines) For(ctx context.Context, m *mission.Mission) (_ cluster.Engine, err error) {
	for _, engine := range e.Chosen {
		if err = engine.Suits(ctx, m); err == nil {
			return engine, nil
		}
	}
	return nil, err
}

// Sandbox is one learner's workstation and cluster. Making one starts nothing.
type Sandbox struct {
	dir      string
	launcher child.Launcher
	engines  Engines
	// host is its name in an exam, and otherwise "".
	host string

	// turn is held to start or stop the workstation. A remote one may wait long for room.
	turn *semaphore.Weighted
	// stops rings to call off its starts.
	stops bell.Bell

	mu          sync.Mutex // guards the rest, and the folder of sockets
	workstation *workstation.Workstation
	connection  *agent.Connection
	removed     bool

	watchdog watchdog
	// plain says that the next workstation follows one that was stopped at a limit, perhaps for its ~/.bashrc.
	plain atomic.Bool
}

// New returns the sandbox in dir, whose processes may still run from an earlier server.
func New(dir string, launcher child.Launcher, engines Engines) *Sandbox {
	s := &Sandbox{dir: dir, launcher: launcher, engines: engines, turn: semaphore.NewWeighted(1)}
	s.watchdog = s.newWatchdog()
	return s
}

func (s *Sandbox) clusterDir() string     { return filepath.Join(s.dir, "clusters", clusterName) }
func (s *Sandbox) workstationDir() string { return WorkstationDir(s.dir) }

// WorkstationDir returns the folder of the workstation's own files.
func WorkstationDir(dir string) string { return filepath.Join(dir, "workstation") }

// HomeDir returns the home folder of the sandbox in dir.
func HomeDir(dir string) string { return filepath.Join(dir, "home") }

// Jailed reports whether the shell is confined.
func (s *Sandbox) Jailed() bool { return s.launcher.Confined() }

// EngineFor is Engines.For.
func (s *Sandbox) EngineFor(ctx context.Context, m *mission.Mission) (cluster.Engine, error) {
	return s.engines.For(ctx, m)
}

// Engine returns the engine that has the sandbox's cluster, or nil if there is no cluster.
func (s *Sandbox) Engine() cluster.Engine {
	for _, engine := range s.engines.All {
		if engine.Holds(s.clusterDir()) {
			return engine
		}
	}
	return nil
}

// Request says how to start a cluster.
type Request struct {
	Mission *mission.Mission
	// Restart and Report are as in cluster.Spec. Report may be nil.
	Restart bool
	Report  func(cluster.Progress)
	// Unhurried leaves the spares to those who wait.
	Unhurried bool
}

// NewCluster replaces the cluster by a clean one.
func (s *Sandbox) NewCluster(ctx context.Context, engine cluster.Engine, request Request) (cluster.Cluster, error) {
	if err := s.DeleteCluster(ctx); err != nil {
		return nil, err
	}
	if !engine.RealNodes() && !request.Unhurried {
		s.takeSpare(ctx, cluster.NodesOf(request.Mission.Nodes))
	}
	return s.start(ctx, engine, request, true)
}

// ResumeCluster returns the cluster with all that was in it.
func (s *Sandbox) ResumeCluster(ctx context.Context, request Request) (cluster.Cluster, error) {
	engine := s.Engine()
	// An engine would make an empty one, and the learner be graded on that.
	if engine == nil {
		return nil, fmt.Errorf("the cluster's data is gone from %s; Reset makes a new cluster", s.clusterDir())
	}
	return s.start(ctx, engine, request, false)
}

func (s *Sandbox) start(ctx context.Context, engine cluster.Engine, request Request, isNew bool) (cluster.Cluster, error) {
	if request.Report == nil {
		request.Report = func(cluster.Progress) {}
	}
	spec, err := s.clusterSpec()
	if err != nil {
		return nil, err
	}

	spec.Nodes, spec.Images, spec.AddOns = cluster.NodesOf(request.Mission.Nodes), request.Mission.Images, request.Mission.AddOns
	spec.Restart, spec.Report = request.Restart, request.Report

	// The workstation starts meanwhile. If it fails, it does so again below, and says why.
	var early sync.WaitGroup
	report := func(words string) { request.Report(cluster.Progress{Steps: []string{words}}) }
	meanwhile, giveUp := context.WithCancel(ctx)
	defer giveUp()
	early.Go(func() { _, _ = s.ensureWorkstation(meanwhile, report) })
	started, err := engine.Start(ctx, spec)
	if err != nil {
		giveUp()
	}
	if early.Wait(); err != nil {
		return nil, err
	}

	station, err := s.ensureWorkstation(ctx, report)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connection = &agent.Connection{Name: clusterName, Credential: agent.Credential(started.Learner())}
	first := *s.connection
	first.New = isNew
	return started, station.Connect(ctx, first)
}

// clusterSpec says where the sandbox's cluster lives.
func (s *Sandbox) clusterSpec() (cluster.Spec, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	sockets, err := s.sockets()
	return cluster.Spec{
		Dir:           s.clusterDir(),
		APISocket:     filepath.Join(sockets.clusters(), agent.SocketName(clusterName)),
		ControlSocket: sockets.private("cluster-" + clusterName),
		NodeSocket:    filepath.Join(sockets.clusters(), workstation.NodeSocket),
	}, err
}

// DiskNeeded is what a new cluster takes, with room to work in and some to spare for the database.
const DiskNeeded = 512 << 20

// WantDisk refuses what needs more bytes than are free where the sandbox is.
func (s *Sandbox) WantDisk(ctx context.Context, what string, needs uint64) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	usage, err := disk.UsageWithContext(ctx, s.dir)
	if err == nil && usage.Free < needs {
		return prose.Refuse("The server's disk has %s free, and %s needs %s. Nothing was changed.", humanize.IBytes(usage.Free), what, humanize.IBytes(needs))
	}
	return err
}

// ClusterCrashed reports whether our process for a cluster that was started has gone.
func (s *Sandbox) ClusterCrashed() bool { return !s.launcher.Alive(s.clusterDir()) }

// StopCluster ends our processes for the cluster, and keeps its data.
func (s *Sandbox) StopCluster(ctx context.Context) error {
	if engine := s.Engine(); engine != nil {
		return engine.Stop(ctx, s.clusterDir())
	}
	return nil
}

// DeleteCluster ends the cluster and removes its data. The shell goes on.
func (s *Sandbox) DeleteCluster(ctx context.Context) error {
	s.mu.Lock()
	s.connection = nil
	s.mu.Unlock()
	if engine := s.Engine(); engine != nil {
		return engine.Delete(ctx, s.clusterDir())
	}
	return os.RemoveAll(s.clusterDir())
}

// Stop ends every process of the sandbox and keeps its data.
func (s *Sandbox) Stop(ctx context.Context) error {
	return s.withoutWorkstation(func() error {
		if err := errors.Join(s.launcher.Stop(s.workstationDir()), s.StopCluster(ctx)); err != nil {
			return err
		}
		s.launcher.Release(s.workstationDir())
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.removeSockets()
	})
}

// Running reports whether any of the sandbox's processes is.
func (s *Sandbox) Running() bool {
	return s.launcher.Alive(s.workstationDir()) || s.launcher.Alive(s.clusterDir())
}

// Remove ends the sandbox for good, and removes all its data.
func (s *Sandbox) Remove(ctx context.Context) error {
	s.mu.Lock()
	s.removed = true
	s.mu.Unlock()
	hosts, err := s.Hosts()
	if err != nil {
		return err
	}
	for _, name := range hosts {
		if err := s.Host(name).Remove(ctx); err != nil {
			return err
		}
	}
	if err := errors.Join(s.DeleteCluster(ctx), s.Stop(ctx), s.launcher.Discard(s.workstationDir())); err != nil {
		return err
	}
	limit.Weigh(HomeDir(s.dir), 0o700) // It opens the folders that would not let their files go.
	return os.RemoveAll(s.dir)
}
