package classroom

import (
	"context"
	"log/slog"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// Warmth is how many clusters with a mission's nodes wait for learners, and how many more are being made.
type Warmth struct{ Ready, Coming int }

// Warmth is for a mission on embedded.
func (c *Class) Warmth(m *mission.Mission) (w Warmth) {
	w.Ready, w.Coming = c.by.school.Spares.Stocked(cluster.NodesOf(m.Nodes))
	return w
}

// Warm starts a cluster ahead for each learner, so that all can begin the mission at once.
func (c *Class) Warm(ctx context.Context, missionID string) error {
	desk, err := c.by.school.Hall.Desk(ctx, c.by.ID)
	if err != nil {
		return err
	}
	overview, err := desk.Overview(ctx)
	if err != nil {
		return err
	}
	for _, s := range overview.Standings {
		if s.Mission.ID == missionID && s.Embedded() {
			c.by.school.Spares.Stock(cluster.NodesOf(s.Mission.Nodes), c.Size)
			return c.did("warmed clusters", nil, slog.String("mission", missionID))
		}
	}
	return prose.Refuse("There is no mission %.80q on simulated nodes, and only those can be warmed.", missionID)
}
