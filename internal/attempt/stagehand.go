package attempt

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/restmapper"
	"k8s.io/kubectl/pkg/util"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// fieldManager is what "kubectl apply" uses, so that the learner's own apply, of either kind, meets no conflict.
const fieldManager = "kubectl-client-side-apply"

// stagehand makes set-up's changes.
type stagehand struct {
	cluster cluster.Cluster
	typed   kubernetes.Interface
	dynamic dynamic.Interface
	mapper  *restmapper.DeferredDiscoveryRESTMapper
	// watched says that the learner has the cluster, so that things take their real time.
	watched bool
}

func newStagehand(c cluster.Cluster) (*stagehand, error) {
	typed, err := kubernetes.NewForConfig(c.Config(cluster.Setup))
	if err != nil {
		return nil, err
	}
	untyped, err := dynamic.NewForConfig(c.Config(cluster.Setup))
	return &stagehand{cluster: c, typed: typed, dynamic: untyped,
		mapper: restmapper.NewDeferredDiscoveryRESTMapper(memory.NewMemCacheClient(typed.Discovery()))}, err
}

func (h *stagehand) apply(ctx context.Context, objects []mission.Manifest) error {
	for _, object := range objects {
		var last error
		// A new namespace's service account and a new CRD's kind take a moment to appear.
		err := wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, 10*time.Second, true, func(context.Context) (bool, error) {
			last = h.applyOne(ctx, object.DeepCopy())
			if meta.IsNoMatchError(last) {
				h.mapper.Reset()
				return false, nil
			}
			return !apierrors.IsForbidden(last) || !strings.Contains(last.Error(), "service account"), nil
		})
		if err := cmp.Or(last, err); err != nil {
			return fmt.Errorf("%s %s: %w", object.GetKind(), object.GetName(), err)
		}
	}
	return nil
}

func (h *stagehand) applyOne(ctx context.Context, object *unstructured.Unstructured) error {
	kind := object.GroupVersionKind()
	mapping, err := h.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return err
	}
	namespace := ""
	if mapping.Scope.Name() == meta.RESTScopeNameNamespace {
		namespace = cmp.Or(object.GetNamespace(), metav1.NamespaceDefault)
	}
	if err := util.CreateApplyAnnotation(object, unstructured.UnstructuredJSONScheme); err != nil {
		return err
	}
	resource := h.dynamic.Resource(mapping.Resource).Namespace(namespace)
	_, err = resource.Create(ctx, object, metav1.CreateOptions{FieldManager: fieldManager, FieldValidation: metav1.FieldValidationStrict})
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	patch, err := json.Marshal(object)
	if err != nil {
		return err
	}
	_, err = resource.Patch(ctx, object.GetName(), types.MergePatchType, patch,
		metav1.PatchOptions{FieldManager: fieldManager, FieldValidation: metav1.FieldValidationStrict})
	return err
}
