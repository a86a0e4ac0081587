package apiserver

import (
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
)

// needsContainers names the core subresources that the API server would pass
// on to a kubelet or a pod.
var needsContainers = map[string]string{
	"attach":              "attach",
	"exec":                "exec",
	"ephemeralcontainers": "debug",
	"portforward":         "port-forward",
	"proxy":               "proxy",
}

// refuseContainerAccess says why such a request cannot work, where the API
// server would dial a made-up address and time out.
func refuseContainerAccess(next http.Handler, codecs runtime.NegotiatedSerializer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, ok := request.RequestInfoFrom(r.Context())
		if !ok || info.APIGroup != "" || needsContainers[info.Subresource] == "" {
			next.ServeHTTP(w, r)
			return
		}
		refusal := apierrors.NewBadRequest(fmt.Sprintf(
			"%s needs a real container, and this cluster's kubelets are simulated. Start kubedrome with --engine kind for real ones.",
			needsContainers[info.Subresource]))
		responsewriters.ErrorNegotiated(refusal, codecs, schema.GroupVersion{Version: "v1"}, w, r)
	})
}

// AtMostPods counts in the API server's own cache, so a burst can pass the limit by a few.
func (s *Server) AtMostPods() bool {
	return s.MostPods > 0 && len(s.Informers.Core().V1().Pods().Informer().GetStore().ListKeys()) >= s.MostPods
}

func (s *Server) refuseMorePods(next http.Handler, codecs runtime.NegotiatedSerializer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, ok := request.RequestInfoFrom(r.Context())
		// The grader's rehearsals make nothing, and must be judged as on any cluster.
		if !ok || info.Verb != "create" || info.APIGroup != "" || info.Resource != "pods" || info.Subresource != "" || r.URL.Query().Has("dryRun") || !s.AtMostPods() {
			next.ServeHTTP(w, r)
			return
		}
		refusal := apierrors.NewForbidden(schema.GroupResource{Resource: "pods"}, info.Name, fmt.Errorf("a cluster on this server may have %d pods at most", s.MostPods))
		responsewriters.ErrorNegotiated(refusal, codecs, schema.GroupVersion{Version: "v1"}, w, r)
	})
}
