package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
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

// sandboxOptions are the flags that choose how a sandbox runs.
type sandboxOptions struct {
	engine string
}

func (o *sandboxOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.engine, "engine", "auto", "what runs the clusters: auto or embedded")
}

// sandbox returns the sandbox in dir. A tethered one dies with this process.
func (o *sandboxOptions) sandbox(ctx context.Context, dir string, tethered bool, warnings io.Writer) (*sandbox.Sandbox, error) {
	if o.engine != "auto" && o.engine != "embedded" {
		return nil, fmt.Errorf("there is no engine %q in this release; use auto or embedded", o.engine)
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	launcher := child.Launcher{Program: program, Tethered: tethered}
	if launcher.Jail, err = jail.Find(ctx); err != nil {
		fmt.Fprintf(warnings, "The shell runs as you, with its own HOME and KUBECONFIG but no jail: %v.\n", err)
	}
	return sandbox.New(dir, launcher, embedded.Engine{Launcher: launcher}), nil
}
