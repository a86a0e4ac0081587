package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordination "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/pause"
)

const (
	// dockerLimit is how long Docker has to come up.
	dockerLimit = time.Minute
	// spareLimit is how long a spare has to show that it is still well.
	spareLimit = 20 * time.Second
	// bootLimit is how long restarted nodes have for their API server to answer.
	bootLimit = 90 * time.Second
	// attachLimit is for everything else that takes a cluster back or joins it to a sandbox.
	attachLimit = 4 * time.Minute
)

// Start implements cluster.Engine.
func (e *Engine) Start(ctx context.Context, spec cluster.Spec) (cluster.Cluster, error) {
	daemon, err := e.connect(ctx)
	// After a reboot, or under Compose, the server resumes an attempt before Docker is up.
	for end := time.Now().Add(dockerLimit); err != nil && e.Holds(spec.Dir) && time.Now().Before(end); daemon, err = e.connect(ctx) {
		spec.Report(cluster.Progress{Steps: []string{"Waiting for Docker"}})
		if !pause.For(ctx, trustFailure) {
			return nil, err
		}
	}
	if err != nil {
		return nil, err
	}
	r, err := readRecord(spec.Dir)
	isNew := errors.Is(err, os.ErrNotExist)
	if isNew {
		r, err = e.take(ctx, spec)
	}
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeoutCause(ctx, attachLimit, fmt.Errorf("the nodes did not answer within %v", attachLimit))
	defer cancel()
	if !isNew {
		if err := e.revive(ctx, daemon, r, spec); err != nil {
			return nil, err
		}
	}
	access, err := r.access()
	if err != nil {
		return nil, err
	}
	bridge, err := child.Ensure(ctx, e.options.Launcher, child.Spec{
		Role:    BridgeRole,
		Dir:     spec.Dir,
		Sockets: []string{spec.ControlSocket, spec.APISocket, spec.NodeSocket},
		Env:     daemon.Env(),
		Home:    jail.Mount{Host: spec.Dir},
	}, bridgeConfig{Daemon: daemon, Cluster: r})
	if err != nil {
		return nil, err
	}
	return &running{Access: access, Keeper: bridge, daemon: daemon, record: r}, nil
}

func (e *Engine) take(ctx context.Context, spec cluster.Spec) (*record, error) {
	for tries := 0; ; tries++ {
		r, err := e.pool.Take(ctx, spec.Nodes, spec.Report)
		if err != nil {
			return nil, err
		}
		// A spare may have waited through a restart of Docker.
		check, cancel := context.WithTimeoutCause(ctx, spareLimit, errors.New("the new cluster is not well"))
		err = r.awaitWell(check)
		cancel()
		if err == nil {
			if err = r.write(spec.Dir); err == nil {
				e.hold(r, true)
				return r, nil
			}
		}
		if e.pool.Release(r); ctx.Err() != nil || tries >= e.options.Warm {
			return nil, err
		}
	}
}

// revive starts the nodes that have stopped, or all of them again.
func (e *Engine) revive(ctx context.Context, daemon *docker.Daemon, r *record, spec cluster.Spec) error {
	states, err := daemon.Run(ctx, append([]string{"container", "inspect", "--format", "{{.State.Status}}"}, r.containers()...)...)
	if err != nil && strings.Contains(err.Error(), "No such container") {
		return errors.New("the cluster's nodes were removed from Docker; Reset makes new ones")
	} else if err != nil {
		return err
	}
	probe, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	hung := spec.Restart && r.await(probe, answers) != nil
	if !hung && strings.Count(states, "running") == len(r.Machines) {
		return e.furnish(ctx, daemon, r)
	}

	spec.Report(cluster.Progress{Steps: []string{"Starting the nodes again"}})
	if hung {
		if _, err := daemon.Run(ctx, append([]string{"stop"}, r.containers()...)...); err != nil {
			return err
		}
	}
	// One by one, so that Docker gives each its old address.
	for _, container := range r.containers() {
		if _, err := daemon.Run(ctx, "start", container); err != nil {
			return err
		}
	}
	// If the learner has broken the API server, they need their shell on the node all the more.
	boot, cancel := context.WithTimeout(ctx, bootLimit)
	defer cancel()
	_ = r.await(boot, answers)
	return e.furnish(ctx, daemon, r)
}

type running struct {
	*cluster.Access
	auditlog.Remote
	daemon *docker.Daemon
	record *record
}

// ControllersBegan reads the lease that kubeadm's controller manager takes before it starts any controller.
func (c *running) ControllersBegan(ctx context.Context) (time.Time, error) {
	client, err := coordination.NewForConfig(c.Config(cluster.Grader))
	if err != nil {
		return time.Time{}, err
	}
	lease, err := client.Leases(metav1.NamespaceSystem).Get(ctx, "kube-controller-manager", metav1.GetOptions{})
	if err != nil {
		return time.Time{}, err
	}
	return ptr.Deref(lease.Spec.AcquireTime, metav1.MicroTime{}).Time, nil
}

// runScript prints the status apart, since docker's own failures have statuses too. The script
// comes on standard input, where no list of processes shows it, and the output goes through a
// file, so that a background job cannot hold it open. timeout ends one that we gave up on.
var runScript = fmt.Sprintf(`output=$(mktemp) || exit
timeout 5m bash /dev/fd/3 3<&0 </dev/null >"$output" 2>&1
echo $?; tail --bytes %d "$output"; rm "$output"`, cluster.MostOutput)

func (c *running) RunOnNode(ctx context.Context, node, script string) (cluster.Outcome, error) {
	container, err := c.record.container(node)
	if err != nil {
		return cluster.Outcome{}, err
	}
	out, err := c.daemon.Feed(ctx, strings.NewReader(script), "exec", "--interactive", container, "bash", "-c", runScript)
	if err != nil {
		return cluster.Outcome{}, err
	}
	first, output, _ := strings.Cut(out, "\n")
	status, err := strconv.Atoi(first)
	return cluster.Outcome{Status: status, Output: output}, err
}

func (c *running) ChangeKubelet(ctx context.Context, change cluster.KubeletChange) error {
	if change.Pressure != nil {
		return errors.New("a real node's pressure cannot be set")
	}
	outcome, err := c.RunOnNode(ctx, change.Node, "systemctl "+map[bool]string{true: "start", false: "stop"}[*change.Running]+" kubelet")
	if err == nil && outcome.Status != 0 {
		return errors.New(outcome.Output)
	}
	return err
}
