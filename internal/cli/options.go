package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

// catalogOptions are the flags that choose missions.
type catalogOptions struct {
	dirs []string
}

func (o *catalogOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&o.dirs, "missions", nil, "also load the missions in this `folder` (may be repeated)")
}

// load returns the missions that are sound, and tells of the others on warnings.
func (o *catalogOptions) load(warnings io.Writer) (*mission.Catalog, error) {
	catalog := &mission.Catalog{}
	catalog.Add(missions.FS, "missions")
	for _, dir := range o.dirs {
		if err := catalog.AddDir(dir); err != nil {
			return nil, err
		}
	}
	if len(catalog.Faults) > 0 {
		fmt.Fprintln(warnings, catalog.Faults)
	}
	return catalog, nil
}
