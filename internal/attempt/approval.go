package attempt

import (
	"context"
	"slices"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// UnapprovedError says that a mission would run code on this machine, and neither the owner nor an admin has agreed to this version.
type UnapprovedError struct {
	Mission *mission.Mission
	Source  *mission.Source
	Version store.Digest
	// RealNodes is false of one that would only run in a shell with no jail.
	RealNodes bool
}

func (e *UnapprovedError) Error() string {
	return e.Mission.ID + " has not been approved to run code on this machine; cancel, and start it again"
}

// NeedsApproval is true even of a mission with no script, since it can apply a privileged pod.
func NeedsApproval(engine cluster.Engine, source *mission.Source) bool {
	return engine.RealNodes() && source.Outside
}

// Approve lets that version of a mission run its code.
func (d *Desk) Approve(ctx context.Context, version store.Digest) error {
	return d.store.Approve(ctx, version)
}

// EngineFor returns the engine that a mission may run on.
func (d *Desk) EngineFor(ctx context.Context, entry mission.Entry, version store.Digest) (cluster.Engine, error) {
	engine, err := d.box.EngineFor(ctx, entry.Mission)
	if err != nil {
		return nil, prose.Refusal(err.Error() + ".")
	}
	// Without a jail, what a mission does in the home folder it does as the server's own account.
	unjailed := entry.Source.Outside && !d.box.Jailed() && slices.ContainsFunc(entry.Actions(), func(a mission.Action) bool { return a.InWorkstation() })
	if !NeedsApproval(engine, entry.Source) && !unjailed {
		return engine, nil
	}
	approved, err := d.store.Approved(ctx, version)
	if err == nil && !approved {
		err = &UnapprovedError{Mission: entry.Mission, Source: entry.Source, Version: version, RealNodes: engine.RealNodes()}
	}
	return engine, err
}
