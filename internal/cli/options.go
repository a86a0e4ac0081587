package cli

import (
	"fmt"
	"io"
	"os"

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

// load tells of the missions that are not sound on warnings.
func (o *catalogOptions) load(warnings io.Writer) (*mission.Library, error) {
	library, err := mission.NewLibrary(missions.BuiltIn(), o.dirs)
	if err != nil {
		return nil, err
	}
	if faults := library.Catalog().Faults; len(faults) > 0 {
		fmt.Fprintln(warnings, faults)
	}
	return library, nil
}

// find takes each name as a mission's id or else as a path, and none as the working directory.
func (o *catalogOptions) find(names []string, warnings io.Writer) (all mission.Found, _ error) {
	library, err := o.load(warnings)
	if err != nil {
		return all, err
	}
	if len(names) == 0 {
		names = []string{"."}
	}
	for _, name := range names {
		entry, err := library.Catalog().Find(name)
		found := mission.Found{Sources: []*mission.Source{entry.Source}}
		if _, statErr := os.Stat(name); err != nil && statErr == nil {
			found, err = mission.FindAt(name)
		}
		if err != nil {
			return all, err
		}
		all.Sources, all.Faults = append(all.Sources, found.Sources...), append(all.Faults, found.Faults...)
	}
	return all, nil
}
