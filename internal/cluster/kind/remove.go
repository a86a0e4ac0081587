package kind

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

// clusterLabel is kind's own, on each node.
const clusterLabel = "io.x-k8s.kind.cluster"

// destroy only logs a failure: the cluster is then an orphan, which the next start removes.
func (e *Engine) destroy(r *record) {
	e.stopMirror(r.Name)
	daemon, err := e.connect(context.Background())
	if err == nil {
		err = remove(daemon, r.Name)
	}
	if err != nil {
		slog.Error("could not remove a kind cluster", "cluster", r.Name, "error", err)
	}
}

// remove does without kind's Delete, which has no deadline, edits a kubeconfig and leaves the network.
func remove(daemon *docker.Daemon, name string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	// Until nothing is found, since the daemon finishes a request whose command was killed.
	var failure error
	for range 20 {
		containers, containersErr := daemon.Run(ctx, "ps", "--all", "--quiet", "--filter", "label="+clusterLabel+"="+name)
		networks, networksErr := daemon.Run(ctx, "network", "ls", "--quiet", "--filter", "name=^"+name+"$")
		switch {
		case containersErr != nil || networksErr != nil:
			return errors.Join(containersErr, networksErr)
		case containers != "":
			_, failure = daemon.Run(ctx, append([]string{"rm", "--force", "--volumes"}, strings.Fields(containers)...)...)
		case networks != "":
			_, failure = daemon.Run(ctx, "network", "rm", name)
		default:
			return nil
		}
		if failure != nil {
			time.Sleep(time.Second)
		}
	}
	return failure
}

// orphans are the clusters and networks with our prefix that no sandbox has.
func (e *Engine) orphans(ctx context.Context, daemon *docker.Daemon) ([]string, error) {
	clusters, clustersErr := daemon.Run(ctx, "ps", "--all", "--filter", "label="+clusterLabel, "--format", `{{.Label "`+clusterLabel+`"}}`)
	networks, networksErr := daemon.Run(ctx, "network", "ls", "--format", "{{.Name}}")
	names := slices.Compact(slices.Sorted(strings.FieldsSeq(clusters + "\n" + networks)))
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, e.prefix) || e.held[name] }),
		errors.Join(clustersErr, networksErr)
}
