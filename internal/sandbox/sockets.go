package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

// A socket's path may have about 100 bytes, which a data folder or TMPDIR can
// exceed alone. So the sockets are under /tmp, and the sandbox keeps a link to them.
const socketsRoot, socketsPrefix = "/tmp", "kubedrome-sockets-"

// sockets is a folder that only we can enter.
type sockets string

// clusters is the one part that the workstation sees.
func (s sockets) clusters() string           { return filepath.Join(string(s), "clusters") }
func (s sockets) private(name string) string { return filepath.Join(string(s), name+".sock") }

func (s *Sandbox) socketsLink() string { return filepath.Join(s.dir, "sockets") }

// sockets returns the sandbox's folder of sockets, and makes one if there is none.
func (s *Sandbox) sockets() (sockets, error) {
	if s.removed {
		return "", errors.New("the sandbox has been removed")
	}
	dir, ok := s.findSockets()
	if !ok {
		made, err := os.MkdirTemp(socketsRoot, socketsPrefix)
		if err != nil {
			return "", err
		}
		if err := errors.Join(os.MkdirAll(s.dir, 0o700), os.RemoveAll(s.socketsLink()), os.Symlink(made, s.socketsLink())); err != nil {
			return "", errors.Join(err, os.Remove(made))
		}
		dir = sockets(made)
	}
	return dir, os.MkdirAll(dir.clusters(), 0o755)
}

// HoldChanges makes the shell's kubectl and ssh wait before they change anything, or lets them go on.
func (s *Sandbox) HoldChanges(on bool) error {
	defer s.launcher.Refresh(s.workstationDir())
	s.mu.Lock()
	defer s.mu.Unlock()
	dir, err := s.sockets()
	if err != nil {
		return err
	}
	path := filepath.Join(dir.clusters(), hold.File)
	if on {
		return os.WriteFile(path, nil, 0o600)
	}
	return os.RemoveAll(path)
}

// findSockets checks the owner, because after a reboot anyone could have taken the name.
func (s *Sandbox) findSockets() (sockets, bool) {
	dir, err := os.Readlink(s.socketsLink())
	if err != nil || !strings.HasPrefix(filepath.Clean(dir), filepath.Join(socketsRoot, socketsPrefix)) {
		return "", false
	}
	info, err := os.Lstat(dir)
	if err != nil || !info.IsDir() || info.Mode().Perm() != 0o700 {
		return "", false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return sockets(dir), ok && int(stat.Uid) == os.Getuid()
}

func (s *Sandbox) removeSockets() error {
	if dir, ok := s.findSockets(); ok {
		if err := os.RemoveAll(string(dir)); err != nil {
			return err
		}
	}
	return os.RemoveAll(s.socketsLink())
}
