package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/doctor"
)

func doctorCommand() *cobra.Command {
	var data, engine, mode string
	var limits limitOptions
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check this machine, and give the remedy for what it lacks",
		Long:  "Check this machine, and give the remedy for what it lacks.\n\nThe exit status is 1 if the engine cannot run here.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := errors.Join(checkEngine(engine), checkMode(mode), limits.check()); err != nil {
				return err
			}
			options := doctor.Options{Data: data, NeedsKind: engine == kindEngine, Capacity: limits.capacity, NoCgroups: limits.noCgroups}
			if mode == classMode {
				options.Policy = new(limits.policy())
			}
			for _, f := range doctor.Examine(cmd.Context(), options) {
				fmt.Fprintf(cmd.OutOrStdout(), "%-8s %-8s %s\n", f.Level, f.Subject, f.Seen)
				if f.Level != doctor.OK {
					fmt.Fprintf(cmd.OutOrStdout(), "%17s %s\n", "", f.Remedy)
				}
				if f.Level == doctor.Problem {
					err = exitStatus(1)
				}
			}
			return err
		},
	}
	addModeFlag(cmd.Flags(), &mode)
	limits.addFlags(cmd.Flags())
	addDataFlag(cmd.Flags(), &data)
	cmd.Flags().StringVar(&engine, "engine", autoEngine, "with kind, a missing Docker is a problem and not a warning")
	return cmd
}
