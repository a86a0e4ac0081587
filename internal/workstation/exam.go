package workstation

import (
	"context"
	"net"
	"os"
	"path/filepath"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// ExamFile is in the folder of clusters of an exam's host, and hostVariable has that host's name.
const ExamFile, hostVariable = "exam", "KUBEDROME_HOST"

// jailedClusters is where a jailed shell finds that folder. It can neither write there nor mount over it.
const jailedClusters = "/run/clusters"

// InExam is for a tool in the shell that would give help.
func InExam() bool {
	_, err := os.Stat(filepath.Join(jailedClusters, ExamFile))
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
