// Package agent is the process inside a sandbox that owns the terminals, their
// screens and the home folder. It runs as the learner, so the server trusts
// nothing that it says.
package agent

import (
	"context"
	_ "embed"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime/debug"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/kubedrome/kubedrome/internal/child/self"
)

// Vimrc sets vim up for YAML.
//
//go:embed vimrc
var Vimrc []byte

type agent struct {
	config   Config
	sessions sessions
	journal  journal

	mu        sync.Mutex
	terminals map[int]*terminal
	forwards  map[string]string // cluster name → local address
}

// The agent's process never gets as far as main. Go initializes packages in the order of their paths, as their imports
// allow, so this comes before Kubernetes', which would take most of its memory and start-up time. Import none of those here.
func init() {
	if len(os.Args) == 2 && os.Args[1] == Role {
		os.Exit(self.Main(run))
	}
}

// run's working directory is the home folder.
func run(ctx context.Context, me *self.Child[Config]) error {
	debug.SetGCPercent(50)
	if _, err := exec.LookPath("bash"); err != nil {
		return errors.New("bash is not installed")
	}
	if _, err := os.Lstat(".vimrc"); errors.Is(err, os.ErrNotExist) {
		if err := os.WriteFile(".vimrc", Vimrc, 0o600); err != nil {
			return err
		}
	}
	a := &agent{config: me.Config, terminals: map[int]*terminal{}, forwards: map[string]string{}}
	defer a.sessions.end()
	if a.config.Jailed {
		if err := self.Shield(); err != nil {
			return err
		}
		go a.sessions.reap()
	}

	routes := http.NewServeMux()
	routes.HandleFunc("POST "+ConnectPath, a.serveConnect)
	routes.HandleFunc("POST "+RunPath, a.serveRun)
	routes.HandleFunc("GET "+LoginPath, a.logins())
	routes.HandleFunc("GET "+FilesPath, serveReadFiles)
	routes.HandleFunc("PUT "+FilesPath, serveWriteFile)
	routes.HandleFunc("GET "+CommandsPath, a.journal.serve)
	routes.HandleFunc("GET "+TerminalPath, a.serveTerminals)
	routes.HandleFunc("GET "+TerminalPath+"/{id}", a.serveTerminal)
	routes.HandleFunc("GET "+OnlookerPath+"/{id}", a.serveOnlooker)
	routes.HandleFunc("DELETE "+TerminalPath+"/{id}", a.serveHangUp)
	failed := make(chan error, 1)
	go func() { failed <- me.Serve(routes) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

// bash is a shell under the limits. They are not the agent's own, so that it outlasts a shell that reaches them.
func (a *agent) bash(ctx context.Context, args ...string) *exec.Cmd {
	if a.config.Ulimit != "" {
		args = append([]string{"-c", `ulimit ` + a.config.Ulimit + ` && exec bash "$@"`, "bash"}, args...)
	}
	return exec.CommandContext(ctx, "bash", args...)
}

func (a *agent) serveRun(w http.ResponseWriter, r *http.Request) {
	// A file, not standard input, which belongs to the commands in the script.
	script, err := os.CreateTemp("", "script-*.sh")
	if err == nil {
		defer os.Remove(script.Name())
		_, err = io.Copy(script, r.Body)
		err = errors.Join(err, script.Close())
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}

	w.Header().Set("Trailer", StatusTrailer)
	shell := a.bash(r.Context(), script.Name())
	shell.Env = append(os.Environ(), "BASH_ENV="+a.config.Bashrc)
	shell.Stdout = flushing{w}
	shell.Stderr = shell.Stdout
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	shell.WaitDelay = time.Second // A background job may keep the output open.
	if err := a.sessions.start(shell, shell.Start, r.Context().Done()); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	_ = shell.Wait() // The status is the answer.
	status := shell.ProcessState.ExitCode()
	if wait, ok := shell.ProcessState.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		status = 128 + int(wait.Signal())
	}
	_, _ = shell.Stdout.Write(nil) // A trailer needs the header to have gone first.
	w.Header().Set(StatusTrailer, strconv.Itoa(status))
}

type flushing struct{ w http.ResponseWriter }

func (f flushing) Write(p []byte) (int, error) {
	n, err := f.w.Write(p)
	return n, errors.Join(err, http.NewResponseController(f.w).Flush())
}
