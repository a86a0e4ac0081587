package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/store"
)

func addDataFlag(flags *pflag.FlagSet, into *string) {
	flags.StringVar(into, "data", filepath.Join(xdg.DataHome, "kubedrome"), "the `folder` for progress, clusters and home folders")
}

// dataFolder is the server's folder, which no second server can open meanwhile.
type dataFolder struct {
	dir  string
	lock *flock.Flock
}

func openDataFolder(dir string) (*dataFolder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	d := &dataFolder{dir: dir, lock: flock.New(filepath.Join(dir, "server.lock"))}
	locked, err := d.claim()
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to the data folder %s (%w); choose another with --data", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another kubedrome is using the data folder %s; stop it, or choose another with --data", dir)
	}
	return d, nil
}

func (d *dataFolder) claim() (bool, error) {
	if err := os.MkdirAll(d.dir, 0o700); err != nil {
		return false, err
	}
	// The database holds the sign-in secret, and a folder that was there already may
	// be open to others. SQLite keeps this file's mode, and gives it to its journal.
	file, err := os.OpenFile(d.database(), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return false, err
	}
	if err := file.Close(); err != nil {
		return false, err
	}
	return d.lock.TryLock()
}

func (d *dataFolder) close() { _ = d.lock.Close() }

func (d *dataFolder) database() string { return filepath.Join(d.dir, "kubedrome.db") }

func (d *dataFolder) sandbox(learner store.LearnerID) string {
	return filepath.Join(d.dir, "sandboxes", strconv.FormatInt(int64(learner), 10))
}

func (d *dataFolder) sandboxes() (dirs []string, _ error) {
	parent := filepath.Dir(d.sandbox(0))
	entries, err := os.ReadDir(parent)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		dirs = append(dirs, filepath.Join(parent, entry.Name()))
	}
	return dirs, nil
}

func (d *dataFolder) spares() string { return filepath.Join(d.dir, "spares") }

// checkUsed is for a command that makes no data of its own.
func (d *dataFolder) checkUsed() error {
	if _, err := os.Stat(d.database()); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s has no kubedrome data; name the folder with --data", d.dir)
	}
	return nil
}
