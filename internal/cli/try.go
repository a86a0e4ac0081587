package cli

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/attempt"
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
	entry, err := o.findOne(name, stderr)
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
	rig, err := o.openRig(ctx, stderr)
	if err != nil {
		return err
	}
	defer rig.close(stderr)
	var outcome attempt.Outcome
	if err := rig.stage(ctx, mission.Entry{Mission: m, Source: entry.Source}, func(trial *attempt.Trial) (err error) {
		outcome, err = trial.Play(ctx, mission.Text(script), math.MaxInt64, stderr)
		return err
	}); err != nil {
		return err
	}

	v, status := verdictOf(m, outcome)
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

func (o *tryOptions) findOne(name string, warnings io.Writer) (mission.Entry, error) {
	found, err := o.find([]string{name}, warnings)
	if err != nil {
		return mission.Entry{}, err
	}
	var catalog mission.Catalog
	if catalog.Add(found); len(catalog.Faults) > 0 {
		return mission.Entry{}, catalog.Faults
	} else if len(catalog.Entries) > 1 {
		return mission.Entry{}, fmt.Errorf("%s has %d missions; name one", name, len(catalog.Entries))
	}
	return catalog.Entries[0], nil
}
