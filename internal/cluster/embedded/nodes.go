package embedded

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apiserver/pkg/server/egressselector"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/metrics/pkg/apis/metrics"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/storage"
)

const kubeletSocket = "kubelet.sock"

// startNodes starts all that is simulated: the kubelets and the provisioners.
func (p *controlPlane) startNodes(ctx context.Context, admin kubernetes.Interface, link *nodeLink) error {
	registry, err := image.NewRegistry(p.images)
	if err != nil {
		return err
	}
	shared := informers.NewSharedInformerFactoryWithOptions(admin, 0, informers.WithTransform(slim))
	p.kubelets, err = kubelet.Register(ctx, kubelet.Config{
		Nodes: p.nodes, Registry: registry, Admin: admin, Informers: shared,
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
		return server.ServeTLS(socket, filepath.Join(pkiDir, serverCertFile), filepath.Join(pkiDir, serverKeyFile))
	})
	link.fleet.Store(p.kubelets)

	provisioner, err := p.client("system:volume-provisioner", "system:masters")
	if err != nil {
		return err
	}
	p.keep("provisioner", func() error { return storage.Run(ctx, provisioner, shared) })
	return nil
}

// slim drops what no watcher reads.
func slim(object any) (any, error) {
	switch object := object.(type) {
	case *corev1.ConfigMap:
		object.Data, object.BinaryData = nil, nil
	case *corev1.Secret:
		object.Data = nil
	}
	if object, ok := object.(metav1.Object); ok {
		object.SetManagedFields(nil)
	}
	return object, nil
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
