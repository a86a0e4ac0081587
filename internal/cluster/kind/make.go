package kind

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/nodeimage"
)

const (
	// makeLimit is many times what a loaded machine takes. The image has its own.
	makeLimit = 10 * time.Minute
	// A node runs a few hundred threads, and each pod adds tens.
	pidsLimit = "4096"
	mtuOption = "com.docker.network.driver.mtu"
)

// make returns a cluster that is ready for a mission, or leaves nothing.
func (e *Engine) make(ctx context.Context, nodes []cluster.Node, step func(string)) (*record, error) {
	daemon, err := e.connect(ctx)
	if err != nil {
		return nil, err
	}
	image, err := e.image(ctx, daemon, step)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, makeLimit, fmt.Errorf("the cluster was not up after %v; \"kubedrome doctor\" may say why", makeLimit))
	defer cancel()
	for tries := 1; ; tries++ {
		name := e.prefix + strings.ToLower(rand.Text()[:5])
		r, err := e.build(ctx, plan{Name: name, Image: image, Nodes: nodes, Daemon: daemon}, step)
		if err == nil {
			return r, nil
		}
		e.destroy(&record{Name: name})
		// kind picks the API server's port and lets go of it, so another program may take it first.
		if tries == 3 || !strings.Contains(err.Error(), "already allocated") && !strings.Contains(err.Error(), "address already in use") {
			return nil, err
		}
	}
}

func (e *Engine) image(ctx context.Context, daemon *docker.Daemon, step func(string)) (string, error) {
	select {
	case e.imageTurn <- struct{}{}:
		defer func() { <-e.imageTurn }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	return nodeimage.Ensure(ctx, daemon, e.options.Image, nodeimage.Layer{Program: e.options.Launcher.Program, Vimrc: e.options.Vimrc}, step)
}

func (e *Engine) build(ctx context.Context, p plan, step func(string)) (*record, error) {
	daemon := p.Daemon
	// As kind does for its own network, since a VPN needs a smaller one.
	mtu, _ := daemon.Run(ctx, "network", "inspect", "bridge", "--format", fmt.Sprintf("{{index .Options %q}}", mtuOption))
	if _, err := daemon.Run(context.WithoutCancel(ctx), "network", "create", "--opt", mtuOption+"="+cmp.Or(mtu, "1500"), p.Name); err != nil {
		return nil, err
	}
	if err := p.run(ctx, e.options.Launcher.Program, step); err != nil {
		return nil, err
	}

	step("Waiting for every node to be Ready")
	r := &record{Name: p.Name, Machines: machinesFor(p.Name, p.Nodes)}
	memory := fmt.Sprint(e.options.NodeMemory)
	if _, err := daemon.Run(ctx, append([]string{"update", "--memory", memory, "--memory-swap", memory, "--pids-limit", pidsLimit}, r.containers()...)...); err != nil {
		return nil, err
	}
	if err := r.locate(ctx, daemon); err != nil {
		return nil, err
	}
	for file, into := range map[string]*[]byte{"ca.crt": &r.CACert, "ca.key": &r.CAKey} {
		pem, err := daemon.Run(ctx, "exec", r.controlPlane(), "cat", "/etc/kubernetes/pki/"+file)
		if err != nil {
			return nil, err
		}
		*into = []byte(pem + "\n")
	}
	if err := e.furnish(ctx, daemon, r); err != nil {
		return nil, err
	}
	if err := r.awaitWell(ctx); err != nil || len(r.Machines) > 1 {
		return r, err
	}
	return r, r.await(ctx, r.restoreControlPlane)
}

// locate fills in the addresses.
func (r *record) locate(ctx context.Context, daemon *docker.Daemon) error {
	out, err := daemon.Run(ctx, append([]string{"container", "inspect"}, r.containers()...)...)
	if err != nil {
		return err
	}
	var found []struct {
		Name            string
		NetworkSettings struct {
			Ports    map[string][]struct{ HostIP, HostPort string }
			Networks map[string]struct{ IPAddress, Gateway netip.Addr }
		}
	}
	if err := json.Unmarshal([]byte(out), &found); err != nil {
		return err
	}
	addresses := map[string]netip.Addr{}
	for _, container := range found {
		network := container.NetworkSettings.Networks[r.Name]
		addresses[strings.TrimPrefix(container.Name, "/")], r.Gateway = network.IPAddress, network.Gateway.String()
		for _, port := range container.NetworkSettings.Ports["6443/tcp"] {
			r.APIAddress = port.HostIP + ":" + port.HostPort
		}
	}
	slices.SortFunc(r.Machines, func(a, b machine) int { return addresses[a.Container].Compare(addresses[b.Container]) })
	if r.APIAddress == "" {
		return errors.New("the API server's port was not published")
	}
	return nil
}
