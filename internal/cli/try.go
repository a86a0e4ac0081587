package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/mission"
)

type tryOptions struct {
	catalogOptions
	engineOptions
	script string
	seed   int64
	asJSON bool
}

func tryCommand() *cobra.Command {
	var o tryOptions
	cmd := &cobra.Command{
		Use:   "try ID|PATH",
		Short: "Set a mission up in a new sandbox, run a script as the learner, and grade it",
		Long: "Set a mission up in a new sandbox, run a script as the learner, and grade it.\n\n" +
			"Exit status: 0 passed, 1 not passed, 2 could not be run or checked.\n" +
			"A mission with no checks exits with the script's status.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.run(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	o.catalogOptions.addFlags(cmd.Flags())
	o.engineOptions.addFlags(cmd.Flags())
	cmd.Flags().StringVar(&o.script, "script", "", "a bash `file` to run as the learner; its output goes to standard error")
	cmd.Flags().Int64Var(&o.seed, "seed", 0, "draws the mission's variables; 0 takes the first value of each")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print JSON")
	return cmd
}

func (o *tryOptions) run(ctx context.Context, name string, stdout, stderr io.Writer) error {
	entry, err := o.find(name, stderr)
	if err != nil {
		return err
	}
	m, err := entry.Source.Draw(o.seed)
	if err != nil {
		return err
	}
	var script []byte
	if o.script != "" {
		if script, err = os.ReadFile(o.script); err != nil {
			return fmt.Errorf("cannot read the script: %w", err)
		}
	}
	trial, err := o.try(ctx, mission.Entry{Mission: m, Source: entry.Source}, []byte(mission.Text(script)), stderr)
	if err != nil {
		return err
	}

	v, status := verdictOf(m, trial)
	if o.asJSON {
		err = printJSON(stdout, v)
	} else if m.Graded() {
		v.print(stdout, status)
	}
	if err != nil || status == 0 {
		return err
	}
	return status
}

// find takes a mission's id before a folder of that name.
func (o *tryOptions) find(name string, warnings io.Writer) (mission.Entry, error) {
	catalog, err := o.load(warnings)
	if err != nil {
		return mission.Entry{}, err
	}
	entry, err := catalog.Find(name)
	if _, statErr := os.Stat(name); err != nil && statErr == nil {
		return mission.Open(name)
	}
	return entry, err
}

func (o *tryOptions) try(ctx context.Context, entry mission.Entry, script []byte, stderr io.Writer) (_ attempt.Trial, err error) {
	dir, err := os.MkdirTemp("", "kubedrome-try-")
	if err != nil {
		return attempt.Trial{}, err
	}
	defer os.RemoveAll(dir)
	slot, err := takeSlot()
	if err != nil {
		return attempt.Trial{}, err
	}
	defer slot.Close()
	engines, err := o.open(ctx, kind.Options{Owner: slot.owner(), Launcher: child.Launcher{Tethered: true}}, stderr)
	if err != nil {
		return attempt.Trial{}, err
	}
	defer engines.close(stderr)
	box := engines.sandbox(dir)
	engine, err := box.EngineFor(ctx, entry.Mission)
	if err != nil {
		return attempt.Trial{}, err
	}
	if attempt.NeedsApproval(engine, entry.Source) && o.engine != kindEngine {
		return attempt.Trial{}, fmt.Errorf("%s would run as root on Docker's machine; if you trust it, say so with --engine kind", entry.ID)
	}
	defer func() {
		ctx := context.WithoutCancel(ctx)
		err = errors.Join(err, box.DeleteCluster(ctx), box.Stop(ctx))
	}()
	return attempt.Try(ctx, box, engine, entry.Mission, script, stderr)
}
