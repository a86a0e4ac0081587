// Package embedded runs upstream etcd, kube-apiserver, kube-scheduler and
// kube-controller-manager as libraries, with simulated kubelets.
//
// The components use process globals and exit on fatal errors, so each cluster
// is a child process. This file is the server's side; controlplane.go is the child's.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Role is the first argument that makes the program a control plane.
const Role = "control-plane"

// Engine is the embedded engine.
type Engine struct {
	Launcher child.Launcher
}

// Name implements cluster.Engine.
func (Engine) Name() string { return "embedded" }

// Meets implements cluster.Engine. No container runs, and a node is no machine.
func (Engine) Meets(mission.Need) bool { return false }

// Start implements cluster.Engine.
func (e Engine) Start(ctx context.Context, spec cluster.Spec) (cluster.Cluster, error) {
	data := jail.Mount{Host: filepath.Join(spec.Dir, "data"), Inside: "/var/lib/kubernetes", Writable: true}
	ca, err := ensureAuthority(filepath.Join(data.Host, pkiDir))
	if err != nil {
		return nil, fmt.Errorf("make the cluster's certificates: %w", err)
	}
	c := &running{socket: spec.APISocket, users: map[cluster.User]cluster.Credential{}}
	for _, user := range []cluster.User{cluster.Grader, cluster.Setup} {
		if c.users[user], err = ca.client(string(user), "system:masters"); err != nil {
			return nil, err
		}
	}
	if c.learner, err = ca.client("kubernetes-admin", adminGroup); err != nil {
		return nil, err
	}

	c.process, err = child.Ensure(ctx, e.Launcher, child.Spec{
		Role:     Role,
		Dir:      spec.Dir,
		Sockets:  []string{spec.ControlSocket, spec.APISocket},
		Hostname: "control-plane",
		Home:     data,
	}, config{Nodes: spec.Nodes})
	if err != nil {
		return nil, err
	}
	if err := c.process.Get(ctx, readyPath); err != nil {
		return nil, errors.Join(c.process.Explain(err), child.Stop(spec.Dir))
	}
	return c, nil
}

// Stop implements cluster.Engine.
func (Engine) Stop(_ context.Context, dir string) error { return child.Stop(dir) }

// Delete implements cluster.Engine.
func (Engine) Delete(_ context.Context, dir string) error {
	if err := child.Stop(dir); err != nil {
		return err
	}
	return os.RemoveAll(dir)
}

type running struct {
	process *child.Process
	socket  string
	users   map[cluster.User]cluster.Credential
	learner cluster.Credential
}

func (c *running) Config(as cluster.User) *rest.Config {
	config := restConfig("https://localhost", c.users[as])
	config.Dial = child.Dialer(c.socket)
	return config
}

func (c *running) Learner() cluster.Credential { return c.learner }

func (c *running) ReadAudit(ctx context.Context, offset int64) (io.ReadCloser, error) {
	response, err := c.process.Do(ctx, http.MethodGet, fmt.Sprintf("%s?offset=%d", auditPath, offset), nil)
	if err != nil {
		return nil, err
	}
	return response.Body, nil
}

func (c *running) AwaitAudit(ctx context.Context, offset int64) error {
	return c.process.Get(ctx, fmt.Sprintf("%s?offset=%d", awaitPath, offset))
}

func restConfig(host string, credential cluster.Credential) *rest.Config {
	return &rest.Config{
		Host:               host,
		TLSClientConfig:    rest.TLSClientConfig{CAData: credential.CA, CertData: credential.Cert, KeyData: credential.Key},
		QPS:                -1,
		DisableCompression: true,
		WarningHandler:     rest.NoWarnings{},
	}
}
