// Package cluster is what every engine offers: a Kubernetes cluster that keeps
// its data in a folder, and the audit log of what was done to it.
package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// ErrSlow is why a start ran out of time.
var ErrSlow = errors.New("the machine may be short of CPU or memory")

// Engine makes clusters.
type Engine interface {
	// RealNodes reports whether its nodes are machines, on which root is root on their host.
	RealNodes() bool
	// Suits returns why the engine cannot run the mission now, or nil.
	Suits(ctx context.Context, m *mission.Mission) error
	// Holds reports whether dir has one of this engine's clusters.
	Holds(dir string) bool
	// Start returns the cluster in spec.Dir once its nodes take pods. It takes back one that
	// still runs, restarts one that has data, or makes a new one. Each phase has a deadline.
	Start(ctx context.Context, spec Spec) (Cluster, error)
	// Stop ends our processes for the cluster in dir, if any, and keeps its data.
	Stop(ctx context.Context, dir string) error
	// Delete ends the cluster in dir, if any, and removes its data.
	Delete(ctx context.Context, dir string) error
}

// Cluster is a running cluster.
type Cluster interface {
	// Config reaches the API server as that user.
	Config(as User) *rest.Config
	// Learner is the credential for the learner's kubeconfig.
	Learner() Credential
	// ReadAudit returns the audit log, in whole JSON lines, from offset to its present end.
	ReadAudit(ctx context.Context, offset int64) (io.ReadCloser, error)
	// AwaitAudit returns once the cluster has changed since the log was offset bytes long.
	AwaitAudit(ctx context.Context, offset int64) error
	// ControllersBegan is when the controller manager last started, and with it every eviction timer.
	ControllersBegan(ctx context.Context) (time.Time, error)
	// RunOnNode runs a bash script as root. A script that fails is an outcome, not an error.
	RunOnNode(ctx context.Context, node, script string) (Outcome, error)
	// ChangeKubelet lasts until it is changed back.
	ChangeKubelet(ctx context.Context, change KubeletChange) error
}

// Definer is a Cluster that can take a CustomResourceDefinition on trust. Validating a large one takes a second.
type Definer interface {
	Define(ctx context.Context, definition json.RawMessage) error
}

// KubeletChange leaves what is nil as it is.
type KubeletChange struct {
	Node    string `json:"node"`
	Running *bool  `json:"running"`
	// Pressure is only for simulated nodes.
	Pressure []corev1.NodeConditionType `json:"pressure"`
}

// StrainFile, in a cluster's folder, says which of its limits the cluster has reached, if any.
const StrainFile = "data/strain"

// MostOutput is how many bytes of a script's output are kept.
const MostOutput = 2000

// Outcome is how a script ended, with the end of what it printed.
type Outcome struct {
	Status int
	Output string
}

// Spec says where a cluster lives and which nodes it has.
type Spec struct {
	Dir string
	// APISocket and NodeSocket are where the workstation looks for the API server and for shells on the nodes.
	APISocket, NodeSocket string
	// ControlSocket is for the engine's own use. The workstation cannot see it.
	ControlSocket string
	Nodes         []Node
	// Images are the mission's own, for simulated nodes.
	Images []mission.Image
	// AddOns will be installed.
	AddOns []mission.AddOn
	// Restart says that the cluster has stopped answering, so what still runs of it must start again.
	Restart bool
	// Report is told how a slow start is coming along.
	Report func(Progress)
}

// Progress is how far a start has come.
type Progress struct {
	// Place is the place in the queue for a cluster, from 1, or 0 once out of it.
	Place int
	// Brief says that the queue is only for a turn at starting, and moves every few seconds.
	Brief bool
	// Steps are in words for the learner. The last is under way.
	Steps []string
}

// ControlPlaneRole is the key of the label and the taint that kubeadm gives a control-plane node.
const ControlPlaneRole = "node-role.kubernetes.io/control-plane"

// Node is one machine of a cluster.
type Node struct {
	Name         string `json:"name"`
	ControlPlane bool   `json:"controlPlane"`
	// Capacity replaces a simulated node's default, resource by resource.
	Capacity corev1.ResourceList `json:"capacity,omitempty"`
}

// Same reports whether the two are alike.
func (n Node) Same(other Node) bool { return equality.Semantic.DeepEqual(n, other) }

// NodeReady reports whether the node's kubelet is known to be well.
func NodeReady(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// NodesOf returns the machines for a mission's nodes.
func NodesOf(nodes []mission.Node) []Node {
	machines := make([]Node, len(nodes))
	for i, node := range nodes {
		machines[i] = Node{Name: node.Name, ControlPlane: node.Role == mission.ControlPlane, Capacity: node.Machine}
	}
	return machines
}

// User is a name under which kubedrome itself calls the API server. Its own two are in
// system:masters, so that no change to RBAC locks them out.
type User string

const (
	// Grader only reads, rehearses and probes, and is kept out of the audit log.
	Grader User = "kubedrome:grader"
	// Setup puts a mission in place.
	Setup User = "kubedrome:setup"
	// Learner is kubeadm's admin, and is under RBAC.
	Learner User = "kubernetes-admin"
)
