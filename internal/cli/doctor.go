package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/doctor"
)

func doctorCommand() *cobra.Command {
	var data, engine string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check this machine, and give the remedy for what it lacks",
		Long:  "Check this machine, and give the remedy for what it lacks.\n\nThe exit status is 1 if the engine cannot run here.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := checkEngine(engine); err != nil {
				return err
			}
			for _, f := range doctor.Examine(cmd.Context(), doctor.Options{Data: data, NeedsKind: engine == kindEngine}) {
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
	addDataFlag(cmd.Flags(), &data)
	cmd.Flags().StringVar(&engine, "engine", autoEngine, "with kind, a missing Docker is a problem and not a warning")
	return cmd
}
