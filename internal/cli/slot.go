package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"
)

// slot stands in for a data folder as the owner of a try's kind cluster. Whatever
// a killed try leaves in Docker is an orphan to the next try that takes its slot.
type slot struct{ *flock.Flock }

func takeSlot() (slot, error) {
	dir := filepath.Join(os.TempDir(), fmt.Sprintf("kubedrome-tries-%d", os.Getuid()))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return slot{}, err
	}
	for n := 0; ; n++ {
		lock := flock.New(filepath.Join(dir, strconv.Itoa(n)))
		if taken, err := lock.TryLock(); taken || err != nil {
			return slot{lock}, err
		}
	}
}

// owner has the host's name, since containers that share a Docker do not share locks.
func (s slot) owner() string {
	host, _ := os.Hostname()
	return host + s.Path()
}
