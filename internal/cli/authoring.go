package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/author"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/missions"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new FOLDER",
		Short: "Write a mission to start from, which passes its test",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := author.IDFor(args[0])
			if err != nil {
				return err
			}
			var builtIn mission.Catalog
			builtIn.Add(missions.BuiltIn())
			if _, err := builtIn.Find(id); err == nil {
				return fmt.Errorf("a built-in mission has the id %q; name the folder otherwise", id)
			}
			if err := author.New(args[0], id); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the mission %s. Edit it, and then:\n  kubedrome mission test %[2]q\n  kubedrome --missions %[2]q\n", id, args[0])
			return nil
		},
	}
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of mission.yaml, for editors",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return printJSON(cmd.OutOrStdout(), mission.Schema()) },
	}
}

func lintCommand() *cobra.Command {
	var o catalogOptions
	cmd := &cobra.Command{
		Use:   "lint [ID|PATH]...",
		Short: "Report every fault that can be found with no cluster",
		Long:  "Report every fault that can be found with no cluster. The default PATH is the working directory.\n\nExit status: 0 no fault, 1 faults.",
		RunE: func(cmd *cobra.Command, args []string) error {
			entries, err := o.findSound(cmd.Context(), args, cmd.OutOrStdout(), cmd.ErrOrStderr())
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "No faults in %s.\n", prose.Count(len(entries), "mission"))
			}
			return err
		},
	}
	o.addFlags(cmd.Flags())
	return cmd
}

// findSound lints the missions. If any has a fault, it prints them all and returns status 1.
func (o *catalogOptions) findSound(ctx context.Context, names []string, stdout, stderr io.Writer) ([]mission.Entry, error) {
	found, err := o.find(names, stderr)
	if err != nil {
		return nil, err
	}
	catalog, faults := author.Load(ctx, found)
	if len(faults) > 0 {
		fmt.Fprintf(stdout, "%v\n%s.\n", faults, prose.Count(len(faults), "fault"))
		return nil, exitStatus(1)
	}
	return catalog.Entries, nil
}
