package embedded

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"
	"go.etcd.io/etcd/server/v3/etcdserver"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/client-go/tools/cache"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// bounds keep one cluster from taking a shared machine. Unlike a ResourceQuota, the learner cannot delete them.
type bounds struct {
	// Pods is 0 for any number.
	Pods int   `json:"pods"`
	Etcd int64 `json:"etcd"`
}

// podCap counts in the API server's own cache, so a burst can pass it by a few.
type podCap struct {
	most int
	pods cache.Store
}

func (c *podCap) reached() bool { return c.most > 0 && len(c.pods.ListKeys()) >= c.most }

func (c *podCap) refuse(next http.Handler, codecs runtime.NegotiatedSerializer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, ok := request.RequestInfoFrom(r.Context())
		// The grader's rehearsals make nothing, and must be judged as on any cluster.
		if !ok || info.Verb != "create" || info.APIGroup != "" || info.Resource != "pods" || info.Subresource != "" || r.URL.Query().Has("dryRun") || !c.reached() {
			next.ServeHTTP(w, r)
			return
		}
		refusal := apierrors.NewForbidden(schema.GroupResource{Resource: "pods"}, info.Name, fmt.Errorf("a cluster on this server may have %d pods at most", c.most))
		responsewriters.ErrorNegotiated(refusal, codecs, schema.GroupVersion{Version: "v1"}, w, r)
	})
}

// report keeps the strain file true until ctx ends.
func (b bounds) report(ctx context.Context, pods *podCap, etcd *etcdserver.EtcdServer) {
	path := filepath.Base(cluster.StrainFile)
	for said := "?"; b.Pods > 0 && pause.For(ctx, 2*time.Second); {
		words := ""
		if len(etcd.Alarms()) > 0 {
			words = fmt.Sprintf("Your cluster's database has reached its limit of %s, and takes no more changes. Reset gives you a clean cluster.", limit.Size(b.Etcd))
		} else if pods.reached() {
			words = fmt.Sprintf("Your cluster has reached its limit of %d pods, and makes no more. Scale down, or Reset.", b.Pods)
		}
		if words != said && renameio.WriteFile(path, []byte(words), 0o600, renameio.WithTempDir(".")) == nil {
			said = words
		}
	}
}
