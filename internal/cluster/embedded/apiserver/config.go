package apiserver

import (
	"context"
	"net"
	"time"

	"github.com/spf13/pflag"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/apiserver"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/request/union"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/endpoints/discovery/aggregated"
	openapinamer "k8s.io/apiserver/pkg/endpoints/openapi"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/filters"
	serverstorage "k8s.io/apiserver/pkg/server/storage"
	"k8s.io/apiserver/pkg/util/openapi"
	"k8s.io/apiserver/pkg/util/webhook"
	"k8s.io/client-go/kubernetes"
	aggregatorscheme "k8s.io/kube-aggregator/pkg/apiserver/scheme"
	"k8s.io/kubernetes/cmd/kube-apiserver/app"
	"k8s.io/kubernetes/cmd/kube-apiserver/app/options"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/kubernetes/pkg/controlplane"
	upstream "k8s.io/kubernetes/pkg/controlplane/apiserver"
	generated "k8s.io/kubernetes/pkg/generated/openapi"
	"k8s.io/kubernetes/pkg/kubeapiserver"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/database"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/pki"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/usage"
	_ "github.com/kubedrome/kubedrome/internal/kubeversion" // sets the version that /version reports
)

func flags() []string {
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
		"--service-account-key-file=" + pki.TokenKey,
		"--service-account-signing-key-file=" + pki.TokenKey,
		"--client-ca-file=" + pki.CACert,
		"--tls-cert-file=" + pki.ServerCert,
		"--tls-private-key-file=" + pki.ServerKey,
		"--etcd-servers=" + database.URL.String(),
		// These share out a busy server, or work among several, and cost memory and CPU on one that is idle and alone.
		"--watch-cache=false",
		"--enable-priority-and-fairness=false",
		"--etcd-count-metric-poll-period=0",
		"--etcd-db-metric-poll-interval=0",
		"--endpoint-reconciler-type=master-count",
		"--feature-gates=ConcurrentWatchObjectDecode=false,EtcdRangeStream=false,UnknownVersionInteroperabilityProxy=false",
	}
}

// configure stands in for app.NewConfig, which would make two RSA keys for the server to call itself over TLS, and informers of its own.
func (s *Server) configure(ctx context.Context) (*app.Config, error) {
	opts, err := s.options(ctx)
	if err != nil {
		return nil, err
	}
	generic, stores, err := s.genericConfig(ctx, opts)
	if err != nil {
		return nil, err
	}
	kube, services, plugins, err := app.CreateKubeAPIServerConfig(opts, generic, s.Informers, stores)
	if err != nil {
		return nil, err
	}
	config, proxy := &app.Config{Options: opts, KubeAPIs: kube}, kube.ControlPlane.ProxyTransport
	webhooks := webhook.NewDefaultAuthenticationInfoResolverWrapper(proxy, nil, generic.LoopbackClientConfig, generic.TracerProvider)
	if config.ApiExtensions, err = upstream.CreateAPIExtensionsConfig(*generic, s.Informers, plugins, opts.CompletedOptions, opts.MasterCount, services, webhooks); err != nil {
		return nil, err
	}
	config.Aggregator, err = upstream.CreateAggregatorConfig(*generic, opts.CompletedOptions, s.Informers, services, proxy, nil, plugins)
	return config, err
}

func (s *Server) options(ctx context.Context) (completed options.CompletedOptions, err error) {
	opts, all := options.NewServerRunOptions(), pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, set := range opts.Flags().FlagSets {
		all.AddFlagSet(set)
	}
	if err := all.Parse(flags()); err != nil {
		return completed, err
	} else if err := opts.GenericServerRunOptions.ComponentGlobalsRegistry.Set(); err != nil {
		return completed, err
	}
	// Its lease lasts an hour.
	upstream.IdentityLeaseRenewIntervalPeriod = 10 * time.Minute
	opts.SecureServing.Listener = atUsualPort{s.Socket}
	if completed, err = opts.Complete(ctx); err != nil {
		return completed, err
	}
	return completed, utilerrors.NewAggregate(completed.Validate())
}

// atUsualPort gives a Unix socket the port that the Service "kubernetes" is to show.
type atUsualPort struct{ net.Listener }

func (atUsualPort) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 6443} }

func (s *Server) genericConfig(ctx context.Context, opts options.CompletedOptions) (c *server.Config, stores *serverstorage.DefaultStorageFactory, err error) {
	c = server.NewConfig(legacyscheme.Codecs)
	c.LoopbackClientConfig = s.Link.As(user.APIServerUser, user.SystemPrivilegedGroup)
	c.MergedResourceConfig = controlplane.DefaultAPIResourceConfigSource()
	c.AggregatedDiscoveryGroupManager = aggregated.NewResourceManager("apis")
	c.LongRunningFunc = filters.BasicLongRunningRequestCheck(sets.NewString("watch", "proxy"), sets.NewString("attach", "exec", "proxy", "log", "portforward"))
	client, err := kubernetes.NewForConfig(c.LoopbackClientConfig)
	if err != nil {
		return nil, nil, err
	}
	for _, step := range []func() error{
		func() error { return opts.GenericServerRunOptions.ApplyTo(c) },
		func() error { return opts.SecureServing.SecureServingOptions.ApplyTo(&c.SecureServing) },
		func() error { return opts.Features.ApplyTo(c, client, s.Informers) },
		func() error { return opts.APIEnablement.ApplyTo(c, c.MergedResourceConfig, legacyscheme.Scheme) },
		func() error {
			definitions := openapi.GetOpenAPIDefinitionsWithoutDisabledFeatures(generated.GetOpenAPIDefinitions)
			names := openapinamer.NewDefinitionNamer(legacyscheme.Scheme, apiextensions.Scheme, aggregatorscheme.Scheme, usage.Scheme())
			c.OpenAPIConfig, c.OpenAPIV3Config = server.DefaultOpenAPIConfig(definitions, names), server.DefaultOpenAPIV3Config(definitions, names)
			c.OpenAPIConfig.Info.Title, c.OpenAPIV3Config.Info.Title = "Kubernetes", "Kubernetes"
			return nil
		},
		func() (err error) {
			opts.Etcd.StorageConfig.Transport.TracerProvider = c.TracerProvider
			layout := kubeapiserver.NewStorageFactoryConfigEffectiveVersion(c.EffectiveVersion)
			layout.APIResourceConfig = c.MergedResourceConfig
			layout.DefaultResourceEncoding.SetEffectiveVersion(c.EffectiveVersion)
			stores, err = layout.Complete(opts.Etcd).New()
			return err
		},
		func() error { return opts.Etcd.ApplyWithStorageFactoryTo(stores, c) },
		func() error {
			return opts.Authentication.ApplyTo(ctx, &c.Authentication, c.SecureServing, nil, c.OpenAPIConfig, c.OpenAPIV3Config, client, s.Informers, c.APIServerID)
		},
		func() (err error) {
			c.Authentication.Authenticator = union.New(authenticator.RequestFunc(inprocess.Authenticate), c.Authentication.Authenticator)
			c.Authorization.Authorizer, c.RuleResolver, _, err = upstream.BuildAuthorizer(ctx, opts.CompletedOptions, nil, c.APIServerID, s.Informers)
			return err
		},
	} {
		if err := step(); err != nil {
			return nil, nil, err
		}
	}
	return c, stores, nil
}
