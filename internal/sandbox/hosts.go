package sandbox

import (
	"errors"
	"net"
	"os"
	"path/filepath"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// An exam's hosts share one learner's allowance of disk, and few of them have much in them.
const hostsShare, leastHome = 8, 16 << 20

func hostsDir(dir string) string { return filepath.Join(dir, "hosts") }

// Host returns the sandbox of an exam's host, which is kept within this one's folder and shares nothing else with it.
func (s *Sandbox) Host(name string) *Sandbox {
	launcher := s.launcher
	launcher.Policy.Home = max(launcher.Policy.Home/hostsShare, leastHome)
	host := New(filepath.Join(hostsDir(s.dir), name), launcher, s.engines)
	host.host = name
	return host
}

// Hosts returns the names of those that have a folder.
func (s *Sandbox) Hosts() (names []string, _ error) {
	entries, err := os.ReadDir(hostsDir(s.dir))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, nil
}

// ClusterDirs returns the folders of the clusters of the sandboxes in dirs, and of their hosts.
// What is not among them is removed as an orphan, so a folder that cannot be read is an error.
func ClusterDirs(dirs ...string) ([]string, error) { return withHosts(dirs, (*Sandbox).clusterDir) }

// ChildDirs returns those, and the folders of the workstations.
func ChildDirs(dirs ...string) ([]string, error) {
	return withHosts(dirs, (*Sandbox).clusterDir, (*Sandbox).workstationDir)
}

func withHosts(dirs []string, folders ...func(*Sandbox) string) (found []string, _ error) {
	for _, dir := range dirs {
		own := &Sandbox{dir: dir}
		names, err := own.Hosts()
		if err != nil {
			return nil, err
		}
		for _, folder := range folders {
			found = append(found, folder(own))
			for _, name := range names {
				found = append(found, folder(own.Host(name)))
			}
		}
	}
	return found, nil
}

// ListenForLogins takes the connections of the shell's ssh, in a sandbox that has no cluster to take them.
func (s *Sandbox) ListenForLogins() (net.Listener, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	dir, err := s.sockets()
	if err != nil {
		return nil, err
	}
	return child.Listen(filepath.Join(dir.clusters(), workstation.NodeSocket))
}
