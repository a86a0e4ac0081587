// Package child runs parts of a sandbox as processes of this same program.
//
// A child outlives a crash of the server, and the next server finds it again.
// It holds a file lock for as long as it lives, so that a recorded pid is never
// trusted after its process has gone. It is reached only through a Unix socket,
// with a token.
package child

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// Launcher starts children.
type Launcher struct {
	// Program is the executable that serves every role.
	Program string
	// Jail confines the children. It is nil on a machine that has none.
	Jail *jail.Jail
	// Remote, if it is set, runs them in place of this machine. Its machines have Program at the same path.
	Remote Remote
	// Tethered children end when this process does, however it ends.
	Tethered bool
	// Policy has the limits of a shared machine. Cgroups is nil where there are none to use.
	Policy  limit.Policy
	Cgroups *limit.Cgroups
}

// Spec describes one child.
type Spec struct {
	// Role is the program's first argument, and names the child in errors.
	Role string
	// Dir holds the child's lock and log. The child itself cannot see it.
	Dir string
	// Sockets are listened on for the child. The first is its control socket.
	Sockets  []string
	Env      []string
	Hostname string
	// Home is the child's working directory.
	Home   jail.Mount
	Mounts []jail.Mount
	Outlet *Outlet
	Limits limit.Limits
	// Shell says that the learner runs programs under it.
	Shell bool
	// NoteFile, in Home, is where it leaves words for the learner.
	NoteFile string
	// Report, if it is set, is told why a remote child's start must wait.
	Report func(words string) `json:"-"`
}

// Path returns where a child finds the mount.
func (l Launcher) Path(m jail.Mount) string {
	if !l.Confined() {
		return m.Host
	}
	return m.Inside
}

// ProgramMount is the program as its children see it.
func (l Launcher) ProgramMount() jail.Mount {
	if l.Remote != nil {
		return jail.Mount{Host: l.Program, Inside: l.Program}
	}
	return jail.Mount{Host: l.Program, Inside: "/opt/kubedrome/kubedrome"}
}

// KubectlMount is the program that serves best as kubectl: the one beside Program that is kubectl alone, if it is installed.
func (l Launcher) KubectlMount() jail.Mount {
	program := l.ProgramMount()
	if _, err := os.Stat(program.Host + self.KubectlSuffix); err != nil {
		return program
	}
	return jail.Mount{Host: program.Host + self.KubectlSuffix, Inside: program.Inside + self.KubectlSuffix}
}

// startLimit is far beyond the time that a child takes to answer on a loaded machine. It is there so that no start hangs for ever.
const startLimit = 2 * time.Minute

