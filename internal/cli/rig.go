package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// rig runs missions in sandboxes that last no longer than the command.
type rig struct {
	*engines
	slot slot
	// trusted says that a mission from outside may have real nodes.
	trusted bool
}

func (o *engineOptions) openRig(ctx context.Context, stderr io.Writer) (*rig, error) {
	slot, err := takeSlot()
	if err != nil {
		return nil, err
	}
	engines, err := o.open(ctx, kind.Options{Owner: slot.owner(), Launcher: child.Launcher{Tethered: true}}, stderr)
	if err != nil {
		return nil, errors.Join(err, slot.Close())
	}
	return &rig{engines: engines, slot: slot, trusted: o.engine == kindEngine}, nil
}

func (r *rig) close(stderr io.Writer) {
	r.engines.close(stderr)
	r.slot.Close()
}

func (r *rig) engineFor(ctx context.Context, entry mission.Entry) (cluster.Engine, error) {
	engine, err := r.For(ctx, entry.Mission)
	if err == nil && attempt.NeedsApproval(engine, entry.Source) && !r.trusted {
		return nil, fmt.Errorf("%s would run as root on Docker's machine; if you trust it, say so with --engine kind", entry.ID)
	}
	return engine, err
}

// stage is a proof.Stage.
func (r *rig) stage(ctx context.Context, entry mission.Entry, use func(*attempt.Trial) error) (err error) {
	engine, err := r.engineFor(ctx, entry)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "kubedrome-try-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	box := r.sandbox(dir)
	defer func() {
		ctx := context.WithoutCancel(ctx)
		err = errors.Join(err, box.DeleteCluster(ctx), box.Stop(ctx))
	}()
	trial, err := attempt.NewTrial(ctx, box, engine, entry.Mission)
	if err != nil {
		return err
	}
	return use(trial)
}
