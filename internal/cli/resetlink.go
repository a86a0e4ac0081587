package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/store"
)

func resetLinkCommand() *cobra.Command {
	var data dataFolder
	cmd := &cobra.Command{
		Use:   "reset-link USERNAME",
		Short: "Print a link that sets a new password, for an admin who has lost theirs. The server may be running",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			if err := data.checkUsed(); err != nil {
				return err
			}
			db, err := store.OpenAsIs(ctx, data.database())
			if err != nil {
				return err
			}
			defer db.Close()
			username, _ := account.CleanUsername(args[0]) // Nobody has an empty one.
			person, err := db.PersonNamed(ctx, username)
			if errors.Is(err, store.ErrNotFound) {
				return fmt.Errorf("no account with a password has the username %q", args[0])
			} else if err != nil {
				return err
			}
			base, err := db.URL(ctx)
			if err != nil {
				return err
			}
			link, err := account.NewResetLink(ctx, db, person)
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), base+account.LinkPath(link.Token))
			}
			return err
		},
	}
	addDataFlag(cmd.Flags(), &data.dir)
	return cmd
}