// Ensure returns the child that already runs in spec.Dir, or starts one and
// hands it config. It returns once the child answers.
func Ensure[Config any](ctx context.Context, l Launcher, spec Spec, config Config) (*Process, error) {
	raw, err := json.Marshal(config)
	if err != nil {
		return nil, err
	}
	if l.Alive(spec.Dir) {
		if p, err := l.find(ctx, spec, raw); err == nil && p.Ping(ctx) == nil {
			return p, nil
		} else if err := ctx.Err(); err != nil {
			return nil, err
		} else if err := l.Stop(spec.Dir); err != nil {
			return nil, err
		}
	}
	var p *Process
	if l.Remote != nil {
		p, err = l.find(ctx, spec, raw)
	} else {
		p, err = l.start(spec, raw)
	}
	if err != nil {
		return nil, fmt.Errorf("could not start the %s: %w", spec.Role, err)
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	if err := p.Get(ctx, self.PingPath); err != nil {
		return nil, errors.Join(p.Explain(err), l.Stop(spec.Dir))
	}
	return p, nil
}

// find starts a remote child that does not run.
func (l Launcher) find(ctx context.Context, spec Spec, config json.RawMessage) (*Process, error) {
	if l.Remote != nil {
		token, err := l.Remote.Ensure(ctx, l.Policy, spec, config)
		return l.newProcess(spec, token), err
	}
	h, err := readHandle(spec.Dir)
	return l.newProcess(spec, h.Token), err
}

func (l Launcher) start(spec Spec, config json.RawMessage) (*Process, error) {
	if err := os.MkdirAll(spec.Dir, 0o700); err != nil {
		return nil, err
	}
	lock, err := os.OpenFile(filepath.Join(spec.Dir, lockFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, fmt.Errorf("lock %s: %w", lock.Name(), err)
	}
	log, err := os.Create(filepath.Join(spec.Dir, logFile))
	if err != nil {
		return nil, err
	}
	defer log.Close()

	cmd := exec.Command(l.Path(l.ProgramMount()), spec.Role) //nolint:noctx // It outlives the call; Stop ends it.
	cmd.Dir, cmd.Env = spec.Home.Host, append([]string{}, spec.Env...)
	cmd.Stdout, cmd.Stderr = log, log
	// A session of its own keeps the terminal's Ctrl+C from racing an orderly stop.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.ExtraFiles = []*os.File{lock}
	for _, path := range spec.Sockets {
		socket, err := listen(path)
		if err != nil {
			return nil, err
		}
		defer socket.Close()
		cmd.ExtraFiles = append(cmd.ExtraFiles, socket)
	}
	if l.Jail != nil {
		mounts := append(slices.Compact([]jail.Mount{l.ProgramMount(), l.KubectlMount(), spec.Home}), spec.Mounts...)
		if spec.Outlet != nil {
			mounts = append(mounts, spec.Outlet.Mount)
		}
		release, err := l.Jail.Confine(cmd, jail.Cell{Hostname: spec.Hostname, WorkDir: spec.Home.Inside, Scratch: l.Policy.Scratch, Filtered: spec.Shell, Mounts: mounts})
		if err != nil {
			return nil, err
		}
		defer release()
	}
	if spec.Limits.Set() {
		if err := l.bound(cmd, spec); err != nil {
			return nil, err
		}
	}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go cmd.Wait() //nolint:errcheck // Reaps the child. Its log tells why it ended.

	// The child does nothing until it is greeted, so none runs unrecorded.
	h := handle{Role: spec.Role, PID: cmd.Process.Pid, Token: rand.Text()}
	hello := self.Greeting{Token: h.Token, Sockets: len(spec.Sockets), Tethered: l.Tethered, Config: config}
	if err := record(spec.Dir, h, stdin, hello); err != nil {
		_ = syscall.Kill(-h.PID, syscall.SIGKILL)
		return nil, err
	}
	return l.newProcess(spec, h.Token), nil
}

// boundScript runs before anything forks, so that no process is outside its cgroups. When the
// machine runs out of memory, the kernel is to end a shell first, then a cluster, and the server last.
const boundScript = `set -e; ulimit -c 0 -f "$1"; echo "$2" >/proc/self/oom_score_adj; shift 2
while [[ $1 != -- ]]; do echo $$ >"$1"; shift; done; shift; exec "$@"`

func (l Launcher) bound(cmd *exec.Cmd, spec Spec) error {
	victim, priority := "500", limit.Ordinary
	if spec.Shell {
		victim, priority = "1000", limit.Interactive
	}
	joins, err := l.Cgroups.Make(group(spec.Dir), spec.Limits, priority)
	cmd.Path = "/bin/bash"
	cmd.Args = slices.Concat([]string{cmd.Path, "--norc", "-c", boundScript, spec.Role, strconv.FormatInt(spec.Limits.FileSize>>10, 10), victim}, joins, []string{"--"}, cmd.Args)
	return err
}

// Release removes the cgroups of a child that has been stopped.
func (l Launcher) Release(dir string) {
	await(time.Second, func() bool { return l.Cgroups.Remove(group(dir)) })
}

// Kills is how many processes of the child in dir the kernel has ended for want of memory.
func (l Launcher) Kills(dir string) int { return l.Cgroups.Kills(group(dir)) }

func record(dir string, h handle, stdin io.Writer, hello self.Greeting) error {
	raw, err := json.Marshal(h)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, handleFile), raw, 0o600); err != nil {
		return err
	}
	return json.NewEncoder(stdin).Encode(hello)
}

// listen opens the socket here, so that callers queue until the child accepts
// and nobody polls for it to appear.
func listen(path string) (*os.File, error) {
	listener, err := Listen(path)
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	return listener.File()
}

// Listen replaces the socket at path by one that a child can reach.
func Listen(path string) (*net.UnixListener, error) {
	if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	// A jail may run under another account. The folder keeps everyone else out.
	if err := os.Chmod(path, 0o666); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}
