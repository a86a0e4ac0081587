package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/netpol"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/nodeimage"
	"github.com/kubedrome/kubedrome/internal/kubectl"
	"github.com/kubedrome/kubedrome/internal/nodeshell"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

// role returns the main function of the tool or child that the program was called as, or nil.
func role(args []string) func() int {
	switch filepath.Base(args[0]) {
	case workstation.Kubectl, workstation.K:
		return func() int { return kubectl.Main(equipWhy) }
	case workstation.Helm:
		return helm
	case workstation.YQ:
		return yq
	case workstation.JQ:
		return jq
	case workstation.SSH:
		return func() int {
			_ = hold.Await(context.Background()) // Only its context can fail it.
			return nodeshell.Main(os.Getenv(workstation.NodesVariable), args[1:])
		}
	}
	if len(args) < 2 {
		return nil
	}
	return map[string]func() int{
		embedded.Role:     embedded.Main,
		kind.CreatorRole:  kind.CreatorMain,
		kind.BridgeRole:   kind.BridgeMain,
		netpol.Role:       netpol.Main,
		nodeimage.Etcdctl: etcdctl,
		nodeimage.Etcdutl: etcdutl,
	}[args[1]]
}
