// Package docker calls the docker command, as kind does.
package docker

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Daemon is a Docker daemon that has answered.
type Daemon struct {
	Endpoint      string
	ServerVersion string
	CgroupVersion string
	MemTotal      uint64
	DockerRootDir string
}

// Connect finds the daemon that the operator's docker command uses.
func Connect(ctx context.Context) (*Daemon, error) {
	if _, err := exec.LookPath("docker"); err != nil {
		return nil, errors.New("kind needs Docker, and it is not installed")
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	endpoint, err := output(exec.CommandContext(ctx, "docker", "context", "inspect", "--format", "{{.Endpoints.docker.Host}}"))
	if err != nil {
		return nil, fmt.Errorf("kind needs Docker, which cannot read its settings (%w)", err)
	}
	if !isLocal(endpoint) {
		return nil, fmt.Errorf("kind needs a Docker on this machine, and %s is another", endpoint)
	}
	d := &Daemon{Endpoint: endpoint}
	// An older command prints the failure among the rest, and exits with 0.
	info, err := d.Run(ctx, "info", "--format", "{{json .}}")
	if err == nil && json.Unmarshal([]byte(info), d) == nil && d.ServerVersion != "" {
		return d, nil
	}
	if strings.Contains(fmt.Sprint(info, err), "permission denied") {
		return nil, fmt.Errorf("kind needs Docker, and this user may not use %s", endpoint)
	}
	return nil, fmt.Errorf("kind needs Docker, and none answers at %s", endpoint)
}

// isLocal matters because kind publishes an API server on the daemon's own loopback.
func isLocal(endpoint string) bool {
	u, err := url.Parse(endpoint)
	return err == nil && (u.Scheme == "unix" || u.Scheme == "tcp" && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()))
}

// Env is enough to reach the daemon, and no more. kind and docker would both copy
// the operator's proxy settings, passwords included, into the learner's nodes.
func (d *Daemon) Env() []string {
	env := []string{"DOCKER_HOST=" + d.Endpoint, "DOCKER_CONFIG=/nonexistent"}
	for _, name := range []string{"PATH", "DOCKER_TLS_VERIFY", "DOCKER_CERT_PATH"} {
		env = append(env, name+"="+os.Getenv(name))
	}
	return env
}

// Command returns a docker command.
func (d *Daemon) Command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "docker", args...)
	cmd.Env, cmd.WaitDelay = d.Env(), time.Second
	return cmd
}

// Run returns a docker command's output, trimmed.
func (d *Daemon) Run(ctx context.Context, args ...string) (string, error) {
	return d.Feed(ctx, nil, args...)
}

// Feed is Run with input.
func (d *Daemon) Feed(ctx context.Context, input io.Reader, args ...string) (string, error) {
	cmd := d.Command(ctx, args...)
	cmd.Stdin = input
	out, err := output(cmd)
	if err != nil {
		return out, cmp.Or(context.Cause(ctx), err)
	}
	return out, nil
}

// Pull uses the operator's own settings, which have their logins.
func (d *Daemon) Pull(ctx context.Context, image string) error {
	_, err := output(exec.CommandContext(ctx, "docker", "pull", "--quiet", "--", image))
	return err
}

func output(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("docker %s: %s", cmd.Args[1], bytes.TrimSpace(exit.Stderr))
	}
	return string(bytes.TrimSpace(out)), err
}
