// Package sandbox joins a learner's workstation and cluster, and keeps both in one folder:
//
//	home/               the learner's files, which outlast every cluster
//	workstation/        the agent's lock, log and tools
//	clusters/<name>/    the engine's data
//	sockets             a link to a folder of sockets
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// clusterName is kubeadm's default, which the learner sees in their kubeconfig.
const clusterName = "kubernetes"

// startLimit is far beyond a start on a loaded machine. It is there so that none hangs for ever.
const startLimit = 2 * time.Minute

// Sandbox is one learner's workstation and cluster. Making one starts nothing.
type Sandbox struct {
	dir      string
	launcher child.Launcher
	engine   cluster.Engine

	mu          sync.Mutex // guards the rest, and the folder of sockets
	workstation *workstation.Workstation
	connection  *agent.Connection
}

// New returns the sandbox in dir, whose processes may still run from an earlier server.
func New(dir string, launcher child.Launcher, engine cluster.Engine) *Sandbox {
	return &Sandbox{dir: dir, launcher: launcher, engine: engine}
}

func (s *Sandbox) clusterDir() string     { return filepath.Join(s.dir, "clusters", clusterName) }
func (s *Sandbox) workstationDir() string { return filepath.Join(s.dir, "workstation") }

// Suits returns why the mission cannot run here, or nil.
func (s *Sandbox) Suits(m *mission.Mission) error {
	for _, need := range m.Needs {
		if !s.engine.Meets(need) {
			return fmt.Errorf("%s needs %s, which the %s engine does not have", m.ID, need, s.engine.Name())
		}
	}
	return nil
}

// NewCluster replaces the cluster by a clean one.
func (s *Sandbox) NewCluster(ctx context.Context, nodes []cluster.Node) (cluster.Cluster, error) {
	if err := s.DeleteCluster(ctx); err != nil {
		return nil, err
	}
	return s.start(ctx, nodes, true)
}

// ResumeCluster returns the cluster with all that was in it.
func (s *Sandbox) ResumeCluster(ctx context.Context, nodes []cluster.Node) (cluster.Cluster, error) {
	// An engine would make an empty one, and the learner be graded on that.
	if _, err := os.Stat(s.clusterDir()); err != nil {
		return nil, fmt.Errorf("the cluster's data is gone: %w", err)
	}
	return s.start(ctx, nodes, false)
}

func (s *Sandbox) start(ctx context.Context, nodes []cluster.Node, isNew bool) (cluster.Cluster, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	s.mu.Lock()
	sockets, err := s.sockets()
	s.mu.Unlock()
	if err != nil {
		return nil, err
	}

	// The workstation starts meanwhile. If it fails, it does so again below, and says why.
	var early sync.WaitGroup
	early.Go(func() { _, _ = s.Workstation(ctx) })
	started, err := s.engine.Start(ctx, cluster.Spec{
		Dir:           s.clusterDir(),
		APISocket:     filepath.Join(sockets.clusters(), agent.SocketName(clusterName)),
		ControlSocket: sockets.private("cluster-" + clusterName),
		Nodes:         nodes,
	})
	early.Wait()
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("the cluster was not up after %v; the machine may be short of CPU or memory", startLimit)
	} else if err != nil {
		return nil, err
	}

	station, err := s.Workstation(ctx)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connection = &agent.Connection{Name: clusterName, Credential: started.Learner()}
	first := *s.connection
	first.New = isNew
	return started, station.Connect(ctx, first)
}

// Workstation returns the workstation, and starts it again if it has died.
func (s *Sandbox) Workstation(ctx context.Context) (*workstation.Workstation, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.workstation != nil && s.workstation.Ping(ctx) == nil {
		return s.workstation, nil
	}
	sockets, err := s.sockets()
	if err != nil {
		return nil, err
	}
	station, err := workstation.Start(ctx, s.launcher, workstation.Spec{
		Dir:           s.workstationDir(),
		Home:          filepath.Join(s.dir, "home"),
		ControlSocket: sockets.private("workstation"),
		Clusters:      sockets.clusters(),
	})
	if err != nil {
		return nil, err
	}
	if s.connection != nil {
		if err := station.Connect(ctx, *s.connection); err != nil {
			return nil, err
		}
	}
	s.workstation = station
	return station, nil
}

// StopCluster ends the cluster's processes and keeps its data.
func (s *Sandbox) StopCluster(ctx context.Context) error { return s.engine.Stop(ctx, s.clusterDir()) }

// DeleteCluster ends the cluster and removes its data. The shell goes on.
func (s *Sandbox) DeleteCluster(ctx context.Context) error {
	s.mu.Lock()
	s.connection = nil
	s.mu.Unlock()
	return s.engine.Delete(ctx, s.clusterDir())
}

// Stop ends every process of the sandbox and keeps its data.
func (s *Sandbox) Stop(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.workstation = nil
	if err := errors.Join(workstation.Stop(s.workstationDir()), s.StopCluster(ctx)); err != nil {
		return err
	}
	return s.removeSockets()
}
