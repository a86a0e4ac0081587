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
	"slices"
	"strconv"
	"time"
)

// The account that a confined program runs as.
const (
	UID  = "1000"
	User = "learner"
)

// Jail is a bubblewrap that was seen to work on this machine.
type Jail struct {
	bwrap string
	base  []string
	// A shared jail has a filter of system calls, and under root the program that leaves root's account.
	filter  []byte
	setpriv string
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
	// Scratch is the size of /tmp and of /dev/shm, or 0 for the kernel's default.
	Scratch int64
	// Filtered is for a cell in which the learner runs programs.
	Filtered bool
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
	// As the first process, the program takes all others with it when it ends.
	j := &Jail{bwrap: bwrap, base: []string{
		"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--as-pid-1",
		"--uid", UID, "--gid", UID, "--proc", "/proc", "--dev", "/dev",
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
	if err := j.probe(ctx); err != nil {
		return nil, err
	}
	return j, nil
}

// probe is needed because seccomp or AppArmor may forbid user namespaces.
func (j *Jail) probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "/bin/bash", "-c", ":")
	release, err := j.Confine(cmd, Cell{Hostname: "probe", WorkDir: "/", Filtered: true})
	if err != nil {
		return err
	}
	defer release()
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("bubblewrap does not work here (%s): %w", bytes.TrimSpace(out), err)
	}
	return nil
}

// Confine changes cmd, whose ExtraFiles are set, to run in the cell. Call release once it has started.
func (j *Jail) Confine(cmd *exec.Cmd, cell Cell) (release func(), err error) {
	var line []string
	if j.setpriv != "" {
		if line, cell.Mounts, err = j.stage(cell.Mounts); err != nil {
			return nil, err
		}
	}
	line = slices.Concat(line, []string{j.bwrap}, j.base)
	for _, dir := range []string{"/tmp", "/dev/shm"} {
		if cell.Scratch > 0 {
			line = append(line, "--size", strconv.FormatInt(cell.Scratch, 10))
		}
		line = append(line, "--tmpfs", dir)
	}
	for _, m := range cell.Mounts {
		flag := "--ro-bind"
		if m.Writable {
			flag = "--bind"
		}
		line = append(line, flag, m.Host, m.Inside)
	}
	release = func() {}
	if cell.Filtered && j.filter != nil {
		program, into, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		_, _ = into.Write(j.filter) // It fits in an empty pipe, and bubblewrap refuses half of one.
		into.Close()
		cmd.ExtraFiles, release = append(cmd.ExtraFiles, program), func() { program.Close() }
		line = append(line, "--seccomp", strconv.Itoa(2+len(cmd.ExtraFiles)))
	}
	line = append(line, "--remount-ro", "/dev", "--remount-ro", "/", "--hostname", cell.Hostname, "--chdir", cell.WorkDir, "--")
	cmd.Path, cmd.Args = j.bwrap, append(line, cmd.Args...)
	return release, nil
}
