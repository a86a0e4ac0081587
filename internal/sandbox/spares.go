package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Spares are sandboxes with a new cluster and no workstation. A learner's sandbox takes the cluster over as it runs.
type Spares = pool.Pool[*Sandbox]

// longestYield is how long a spare makes do with the CPU that nobody else wants.
const longestYield = 10 * time.Second

// SpareOptions say how they are kept.
type SpareOptions struct {
	// Dir must be on the same file system as the learners' sandboxes.
	Dir      string
	Launcher child.Launcher
	Engine   cluster.Engine
	// Warm and Room are as in pool.Options.
	Warm int
	Room func() int
}

// OpenSpares first removes those that a crash has left.
func OpenSpares(ctx context.Context, o SpareOptions) *Spares {
	at := func(name string) *Sandbox {
		return New(filepath.Join(o.Dir, name), o.Launcher, Engines{All: []cluster.Engine{o.Engine}})
	}
	discard := func(spare *Sandbox) { spare.discard(ctx) }
	// One that never came up may have cgroups, and no process whose end would remove them.
	abandon := func(spare *Sandbox) {
		discard(spare)
		o.Launcher.Release(spare.clusterDir())
	}
	left, _ := os.ReadDir(o.Dir) // No folder is no spares.
	for _, entry := range left {
		spare := at(entry.Name())
		// It may still be yielding, and needs the CPU to stop.
		if err := o.Launcher.Cgroups.Prioritize(spare.clusterDir(), limit.Ordinary); err != nil {
			slog.Error("could not give a spare cluster the CPU", "error", err)
		}
		abandon(spare)
	}
	return pool.New(pool.Options[*Sandbox]{
		Warm: o.Warm, WarmNodes: cluster.NodesOf(mission.DefaultNodes()), Max: math.MaxInt, Room: o.Room, Rest: time.Second, Destroy: discard,
		Make: func(ctx context.Context, nodes []cluster.Node, _ func(string)) (*Sandbox, error) {
			spare := at(rand.Text())
			err := spare.warm(ctx, o.Engine, nodes)
			if err != nil {
				abandon(spare)
			}
			return spare, err
		},
	}, 0)
}

func (s *Sandbox) warm(ctx context.Context, engine cluster.Engine, nodes []cluster.Node) error {
	if err := s.WantDisk(ctx, "a spare cluster", DiskNeeded); err != nil {
		return err
	}
	spec, err := s.clusterSpec()
	if err := errors.Join(err, s.launcher.Cgroups.Prioritize(spec.Dir, limit.Idle)); err != nil {
		return err
	}
	spec.Nodes, spec.Report = nodes, func(cluster.Progress) {}
	// Starved for longer, a control plane's own calls time out. It also needs the CPU to stop.
	yielding, yielded := context.WithTimeout(ctx, longestYield)
	restored := make(chan error, 1)
	context.AfterFunc(yielding, func() { restored <- s.launcher.Cgroups.Prioritize(spec.Dir, limit.Ordinary) })
	_, err = engine.Start(ctx, spec)
	yielded()
	return errors.Join(err, <-restored)
}

func (s *Sandbox) discard(ctx context.Context) {
	if err := s.Remove(context.WithoutCancel(ctx)); err != nil {
		slog.Error("could not remove a spare cluster", "error", err)
	}
}

// takeSpare leaves the sandbox with a running cluster that has those nodes, or else as it was.
func (s *Sandbox) takeSpare(ctx context.Context, nodes []cluster.Node) {
	if s.engines.Spares == nil {
		return
	}
	spare, ok := s.engines.Spares.Spare(nodes)
	if !ok {
		return
	}
	defer spare.discard(ctx)
	from, fromErr := spare.asChild()
	to, err := s.asChild()
	if err = errors.Join(fromErr, err); err == nil && !spare.ClusterCrashed() {
		err = child.Move(from, to)
	}
	if err != nil {
		slog.Error("could not take a spare cluster, so a new one is started", "error", err)
	}
}

func (s *Sandbox) asChild() (child.Spec, error) {
	spec, err := s.clusterSpec()
	return child.Spec{Dir: spec.Dir, Sockets: []string{spec.ControlSocket, spec.APISocket}}, err
}
