// Package apiserver runs upstream's kube-apiserver for an embedded cluster, in that cluster's data folder.
package apiserver

import (
	"context"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	apiextensionsinformers "k8s.io/apiextensions-apiserver/pkg/client/informers/externalversions"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/audit/policy"
	genericapiserver "k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/egressselector"
	auditlog "k8s.io/apiserver/plugin/pkg/audit/log"
	"k8s.io/client-go/informers"
	"k8s.io/kubernetes/cmd/kube-apiserver/app"
	rbacrest "k8s.io/kubernetes/pkg/registry/rbac/rest"
	schedulingrest "k8s.io/kubernetes/pkg/registry/scheduling/rest"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/database"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/openapi"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/usage"
)

// slowHooks create the default roles and priority classes, and sleep a second before they begin.
// A new cluster is seeded with the same objects, and one that wakes is to be as it was.
var slowHooks = []string{rbacrest.PostStartHookName, schedulingrest.PostStartHookName}

// Server is an API server. Set its fields, and then prepare it.
type Server struct {
	// Socket is where all but the parts of the control plane call it.
	Socket net.Listener
	Link   *inprocess.Link
	// Informers are its own, and the other parts borrow them.
	Informers informers.SharedInformerFactory
	Audit     io.Writer
	// Kubelets is how it dials them, and Usage what they report.
	Kubelets egressselector.Lookup
	Usage    usage.Source
	// MostPods is 0 for any number.
	MostPods int
	// Reconcile puts back the default roles and priority classes.
	Reconcile bool

	// writes is read-locked by each request that may change something.
	writes sync.RWMutex
}

// Prepare returns the function that serves. It calls db only once it has done all that needs none.
func (s *Server) Prepare(ctx context.Context, db func() (*database.Database, error)) (run func(context.Context) error, _ error) {
	config, err := s.configure(ctx)
	if err != nil {
		return nil, err
	}
	kube, custom, front := config.KubeAPIs.ControlPlane.Generic, config.ApiExtensions, &config.Aggregator.GenericConfig.Config
	if !s.Reconcile {
		kube.DisabledPostStartHooks.Insert(slowHooks...)
	}
	config.KubeAPIs.KubeletClientConfig.Lookup = s.Kubelets
	// Every request enters through the aggregator, so only its chain is used.
	if err := s.extend(front); err != nil {
		return nil, err
	}
	etcd, err := db()
	if err != nil {
		return nil, err
	}
	for _, c := range []*genericapiserver.Config{kube, &custom.GenericConfig.Config, front} {
		c.RESTOptionsGetter, c.SkipOpenAPIInstallation = etcd.Direct(c.RESTOptionsGetter), true
	}
	custom.ExtraConfig.CRDRESTOptionsGetter = etcd.Direct(custom.ExtraConfig.CRDRESTOptionsGetter)

	completed, err := config.Complete()
	if err != nil {
		return nil, err
	}
	aggregator, err := app.CreateServerChain(completed)
	if err != nil {
		return nil, err
	}
	server := aggregator.GenericAPIServer
	// The aggregator hands a local APIService's requests to the next server in the chain.
	if err := usage.Install(server.NextDelegate().(*genericapiserver.GenericAPIServer), s.Usage); err != nil {
		return nil, err
	}
	if err := describe(server, kube); err != nil {
		return nil, err
	}
	// Not the aggregator's own, which only adds OpenAPI.
	prepared := server.PrepareRun()
	s.Link.Connect(server.Handler)
	return prepared.RunWithContext, nil
}

// describe serves OpenAPI for the whole chain.
func describe(server *genericapiserver.GenericAPIServer, config *genericapiserver.Config) error {
	client, err := apiextensions.NewForConfig(config.LoopbackClientConfig)
	if err != nil {
		return err
	}
	definitions := apiextensionsinformers.NewSharedInformerFactory(client, 0)
	// Installing the routes needed these, and a builder makes them again.
	clear(config.OpenAPIV3Config.Definitions)
	config.OpenAPIV3Config.Definitions = nil
	documents := &openapi.Documents{V2: config.OpenAPIConfig, V3: config.OpenAPIV3Config, Custom: definitions.Apiextensions().V1().CustomResourceDefinitions().Lister()}
	roots := map[string]bool{}
	for next, ok := server, true; ok; next, ok = next.NextDelegate().(*genericapiserver.GenericAPIServer) {
		for _, service := range next.Handler.GoRestfulContainer.RegisteredWebServices() {
			if !roots[service.RootPath()] {
				roots[service.RootPath()], documents.BuiltIn = true, append(documents.BuiltIn, service)
			}
		}
	}
	documents.Route(server.Handler.NonGoRestfulMux)
	return server.AddPostStartHook("describe-custom-resources", func(ctx genericapiserver.PostStartHookContext) error {
		definitions.StartWithContext(ctx)
		return definitions.WaitForCacheSyncWithContext(ctx).AsError()
	})
}

func (s *Server) extend(config *genericapiserver.Config) error {
	rules, err := policy.LoadPolicyFromBytes(cluster.AuditPolicy)
	if err != nil {
		return err
	}
	config.AuditPolicyRuleEvaluator = policy.NewPolicyRuleEvaluator(rules)
	config.AuditBackend = auditlog.NewBackend(s.Audit, auditlog.FormatJson, auditv1.SchemeGroupVersion)

	upstream := config.BuildHandlerChainFunc
	config.BuildHandlerChainFunc = func(api http.Handler, c *genericapiserver.Config) http.Handler {
		return s.countWrites(upstream(refuseContainerAccess(s.refuseMorePods(api, c.Serializer), c.Serializer), c))
	}
	return nil
}

func (s *Server) countWrites(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			s.writes.RLock()
			defer s.writes.RUnlock()
		}
		next.ServeHTTP(w, r)
	})
}

// FinishWrites holds back new changes and lets those under way end, so that
// none reaches etcd without reaching the audit log.
func (s *Server) FinishWrites() {
	done := make(chan struct{})
	go func() {
		s.writes.Lock()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(time.Second): // A write may be waiting for one that is held back.
	}
}
