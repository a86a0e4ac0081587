package embedded

import (
	"context"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"sync"
	"time"

	"github.com/spf13/pflag"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/audit/policy"
	genericapiserver "k8s.io/apiserver/pkg/server"
	auditlog "k8s.io/apiserver/plugin/pkg/audit/log"
	"k8s.io/client-go/rest"
	cliflag "k8s.io/component-base/cli/flag"
	"k8s.io/kubernetes/cmd/kube-apiserver/app"
	"k8s.io/kubernetes/cmd/kube-apiserver/app/options"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/usage"
	_ "github.com/kubedrome/kubedrome/internal/kubeversion" // sets the version that /version reports
)

type apiServer struct {
	socket net.Listener
	audit  io.Writer
	pods   podCap
	nodes  nodeLink

	// Set by prepare.
	host string
	run  func(context.Context) error

	// writes is read-locked by each request that may change something.
	writes sync.RWMutex
}

func apiServerFlags() []string {
	return []string{
		// As kubeadm sets them.
		"--authorization-mode=Node,RBAC",
		"--enable-admission-plugins=NodeRestriction",
		"--enable-bootstrap-token-auth=true",
		"--allow-privileged=true",
		"--kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname",
		"--advertise-address=" + kubelet.Address(0).String(),
		"--service-cluster-ip-range=" + kubelet.ServiceCIDR,
		"--service-account-issuer=https://kubernetes.default.svc.cluster.local",
		"--service-account-key-file=" + filepath.Join(pkiDir, tokenKeyFile),
		"--service-account-signing-key-file=" + filepath.Join(pkiDir, tokenKeyFile),
		"--client-ca-file=" + filepath.Join(pkiDir, caCertFile),
		"--tls-cert-file=" + filepath.Join(pkiDir, serverCertFile),
		"--tls-private-key-file=" + filepath.Join(pkiDir, serverKeyFile),
		"--etcd-servers=" + etcdURL.String(),
		// These share out a busy server, and cost memory and CPU on an idle one.
		"--watch-cache=false",
		"--enable-priority-and-fairness=false",
		"--etcd-count-metric-poll-period=0",
		"--etcd-db-metric-poll-interval=0",
	}
}

func (a *apiServer) prepare(ctx context.Context, reconcile bool) error {
	opts := options.NewServerRunOptions()
	if err := parseFlags(opts.Flags(), apiServerFlags()); err != nil {
		return err
	}
	if err := opts.GenericServerRunOptions.ComponentGlobalsRegistry.Set(); err != nil {
		return err
	}
	rest.SetDefaultWarningHandler(rest.NoWarnings{})

	// The API server's own clients can only dial TCP.
	loopback, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	a.host = "https://" + loopback.Addr().String()
	opts.SecureServing.Listener = mergeListeners(loopback, a.socket)

	completed, err := opts.Complete(ctx)
	if err != nil {
		return err
	}
	if errs := completed.Validate(); len(errs) > 0 {
		return utilerrors.NewAggregate(errs)
	}
	config, err := app.NewConfig(completed)
	if err != nil {
		return err
	}
	if !reconcile {
		config.KubeAPIs.ControlPlane.Generic.DisabledPostStartHooks.Insert(slowHooks...)
	}
	config.KubeAPIs.KubeletClientConfig.Lookup = a.nodes.lookUp
	// The Node authorizer has this informer already.
	a.pods.pods = config.KubeAPIs.ControlPlane.VersionedInformers.Core().V1().Pods().Informer().GetStore()
	// Every request enters through the aggregator, so only its chain is used.
	if err := a.extend(&config.Aggregator.GenericConfig.Config); err != nil {
		return err
	}
	completedConfig, err := config.Complete()
	if err != nil {
		return err
	}
	server, err := app.CreateServerChain(completedConfig)
	if err != nil {
		return err
	}
	// The aggregator hands a local APIService's requests to the next server in the chain.
	if err := usage.Install(server.GenericAPIServer.NextDelegate().(*genericapiserver.GenericAPIServer), a.nodes.usage); err != nil {
		return err
	}
	prepared, err := server.PrepareRun()
	if err != nil {
		return err
	}
	a.run = prepared.Run
	return nil
}

func (a *apiServer) extend(config *genericapiserver.Config) error {
	rules, err := policy.LoadPolicyFromBytes(cluster.AuditPolicy)
	if err != nil {
		return err
	}
	config.AuditPolicyRuleEvaluator = policy.NewPolicyRuleEvaluator(rules)
	config.AuditBackend = auditlog.NewBackend(a.audit, auditlog.FormatJson, auditv1.SchemeGroupVersion)

	upstream := config.BuildHandlerChainFunc
	config.BuildHandlerChainFunc = func(api http.Handler, c *genericapiserver.Config) http.Handler {
		return a.countWrites(upstream(refuseContainerAccess(a.pods.refuse(api, c.Serializer), c.Serializer), c))
	}
	return nil
}

func (a *apiServer) countWrites(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			a.writes.RLock()
			defer a.writes.RUnlock()
		}
		next.ServeHTTP(w, r)
	})
}

// finishWrites holds back new changes and lets those under way end, so that
// none reaches etcd without reaching the audit log.
func (a *apiServer) finishWrites() {
	done := make(chan struct{})
	go func() {
		a.writes.Lock()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(time.Second): // A write may be waiting for one that is held back.
	}
}

func parseFlags(sets cliflag.NamedFlagSets, args []string) error {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, set := range sets.FlagSets {
		flags.AddFlagSet(set)
	}
	return flags.Parse(args)
}
