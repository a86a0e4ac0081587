// Package cluster is what every engine offers: a Kubernetes cluster that keeps
// its data in a folder, and the audit log of what was done to it.
package cluster

import (
	"context"
	"io"

	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// Engine makes clusters.
type Engine interface {
	// Name is the engine's name on the command line.
	Name() string
	// Meets reports whether the engine's clusters have what a mission needs.
	Meets(need mission.Need) bool
	// Start returns the cluster in spec.Dir once its nodes take pods. It takes
	// back one that still runs, restarts one that has data, or makes a new one.
	Start(ctx context.Context, spec Spec) (Cluster, error)
	// Stop ends the processes of the cluster in dir, if any, and keeps its data.
	Stop(ctx context.Context, dir string) error
	// Delete ends the cluster in dir, if any, and removes its data.
	Delete(ctx context.Context, dir string) error
}

// Cluster is one running cluster.
type Cluster interface {
	// Config reaches the API server as one of our own users.
	Config(as User) *rest.Config
	// Learner is the credential for the learner's kubeconfig.
	Learner() Credential
	// ReadAudit returns the audit log, in whole JSON lines, from offset to its present end.
	ReadAudit(ctx context.Context, offset int64) (io.ReadCloser, error)
	// AwaitAudit returns once the cluster has changed since the log was offset bytes long.
	AwaitAudit(ctx context.Context, offset int64) error
}

// Spec says where a cluster lives and which nodes it has.
type Spec struct {
	Dir string
	// APISocket is where the API server must listen, for the workstation.
	APISocket string
	// ControlSocket is for the engine's own use. The workstation cannot see it.
	ControlSocket string
	Nodes         []Node
}

// Node is one machine of a cluster.
type Node struct {
	Name         string `json:"name"`
	ControlPlane bool   `json:"controlPlane"`
}

// User is a name under which kubedrome itself calls the API server. Each is in
// system:masters, so that no change to RBAC locks it out.
type User string

const (
	// Grader only reads and rehearses, and is kept out of the audit log.
	Grader User = "kubedrome:grader"
	// Setup puts a mission in place.
	Setup User = "kubedrome:setup"
)
