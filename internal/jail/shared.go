package jail

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/shirou/gopsutil/v4/host"
	"k8s.io/apimachinery/pkg/util/version"
)

// stranger is the account that the jails of a server that is root run under. No distribution gives the number out.
// Root's own would own /dev/null and the files of /proc, and be exempt from the limit on processes.
const stranger = 65533

// FindShared returns a jail for those who do not trust each other, or the reason why the machine has none.
func FindShared(ctx context.Context) (*Jail, error) {
	j, err := Find(ctx)
	if err != nil {
		return nil, err
	}
	release, err := host.KernelVersionWithContext(ctx)
	if err != nil {
		return nil, err
	}
	if kernel, err := version.ParseGeneric(release); err != nil || kernel.LessThan(version.MajorMinor(5, 14)) {
		return nil, fmt.Errorf("before Linux 5.14 all jails share one limit on processes, and this is %s", release)
	}
	if j.filter, err = assembleFilter(); err != nil {
		return nil, err
	}
	if os.Getuid() == 0 {
		if j.setpriv, err = exec.LookPath("setpriv"); err != nil {
			return nil, fmt.Errorf("as root the jail needs setpriv, from util-linux: %w", err)
		}
	}
	return j, j.probe(ctx)
}

// Shows reports whether every jail can see the path.
func Shows(path string) bool {
	path, _ = filepath.Abs(path)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	} else if path != filepath.Dir(path) {
		return Shows(filepath.Dir(path))
	}
	return slices.ContainsFunc(slices.Concat(programs, settings), func(shown string) bool { return strings.HasPrefix(path+"/", shown+"/") })
}

// stage returns a command line that goes on as the stranger, who finds the mounts at the paths returned.
// Their own paths may lead through folders that only root can enter.
func (j *Jail) stage(mounts []Mount) (line []string, staged []Mount, _ error) {
	line = []string{j.bwrap, "--dev-bind", "/", "/", "--tmpfs", "/tmp", "--chdir", "/"}
	for i, m := range mounts {
		if m.Writable {
			if err := handOver(m.Host); err != nil {
				return nil, nil, err
			}
		}
		path := "/tmp/" + strconv.Itoa(i)
		line, m.Host = append(line, "--bind", m.Host, path), path
		staged = append(staged, m)
	}
	id := strconv.Itoa(stranger)
	return append(line, "--", j.setpriv, "--reuid", id, "--regid", id, "--clear-groups", "--"), staged, nil
}

// handOver gives the stranger a folder that is new, restored or from solo mode.
func handOver(dir string) error {
	if info, err := os.Stat(dir); err != nil || info.Sys().(*syscall.Stat_t).Uid == stranger {
		return err
	}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		return os.Lchown(path, stranger, stranger)
	})
	if err != nil {
		return err
	}
	// Last, since it says that the rest is done.
	return os.Lchown(dir, stranger, stranger)
}
