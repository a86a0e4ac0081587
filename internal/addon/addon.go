// Package addon installs what a mission lists under addOns.
package addon

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// Site is a cluster to install in, with set-up's clients.
type Site struct {
	Typed   kubernetes.Interface
	Dynamic dynamic.Interface
	Apply   func(context.Context, []mission.Manifest) error
	// Definer is nil for a cluster that is none.
	Definer cluster.Definer
}

var installers = map[mission.AddOn]func(Site, context.Context) error{
	mission.GatewayAPI:    Site.gatewayAPI,
	mission.NetworkPolicy: Site.networkPolicy,
	mission.Traefik:       Site.traefik,
}

// Install returns once the add-on works.
func (s Site) Install(ctx context.Context, addOn mission.AddOn) error {
	if err := installers[addOn](s, ctx); err != nil {
		return fmt.Errorf("%s: %w", addOn, err)
	}
	return nil
}

// await tries until the test passes. If ctx ends first, the error is what was last seen.
func await(ctx context.Context, every time.Duration, test func() error) (last error) {
	for {
		err := test()
		if err == nil {
			return nil
		} else if last == nil || ctx.Err() == nil {
			last = err
		}
		if !pause.For(ctx, every) {
			return last
		}
	}
}
