package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pods"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// The values of --sandboxes.
const localSandboxes, podSandboxes = "local", "kubernetes"

// podSeats is the default of --capacity where the server only fronts the sandboxes.
const podSeats = 100

// podOptions are the flags that run sandboxes as Pods.
type podOptions struct {
	sandboxes, settings string
	unguarded           bool
}

func (o *podOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.sandboxes, "sandboxes", localSandboxes, "in a class, where sandboxes run: local, or kubernetes for Pods on the cluster that runs the server")
	flags.StringVar(&o.settings, "sandbox-settings", "", "the YAML `file` that says how those Pods are made")
	flags.BoolVar(&o.unguarded, "sandboxes-without-network-policy", false, "admit learners even if that cluster enforces no NetworkPolicy, and so lets them reach all of its network")
}

func (o *podOptions) inPods() bool { return o.sandboxes == podSandboxes }

func (o *podOptions) check(realNodes bool) error {
	switch {
	case !o.inPods() && o.sandboxes != localSandboxes:
		return fmt.Errorf("there is no place %q for sandboxes; use local or kubernetes", o.sandboxes)
	case !o.inPods() && (o.settings != "" || o.unguarded):
		return errors.New("--sandbox-settings and --sandboxes-without-network-policy need --sandboxes kubernetes")
	case o.inPods() && o.settings == "":
		return errors.New("--sandboxes kubernetes needs --sandbox-settings, which the Helm chart gives")
	case o.inPods() && realNodes:
		return errors.New("--sandboxes kubernetes has no real nodes; leave out --" + acceptKindFlag)
	}
	return nil
}

// openPods returns nil for local sandboxes.
func (o *podOptions) openPods(ctx context.Context, data *dataFolder, secret string, launcher *child.Launcher) (*pods.Site, error) {
	dirs, err := data.sandboxes()
	if err != nil {
		return nil, err
	}
	held, err := sandbox.ChildDirs(dirs...)
	if err != nil {
		return nil, err
	}
	if !o.inPods() {
		if slices.ContainsFunc(held, pods.Holds) {
			return nil, fmt.Errorf("the sandboxes of the data folder %s have their files and clusters on Kubernetes volumes; start with --sandboxes kubernetes", data.dir)
		}
		return nil, nil
	}
	settings, err := pods.ReadSettings(o.settings)
	if err != nil {
		return nil, fmt.Errorf("--sandbox-settings: %w", err)
	}
	config, err := rest.InClusterConfig()
	if err != nil {
		return nil, fmt.Errorf("with --sandboxes kubernetes the server must itself run in a Pod of that cluster: %w", err)
	}
	config.QPS, config.Burst, config.ContentType = 100, 200, runtime.ContentTypeProtobuf
	options := pods.Options{Settings: settings, Policy: launcher.Policy, Secret: secret, Held: held}
	if options.Client, err = kubernetes.NewForConfig(config); err != nil {
		return nil, err
	} else if !o.unguarded {
		options.ProofFile = filepath.Join(data.dir, "network-policy-holds")
	}
	site, err := pods.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	launcher.Remote = site
	metrics.Gauge("pods_waiting", "Sandboxes' Pods that wait for a quota or a node.", site.Cramped)
	return site, nil
}

// guarded suits no mission while the site admits no learner.
type guarded struct {
	cluster.Engine
	site *pods.Site
}

func (g guarded) Suits(ctx context.Context, m *mission.Mission) error {
	if err := g.site.Refusal(); err != nil {
		return err
	} else if m.NeedsRealNodes() {
		return switchedOff{}.Suits(ctx, m)
	}
	return g.Engine.Suits(ctx, m)
}
