// Package components runs upstream's scheduler and controllers on the API server's informers.
// On their own, they would each watch and keep a copy of every object.
package components

import (
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/cel/openapi/resolver"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/controller-manager/pkg/clientbuilder"
	"k8s.io/controller-manager/pkg/healthz"
	"k8s.io/klog/v2"
	manager "k8s.io/kubernetes/cmd/kube-controller-manager/app"
	managerconfig "k8s.io/kubernetes/cmd/kube-controller-manager/app/config"
	manageroptions "k8s.io/kubernetes/cmd/kube-controller-manager/app/options"
	"k8s.io/kubernetes/cmd/kube-controller-manager/names"
	tokens "k8s.io/kubernetes/pkg/controller/serviceaccount"
	"k8s.io/kubernetes/pkg/controller/validatingadmissionpolicystatus"
	"k8s.io/kubernetes/pkg/controller/volume/attachdetach"
	jwt "k8s.io/kubernetes/pkg/serviceaccount"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/pki"
)

func controllerFlags() []string {
	return []string{
		// As kubeadm sets them.
		"--controllers=*,bootstrapsigner,tokencleaner",
		"--service-cluster-ip-range=" + kubelet.ServiceCIDR,
		"--root-ca-file=" + pki.CACert,
		"--cluster-signing-cert-file=" + pki.CACert,
		"--cluster-signing-key-file=" + pki.CAKey,
		// It needs one, and dials none.
		"--master=http://127.0.0.1",
		"--leader-elect=false",
		"--secure-port=0",
		// Usage is known at once here, so a learner need not wait 15 seconds to see an autoscaler act.
		"--horizontal-pod-autoscaler-sync-period=5s",
		// The default is a folder of the host's, which it would create and watch.
		"--flex-volume-plugin-dir=flexvolume",
	}
}

func controllerConfig(ctx context.Context) (*managerconfig.CompletedConfig, error) {
	opts, err := manageroptions.NewKubeControllerManagerOptions()
	if err != nil {
		return nil, err
	}
	known, off, aliases := manager.KnownControllers(), manager.ControllersDisabledByDefault(), manager.ControllerAliases()
	all, args := pflag.NewFlagSet("", pflag.ContinueOnError), controllerFlags()
	for _, set := range opts.Flags(known, off, aliases).FlagSets {
		all.AddFlagSet(set)
	}
	// The defaults are for thousands of nodes, and each worker has a stack. A namespace's waits for seconds.
	all.VisitAll(func(flag *pflag.Flag) {
		if strings.Contains(flag.Name, "concurrent-") && flag.DefValue != "1" && flag.Name != "concurrent-namespace-syncs" {
			args = append(args, "--"+flag.Name+"=2")
		}
	})
	if err := all.Parse(args); err != nil {
		return nil, err
	}
	config, err := opts.Config(ctx, known, off, aliases)
	if err != nil {
		return nil, err
	}
	config.EventBroadcaster.Shutdown() // It is only for leader election.
	return config.Complete(), nil
}

