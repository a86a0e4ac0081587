package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/mission"
)

func missionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mission",
		Short: "List, write and prove missions",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(listCommand(), newCommand(), schemaCommand(), lintCommand(), testCommand(), tryCommand())
	return cmd
}

// listed is a row of "mission list --json".
type listed struct {
	ID     string         `json:"id"`
	Title  string         `json:"title"`
	Track  string         `json:"track"`
	Domain mission.Domain `json:"domain"`
	Needs  []mission.Need `json:"needs"`
}

func listCommand() *cobra.Command {
	var o catalogOptions
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the missions, in teaching order",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			library, err := o.load(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			var rows []listed
			for _, m := range library.Catalog().Entries {
				rows = append(rows, listed{m.ID, m.Title, m.Track, m.Domain, append([]mission.Need{}, m.Needs...)})
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), rows)
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
			fmt.Fprintln(table, "ID\tTRACK\tDOMAIN\tTITLE")
			for _, row := range rows {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", row.ID, row.Track, row.Domain, row.Title)
			}
			return table.Flush()
		},
	}
	o.addFlags(cmd.Flags())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printJSON[Value any](w io.Writer, value Value) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
