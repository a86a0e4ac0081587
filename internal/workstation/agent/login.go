package agent

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"syscall"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/nodeshell"
)

// logins is "ssh HOST" at an exam's host.
func (a *agent) logins() http.HandlerFunc {
	server := nodeshell.NewServer(a.loginShell)
	server.Start = func(shell *exec.Cmd, exited <-chan struct{}) error {
		return a.sessions.start(shell, shell.Start, exited)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			socket := websocket.NetConn(r.Context(), conn, websocket.MessageBinary)
			defer socket.Close()
			server.ServeConn(socket)
		}
	}
}

func (a *agent) loginShell(ctx context.Context, request nodeshell.Request) (*exec.Cmd, error) {
	shell := a.bash(ctx, "--rcfile", a.config.Bashrc)
	if request.Command != "" {
		shell = a.bash(ctx, "-c", request.Command)
	}
	if request.Command != "" || !request.Terminal {
		shell.Env = append(os.Environ(), "BASH_ENV="+a.config.Bashrc)
	}
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	// So that vim keeps unsaved text in its swap file.
	shell.Cancel = func() error {
		go hangUp(shell.Process, nil)
		return nil
	}
	return shell, nil
}