// Controllers returns the function that runs them, and their informers, which have been started. It needs an API server that is healthy.
func Controllers(ctx context.Context, link *inprocess.Link, running informers.SharedInformerFactory) (run func() error, _ informers.SharedInformerFactory, _ error) {
	// No volume is attached to a simulated node, and this would look for one ten times a second.
	attachdetach.DefaultTimerConfig.ReconcilerLoopPeriod = 2 * time.Second

	config, err := controllerConfig(ctx)
	if err != nil {
		return nil, nil, err
	}
	// The kubelets rely on its informers too, so no change to RBAC may blind those.
	own := clientbuilder.SimpleControllerClientBuilder{ClientConfig: link.As(user.KubeControllerManager, user.SystemPrivilegedGroup)}
	c, err := manager.CreateControllerContext(ctx, config, own, accounts{link})
	if err != nil {
		return nil, nil, err
	}
	built := make(chan struct{})
	defer close(built)
	borrow(c.InformerFactory, running, built)

	descriptors := manager.NewControllerDescriptors()
	delete(descriptors, names.ServiceAccountTokenController)
	delete(descriptors, names.ValidatingAdmissionPolicyStatusController)
	controllers, err := manager.BuildControllers(ctx, c, descriptors, nil, healthz.NewMutableHealthzHandler())
	secrets, secretsErr := tokenController(ctx, own, c.InformerFactory)
	policies, policiesErr := policyController(c)
	if err := errors.Join(err, secretsErr, policiesErr); err != nil {
		return nil, nil, err
	}
	c.ObjectOrMetadataInformerFactory.Start(ctx.Done())
	close(c.InformersStarted)
	return func() error {
		// Each would otherwise look again only after 100 ms.
		c.InformerFactory.WaitForCacheSyncWithContext(ctx)
		go secrets.Run(ctx, 1)
		go policies.Run(ctx, 1)
		manager.RunControllers(ctx, c, controllers, 0, 0)
		return ctx.Err()
	}, c.InformerFactory, nil
}

// tokenController fills in the Secrets that ask for a service account's token. Upstream's descriptor of it works only within manager.Run.
func tokenController(ctx context.Context, own clientbuilder.ControllerClientBuilder, shared informers.SharedInformerFactory) (*tokens.TokensController, error) {
	key, keyErr := keyutil.PrivateKeyFromFile(pki.TokenKey)
	root, rootErr := os.ReadFile(pki.CACert)
	if err := errors.Join(keyErr, rootErr); err != nil {
		return nil, err
	}
	signer, err := jwt.JWTTokenGenerator(jwt.LegacyIssuer, key)
	if err != nil {
		return nil, err
	}
	core := shared.Core().V1()
	return tokens.NewTokensController(klog.FromContext(ctx), core.ServiceAccounts(), core.Secrets(), own.ClientOrDie("tokens-controller"),
		tokens.TokensControllerOptions{TokenGenerator: signer, RootCA: root})
}

// policyController type-checks admission policies. Upstream's would keep every built-in schema, where this asks for the ones that it needs.
func policyController(c manager.ControllerContext) (*validatingadmissionpolicystatus.Controller, error) {
	client := c.ClientBuilder.ClientOrDie(names.ValidatingAdmissionPolicyStatusController)
	return validatingadmissionpolicystatus.NewController(
		c.InformerFactory.Admissionregistration().V1().ValidatingAdmissionPolicies(), client.AdmissionregistrationV1().ValidatingAdmissionPolicies(),
		&validating.TypeChecker{SchemaResolver: &resolver.ClientDiscoveryResolver{Discovery: client.Discovery()}, RestMapper: c.RESTMapper})
}

// accounts has each controller act as its own service account, as under kubeadm, so that the audit log tells them apart.
type accounts struct{ link *inprocess.Link }

func (a accounts) ConfigOrDie(name string) *rest.Config {
	account := serviceaccount.MakeUsername(metav1.NamespaceSystem, name)
	return rest.AddUserAgent(a.link.As(account, serviceaccount.MakeGroupNames(metav1.NamespaceSystem)...), account)
}

func (a accounts) ClientOrDie(name string) kubernetes.Interface {
	return kubernetes.NewForConfigOrDie(a.ConfigOrDie(name))
}

func (a accounts) DiscoveryClientOrDie(name string) discovery.DiscoveryInterface {
	return discovery.NewDiscoveryClientForConfigOrDie(a.ConfigOrDie(name))
}

func (a accounts) Config(name string) (*rest.Config, error)         { return a.ConfigOrDie(name), nil }
func (a accounts) Client(name string) (kubernetes.Interface, error) { return a.ClientOrDie(name), nil }

func (a accounts) DiscoveryClient(name string) (discovery.DiscoveryInterface, error) {
	return a.DiscoveryClientOrDie(name), nil
}
