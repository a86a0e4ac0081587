// Package nodeimage adds one layer to kind's node image: the audit policy, and
// the tools that the exam's nodes have. As a layer, all nodes share one copy, and
// no folder of the server's has to be visible to Docker.
package nodeimage

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

const (
	repository = "kubedrome-node"
	label      = "kubedrome.node-image"
	// limit allows for a gigabyte on a slow line.
	limit = 30 * time.Minute
)

// Ensure returns the name of base with the layer added. The name is a hash of both, so each is built once.
func Ensure(ctx context.Context, daemon *docker.Daemon, base string, layer Layer, step func(string)) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("the node image was not ready after %v", limit))
	defer cancel()
	id := func(image string) (string, error) {
		return daemon.Run(ctx, "image", "inspect", "--format", "{{.Id}}", "--", image)
	}
	baseID, err := id(base)
	if err != nil {
		step("Downloading the node image, once")
		if err = daemon.Pull(ctx, base); err == nil {
			baseID, err = id(base)
		}
		if err != nil {
			return "", fmt.Errorf("could not get the node image %s; --kind-image names another (%w)", base, err)
		}
	}

	hash := sha256.New()
	fmt.Fprint(hash, baseID)
	if err := layer.write(ctx, hash); err != nil {
		return "", fmt.Errorf("pack the nodes' tools: %w", err)
	}
	name := fmt.Sprintf("%s:%.8x", repository, hash.Sum(nil))
	if _, err := id(name); err == nil {
		return name, nil
	}
	step("Adding tools to the node image, once")
	// Each upgrade leaves one behind. Docker spares those in use.
	_, _ = daemon.Run(ctx, "image", "prune", "--all", "--force", "--filter", "label="+label, "--filter", "until=168h")
	return name, build(ctx, daemon, baseID, name, layer)
}

// build does without "docker build", whose builder may be a plug-in, or one that cannot see local images.
func build(ctx context.Context, daemon *docker.Daemon, base, name string, layer Layer) error {
	// Not cut short, or its container would have no one to remove it.
	container, err := daemon.Run(context.WithoutCancel(ctx), "create", "--label", label, base)
	if err != nil {
		return err
	}
	defer daemon.Run(context.WithoutCancel(ctx), "rm", "--volumes", container) //nolint:errcheck // It never ran, and holds nothing.
	archive, into := io.Pipe()
	defer archive.Close()
	go func() { into.CloseWithError(layer.write(ctx, into)) }()
	if _, err := daemon.Feed(ctx, archive, "cp", "-", container+":/"); err != nil {
		return err
	}
	_, err = daemon.Run(ctx, "commit", container, name)
	return err
}
