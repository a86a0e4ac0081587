package kind

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

//go:embed furnish.sh
var furnishScript string

// furnish gives each node its host name, root's settings, the image mirror and the usual images.
func (e *Engine) furnish(ctx context.Context, daemon *docker.Daemon, r *record) error {
	mirror, err := e.serveMirror(ctx, r)
	if err != nil {
		return fmt.Errorf("serve the image mirror: %w", err)
	}
	var nodes errgroup.Group
	for _, m := range r.Machines {
		nodes.Go(func() error {
			said, err := daemon.Feed(ctx, strings.NewReader(furnishScript), "exec", "--interactive", m.Container, "bash", "-s", m.Name, mirror, e.options.Bashrc, strings.Join(e.options.Prefetch, " "))
			if said != "" && m.ControlPlane {
				slog.Warn("the nodes cannot reach the image mirror, so each pulls for itself; is a firewall in the way?", "mirror", mirror)
			}
			return err
		})
	}
	return nodes.Wait()
}

// serveMirror listens on the cluster's own gateway, and not on every address, and returns the URL for its nodes.
func (e *Engine) serveMirror(ctx context.Context, r *record) (string, error) {
	host := r.Gateway
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
	if errors.Is(err, syscall.EADDRNOTAVAIL) {
		// The gateway is in Docker Desktop's virtual machine, which has this name for our loopback.
		host = "host.docker.internal"
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: e.options.Mirror, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // It ends with stopMirror, or with the process.
	e.stopMirror(r.Name)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.mirrors[r.Name] = server
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return "http://" + net.JoinHostPort(host, port), nil
}

func (e *Engine) stopMirror(name string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if server := e.mirrors[name]; server != nil {
		server.Close()
		delete(e.mirrors, name)
	}
}
