// Package jail confines a program with bubblewrap: the machine's programs
// read-only, the folders that it is given, and no network but its own loopback.
package jail

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// The account that a confined program runs as.
const (
	UID  = "1000"
	User = "learner"
)

// Jail is a bubblewrap that was seen to work on this machine.
type Jail struct {
	base []string
}

// Mount makes a host path visible inside the jail.
type Mount struct {
	Host     string
	Inside   string
	Writable bool
}

// Cell is what one confined program gets.
type Cell struct {
	Hostname string
	WorkDir  string
	Mounts   []Mount
}

// programs are the trees that hold the machine's software.
var programs = []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}

// settings are the parts of /etc that programs need and that hold no secret.
var settings = []string{
	"/etc/alternatives", "/etc/inputrc", "/etc/ld.so.cache", "/etc/localtime", "/etc/nanorc",
	"/etc/os-release", "/etc/ssl/openssl.cnf", "/etc/terminfo", "/etc/vim", "/etc/vimrc",
}

// Find returns the machine's jail, or the reason why it has none.
func Find(ctx context.Context) (*Jail, error) {
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, errors.New("bubblewrap is not installed")
	}
	j := &Jail{base: []string{
		bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL",
		"--uid", UID, "--gid", UID, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp",
	}}
	for _, dir := range programs {
		if target, err := os.Readlink(dir); err == nil {
			j.base = append(j.base, "--symlink", target, dir)
		} else {
			j.base = append(j.base, "--ro-bind-try", dir, dir)
		}
	}
	for _, path := range settings {
		j.base = append(j.base, "--ro-bind-try", path, path)
	}

	// Being installed is not enough: seccomp or AppArmor may forbid user namespaces.
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	probe := j.Wrap(Cell{Hostname: "probe", WorkDir: "/"}, "/bin/bash", "-c", ":")
	if out, err := exec.CommandContext(ctx, probe[0], probe[1:]...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("bubblewrap does not work here (%s): %w", bytes.TrimSpace(out), err)
	}
	return j, nil
}

// Wrap returns the command line that runs argv in the cell.
func (j *Jail) Wrap(cell Cell, argv ...string) []string {
	line := append([]string(nil), j.base...)
	for _, m := range cell.Mounts {
		flag := "--ro-bind"
		if m.Writable {
			flag = "--bind"
		}
		line = append(line, flag, m.Host, m.Inside)
	}
	line = append(line, "--remount-ro", "/", "--hostname", cell.Hostname, "--chdir", cell.WorkDir, "--")
	return append(line, argv...)
}
