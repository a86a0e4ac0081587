package workstation

import (
	"context"
	"net"
	"os"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// examMark is a file in the jail of an exam's host, which the shell can neither remove nor mount over. hostVariable has that host's name.
const examMark, hostVariable = "/etc/exam", "KUBEDROME_HOST"

// InExam is for a tool in the shell that would give help.
func InExam() bool {
	_, err := os.Stat(examMark)
	return err == nil || os.Getenv(hostVariable) != ""
}

// Login returns a connection on which the agent speaks SSH. It lasts until ctx ends.
func (w *Workstation) Login(ctx context.Context) (net.Conn, error) {
	conn, err := w.dial(ctx, agent.LoginPath)
	if err != nil {
		return nil, err
	}
	return websocket.NetConn(ctx, conn, websocket.MessageBinary), nil
}
