package kind

import (
	"context"
	"net/http"
	"os/exec"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
	"github.com/kubedrome/kubedrome/internal/nodeshell"
	"github.com/kubedrome/kubedrome/internal/socket"
)

// BridgeRole is the first argument that makes the program a bridge. It gives a workstation the
// API server and shells on the nodes without giving it Docker, and it copies the audit log off
// the node. Being a child, it keeps all three going through a crash of the server.
const BridgeRole = "kind-bridge"

type bridgeConfig struct {
	Daemon  *docker.Daemon `json:"daemon"`
	Cluster *record        `json:"cluster"`
}

// BridgeMain is the bridge's process. Its working directory is the cluster's folder.
func BridgeMain() int { return self.Main(runBridge) }

func runBridge(ctx context.Context, me *self.Child[bridgeConfig]) error {
	config := me.Config
	log, err := auditlog.Open("audit.log", auditlog.Limit)
	if err != nil {
		return err
	}
	follower := &follower{daemon: config.Daemon, container: config.Cluster.controlPlane(), log: log}
	go follower.run(ctx)
	go socket.Forward(me.Listeners[0], "tcp", config.Cluster.APIAddress)
	failed := make(chan error, 2)
	go func() { failed <- nodeshell.Serve(me.Listeners[1], config.shell) }()

	audit, routes := http.NewServeMux(), http.NewServeMux()
	log.Route(audit)
	routes.Handle("/", follower.whenCurrent(audit))
	go func() { failed <- me.Serve(routes) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	if me.Orphaned() {
		return remove(config.Daemon, config.Cluster.Name)
	}
	return nil
}

func (c bridgeConfig) shell(ctx context.Context, request nodeshell.Request) (*exec.Cmd, error) {
	container, err := c.Cluster.container(request.Node)
	if err != nil {
		return nil, err
	}
	// Docker's own keys would hold back Ctrl+P, which recalls a command.
	args := []string{"exec", "--interactive", "--detach-keys", "ctrl-@,ctrl-^", "--workdir", "/root", "--env", "EDITOR=vim", "--env", "LANG=C.UTF-8"}
	if request.Terminal {
		args = append(args, "--tty", "--env", "TERM=xterm-256color")
	}
	if args = append(args, container, "bash"); request.Command != "" {
		args = append(args, "-c", request.Command)
	}
	cmd := c.Daemon.Command(ctx, args...)
	cmd.Env = append(cmd.Env, "DOCKER_CLI_HINTS=false")
	return cmd, nil
}
