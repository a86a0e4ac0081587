// Package vet runs the API server's own validation of a new object, with no API server.
package vet

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/kubernetes/pkg/apis/core"
	"k8s.io/kubernetes/pkg/capabilities"
	_ "k8s.io/kubernetes/pkg/controlplane" // Registers every API group.
	"k8s.io/kubernetes/pkg/registry/apps/daemonset"
	"k8s.io/kubernetes/pkg/registry/apps/deployment"
	"k8s.io/kubernetes/pkg/registry/apps/replicaset"
	"k8s.io/kubernetes/pkg/registry/apps/statefulset"
	"k8s.io/kubernetes/pkg/registry/autoscaling/horizontalpodautoscaler"
	"k8s.io/kubernetes/pkg/registry/batch/cronjob"
	"k8s.io/kubernetes/pkg/registry/batch/job"
	"k8s.io/kubernetes/pkg/registry/core/configmap"
	"k8s.io/kubernetes/pkg/registry/core/limitrange"
	"k8s.io/kubernetes/pkg/registry/core/namespace"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolume"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolumeclaim"
	"k8s.io/kubernetes/pkg/registry/core/pod"
	"k8s.io/kubernetes/pkg/registry/core/resourcequota"
	"k8s.io/kubernetes/pkg/registry/core/secret"
	"k8s.io/kubernetes/pkg/registry/core/service"
	"k8s.io/kubernetes/pkg/registry/core/serviceaccount"
	"k8s.io/kubernetes/pkg/registry/networking/ingress"
	"k8s.io/kubernetes/pkg/registry/networking/networkpolicy"
	"k8s.io/kubernetes/pkg/registry/node/runtimeclass"
	"k8s.io/kubernetes/pkg/registry/policy/poddisruptionbudget"
	"k8s.io/kubernetes/pkg/registry/rbac/clusterrole"
	"k8s.io/kubernetes/pkg/registry/rbac/clusterrolebinding"
	"k8s.io/kubernetes/pkg/registry/rbac/role"
	"k8s.io/kubernetes/pkg/registry/rbac/rolebinding"
	"k8s.io/kubernetes/pkg/registry/scheduling/priorityclass"
	"k8s.io/kubernetes/pkg/registry/storage/storageclass"
)

var strategies = map[string]rest.RESTCreateStrategy{
	"ClusterRole": clusterrole.Strategy, "ClusterRoleBinding": clusterrolebinding.Strategy, "ConfigMap": configmap.Strategy,
	"CronJob": cronjob.Strategy, "DaemonSet": daemonset.Strategy, "Deployment": deployment.Strategy,
	"HorizontalPodAutoscaler": horizontalpodautoscaler.Strategy, "Ingress": ingress.Strategy, "Job": job.Strategy,
	"LimitRange": limitrange.Strategy, "Namespace": namespace.Strategy, "NetworkPolicy": networkpolicy.Strategy,
	"PersistentVolume": persistentvolume.Strategy, "PersistentVolumeClaim": persistentvolumeclaim.Strategy, "Pod": pod.Strategy,
	"PodDisruptionBudget": poddisruptionbudget.Strategy, "PriorityClass": priorityclass.Strategy, "ReplicaSet": replicaset.Strategy,
	"ResourceQuota": resourcequota.Strategy, "Role": role.Strategy, "RoleBinding": rolebinding.Strategy,
	"RuntimeClass": runtimeclass.Strategy, "Secret": secret.Strategy, "Service": service.Strategy,
	"ServiceAccount": serviceaccount.Strategy, "StatefulSet": statefulset.Strategy, "StorageClass": storageclass.Strategy,
}

// Create returns why the API server would refuse to create the object. It knows nothing of admission, or of other kinds.
func Create(ctx context.Context, object *unstructured.Unstructured) field.ErrorList {
	kind := object.GroupVersionKind()
	strategy := strategies[kind.Kind]
	if strategy == nil || !legacyscheme.Scheme.Recognizes(kind) {
		return nil
	}
	capabilities.Initialize(capabilities.Capabilities{AllowPrivileged: true})
	object = object.DeepCopy()
	if !strategy.NamespaceScoped() {
		object.SetNamespace("")
	} else if object.GetNamespace() == "" {
		object.SetNamespace(metav1.NamespaceDefault)
	}
	rest.FillObjectMetaSystemFields(object)
	raw, err := object.MarshalJSON()
	var internal runtime.Object
	if err == nil {
		internal, err = runtime.Decode(legacyscheme.Codecs.UniversalDecoder(), raw)
	}
	if err != nil {
		return field.ErrorList{field.Invalid(field.NewPath("kind"), kind.Kind, err.Error())}
	}
	ctx = request.WithRequestInfo(request.WithNamespace(ctx, object.GetNamespace()),
		&request.RequestInfo{IsResourceRequest: true, Verb: "create", APIGroup: kind.Group, APIVersion: kind.Version})
	// A Service's storage does this before the strategy sees it.
	if s, ok := internal.(*core.Service); ok && s.Spec.ClusterIP != "" && len(s.Spec.ClusterIPs) == 0 {
		s.Spec.ClusterIPs = []string{s.Spec.ClusterIP}
	}
	strategy.PrepareForCreate(ctx, internal)
	return rest.ValidateCreate(ctx, internal, strategy)
}
