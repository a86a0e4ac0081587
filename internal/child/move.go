package child

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
)

// groupFile has the key of the cgroups of a child that has been moved, since they cannot be renamed.
const groupFile = "process.group"

func group(dir string) string {
	key, _ := os.ReadFile(filepath.Join(dir, groupFile)) // It has not been moved.
	return cmp.Or(string(key), dir)
}

// Move gives a running child another folder and other sockets, each on the same file system as before.
// The child does not notice. Only Dir and Sockets count in the specs.
func Move(from, to Spec) error {
	if err := errors.Join(os.WriteFile(filepath.Join(from.Dir, groupFile), []byte(group(from.Dir)), 0o600), os.MkdirAll(filepath.Dir(to.Dir), 0o700)); err != nil {
		return err
	}
	for i, socket := range from.Sockets {
		if err := os.Rename(socket, to.Sockets[i]); err != nil {
			return err
		}
	}
	return os.Rename(from.Dir, to.Dir)
}
