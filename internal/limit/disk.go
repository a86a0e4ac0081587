package limit

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"

	"github.com/shirou/gopsutil/v4/disk"
	"go.etcd.io/etcd/client/pkg/v3/fileutil"
)

const (
	// entrySize is the least that a file or folder counts for, so that a size bounds their number too.
	entrySize = 4 << 10
	// deepest bounds the folders that are open at once. One beyond it counts for tooDeep.
	deepest, tooDeep = 100, 1 << 40
)

// Weigh returns the room that a learner's folder takes, with holes counted as full. It follows no link.
// A folder that the learner has closed gets those permissions for its owner again, or it would hide what it holds.
func Weigh(dir string, permissions fs.FileMode) (bytes int64) {
	if info, err := os.Lstat(dir); err == nil && info.Mode()&permissions != permissions {
		_ = os.Chmod(dir, info.Mode()|permissions) // Then opening it fails too.
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0
	}
	defer root.Close()
	return weigh(root, permissions, 0)
}

// weigh passes over what goes away meanwhile.
func weigh(root *os.Root, permissions fs.FileMode, depth int) (bytes int64) {
	if depth > deepest {
		return tooDeep
	}
	entries, _ := fs.ReadDir(root.FS(), ".")
	for _, entry := range entries {
		info, err := root.Lstat(entry.Name())
		if err != nil {
			continue
		}
		bytes += max(info.Size(), 512*info.Sys().(*syscall.Stat_t).Blocks, entrySize)
		if !info.IsDir() {
			continue
		} else if info.Mode()&permissions != permissions {
			// Before Go 1.26.2 this could follow a link that had taken the folder's place.
			_ = root.Chmod(entry.Name(), info.Mode().Perm()|permissions)
		}
		// With the dot, a named pipe that has taken the folder's place is an error, and not a wait for a writer.
		if inner, err := root.OpenRoot(entry.Name() + "/."); err == nil {
			bytes += weigh(inner, permissions, depth+1)
			inner.Close()
		}
	}
	return bytes
}

// ReserveSize is the room that is kept for the database. It is given up when less than that is left besides.
const ReserveSize = 128 << 20

// Reserve is a file that holds that room.
type Reserve struct {
	Path string

	spent bool
}

// Tend takes or gives up the room, and reports whether the disk is short.
func (r *Reserve) Tend(ctx context.Context) (short bool) {
	usage, err := disk.UsageWithContext(ctx, filepath.Dir(r.Path))
	switch {
	case err != nil:
	case usage.Free < ReserveSize && !r.spent:
		slog.Error("the disk is nearly full, so the reserve goes to the database", "free", usage.Free)
		r.spent = true
		err = os.RemoveAll(r.Path)
	case usage.Free > 4*ReserveSize:
		r.spent = false
		err = r.take()
	}
	if err != nil {
		slog.Error("could not keep the disk's reserve", "error", err)
	}
	return r.spent
}

func (r *Reserve) take() error {
	if info, err := os.Stat(r.Path); err == nil && info.Size() == ReserveSize {
		return nil
	}
	file, err := os.OpenFile(r.Path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fileutil.Preallocate(file, ReserveSize, true), file.Close())
}
