package grader

import (
	"context"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
)

const (
	// readyLimit is far beyond an answer on a loaded machine, and leaves time for the rest of a grade.
	readyLimit = 5 * time.Second
	// restartTime is how long a sound API server may be away. A kubelet of another version starts new static pods while the old
	// ones hold their ports. So the old one has 30 s to stop, the new one may then be backing off for 40, and it takes 35 to come up.
	restartTime = (30 + 40 + 35) * time.Second
)

// look takes a snapshot. Where the mission allows for an outage, one is no error, and gives an empty snapshot.
func (g *Grader) look(ctx context.Context, kinds []mission.Kind) (now *Snapshot, down bool, err error) {
	if !g.Reads.Outages {
		now, err = g.takeSnapshot(ctx, kinds)
		return now, false, err
	}
	// Asked first, since a list is tried ten times over before it fails.
	if g.isReady(ctx) {
		if now, err = g.takeSnapshot(ctx, kinds); err == nil || g.isReady(ctx) {
			return now, false, err
		}
	}
	return &Snapshot{}, true, ctx.Err()
}

func (g *Grader) isReady(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, readyLimit)
	defer cancel()
	return g.client.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error() == nil
}

// needsAPI is false of a list, whose parts speak for themselves.
func needsAPI(c mission.Condition) bool {
	onNode := c.Succeeds != nil && c.Succeeds.Of.Kind == mission.KindNode
	return c.All == nil && c.Any == nil && c.File == nil && c.Question == nil && !onNode
}

func (e *evidence) apiServer(want mission.Health) finding {
	if !e.down {
		return finding{met: want == mission.Up, observed: "The API server answers, and is ready."}
	}
	return finding{met: want == mission.Down, observed: "The API server does not answer, or is not ready; it must be both.", patience: restartTime}
}

// blind is the finding of a condition that cannot be looked at during an outage. Nobody has been seen to break a rule.
func (e *evidence) blind() finding {
	// What set-up expects is graded as a rule with no id.
	if e.check.Rule && e.check.ID != "" {
		return met("It counts as kept while the API server does not answer.")
	}
	return finding{observed: "The API server does not answer, and this needs it.", patience: restartTime}
}
