package attempt

import (
	"context"

	"github.com/kubedrome/kubedrome/internal/addon"
	"github.com/kubedrome/kubedrome/internal/cluster"
)

// install puts the mission's add-ons in place.
func (c *course) install(ctx context.Context) error {
	site := addon.Site{Typed: c.hand.typed, Dynamic: c.hand.dynamic, Apply: c.hand.apply}
	site.Definer, _ = c.hand.cluster.(cluster.Definer)
	for _, addOn := range c.mission.AddOns {
		if err := site.Install(ctx, addOn); err != nil {
			return err
		}
	}
	return nil
}
