package attempt

import (
	"context"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// UnapprovedError says that a mission would run as root on this machine, and neither the owner nor an admin has agreed to this version.
type UnapprovedError struct {
	Mission *mission.Mission
	Source  *mission.Source
	Version store.Digest
}

func (e *UnapprovedError) Error() string {
	return e.Mission.ID + " has not been approved to run on real nodes; cancel, and start it again"
}

// NeedsApproval is true even of a mission with no script, since it can apply a privileged pod.
func NeedsApproval(engine cluster.Engine, source *mission.Source) bool {
	return engine.RealNodes() && source.Outside
}

// Approve lets that version of a mission run on real nodes.
func (d *Desk) Approve(ctx context.Context, version store.Digest) error {
	return d.store.Approve(ctx, version)
}

// EngineFor returns the engine that a mission may run on.
func (d *Desk) EngineFor(ctx context.Context, entry mission.Entry, version store.Digest) (cluster.Engine, error) {
	engine, err := d.box.EngineFor(ctx, entry.Mission)
	if err != nil {
		return nil, prose.Refusal(err.Error() + ".")
	}
	if !NeedsApproval(engine, entry.Source) {
		return engine, nil
	}
	approved, err := d.store.Approved(ctx, version)
	if err == nil && !approved {
		err = &UnapprovedError{Mission: entry.Mission, Source: entry.Source, Version: version}
	}
	return engine, err
}
