package attempt

import (
	"context"
	"fmt"
)

// install puts the mission's add-ons in place.
func (c *course) install(context.Context) error {
	if len(c.mission.AddOns) > 0 {
		return fmt.Errorf("the add-on %s cannot be installed", c.mission.AddOns[0])
	}
	return nil
}
