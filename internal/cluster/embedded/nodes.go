package embedded

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"sync/atomic"
	"syscall"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apiserver/pkg/server/egressselector"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/metrics/pkg/apis/metrics"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/pki"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/storage"
)

const kubeletSocket = "kubelet.sock"

// startNodes starts all that is simulated: the kubelets and the provisioners.
func (p *controlPlane) startNodes(ctx context.Context, watching informers.SharedInformerFactory) error {
	admin, err := kubernetes.NewForConfig(rest.AddUserAgent(p.admin(), "kubelet"))
	if err != nil {
		return err
	}
	registry, err := image.NewRegistry(p.Images)
	if err != nil {
		return err
	}
	p.kubelets, err = kubelet.Register(ctx, kubelet.Config{
		Nodes: p.Nodes, Registry: registry, Admin: admin, Informers: watching,
		ClientFor: func(node string) (kubernetes.Interface, error) { return p.client("system:node:"+node, "system:nodes") },
	})
	if err != nil {
		return err
	}
	p.keep("kubelet", func() error { return p.kubelets.Run(ctx) })

	_ = os.Remove(kubeletSocket) // If an old one stays, listening fails and says so.
	socket, err := new(net.ListenConfig).Listen(ctx, "unix", kubeletSocket)
	if err != nil {
		return err
	}
	// With no connection kept, each request finds out whether its kubelet is running.
	server := &http.Server{Handler: p.kubelets.Handler(), Protocols: new(http.Protocols)}
	server.Protocols.SetHTTP1(true)
	server.SetKeepAlivesEnabled(false)
	p.keep("kubelet's API", func() error {
		return server.ServeTLS(socket, pki.ServerCert, pki.ServerKey)
	})
	p.nodes.fleet.Store(p.kubelets)

	provisioner, err := p.client("system:volume-provisioner", "system:masters")
	if err != nil {
		return err
	}
	p.keep("provisioner", func() error { return storage.Run(ctx, provisioner, watching) })
	return nil
}

// nodeLink is the API server's way to the kubelets, which start after it.
type nodeLink struct {
	fleet atomic.Pointer[kubelet.Fleet]
}

// lookUp leads to the kubelets' socket or nowhere, whatever address a Node has been given.
func (l *nodeLink) lookUp(egressselector.NetworkContext) (utilnet.DialFunc, error) {
	return func(ctx context.Context, _, address string) (net.Conn, error) {
		if fleet := l.fleet.Load(); fleet == nil || !fleet.Answers(address) {
			return nil, fmt.Errorf("dial tcp %s: connect: %w", address, syscall.ECONNREFUSED)
		}
		return new(net.Dialer).DialContext(ctx, "unix", kubeletSocket)
	}, nil
}

func (l *nodeLink) usage() ([]metrics.NodeMetrics, []metrics.PodMetrics) {
	if fleet := l.fleet.Load(); fleet != nil {
		return fleet.Usage()
	}
	return nil, nil
}
