package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/backup"
	"github.com/kubedrome/kubedrome/internal/pods"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

func backupCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write the database, with its uploads, and the home folders to a .tar.gz, or with - to standard output. The server may be running",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var missed []string
			write := func(w io.Writer) (err error) {
				missed, err = writeBackup(cmd.Context(), &dataFolder{dir: data}, w)
				return err
			}
			if args[0] == "-" {
				err = write(cmd.OutOrStdout())
			} else {
				err = createWhole(args[0], write)
			}
			if err != nil || len(missed) == 0 {
				return err
			}
			for _, line := range missed {
				fmt.Fprintln(cmd.ErrOrStderr(), "The backup lacks", line)
			}
			return exitStatus(1)
		},
	}
	addDataFlag(cmd.Flags(), &data)
	return cmd
}

// createWhole makes a private file that is either complete or not there.
func createWhole(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s is there already; give another name", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".partial-")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// writeBackup lays the archive out as a data folder, so that to unpack it is to restore it.
func writeBackup(ctx context.Context, data *dataFolder, w io.Writer) (missed []string, err error) {
	if err := data.checkUsed(); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "kubedrome-backup-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	learners, err := store.Copy(ctx, data.database(), (&dataFolder{dir: scratch}).database())
	if err != nil {
		return nil, err
	}
	archive := backup.New(w)
	if err := archive.Add(ctx, scratch, "."); err != nil {
		return nil, err
	}
	for _, learner := range learners {
		// Of a home folder that is on a Kubernetes volume there is only the claim's name.
		for _, dir := range []string{sandbox.HomeDir(""), filepath.Join(sandbox.WorkstationDir(""), pods.RecordDir)} {
			err := archive.Add(ctx, filepath.Join(data.sandbox(learner), dir), filepath.Join((&dataFolder{}).sandbox(learner), dir))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
	}
	return archive.Missed, archive.Close()
}
