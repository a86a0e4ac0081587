package database

import (
	"context"
	"path"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/kubernetes/scheme"
	scheduling "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	"k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/bootstrappolicy"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// Seed gives a new cluster upstream's default namespaces, roles, priority classes and controllers' accounts.
// It stores them as the API server would, in one write in place of nearly 300 requests.
func (d *Database) Seed(ctx context.Context) error {
	var puts []clientv3.Op
	encoder := scheme.Codecs.EncoderForVersion(protobuf.NewSerializer(scheme.Scheme, scheme.Scheme),
		schema.GroupVersions{corev1.SchemeGroupVersion, rbacv1.SchemeGroupVersion, schedulingv1.SchemeGroupVersion})
	for resource, objects := range defaults() {
		for _, object := range objects {
			object.SetUID(uuid.NewUUID())
			object.SetCreationTimestamp(metav1.Now())
			data, err := runtime.Encode(encoder, object)
			if err != nil {
				return err
			}
			puts = append(puts, clientv3.OpPut(path.Join("/registry", resource, object.GetNamespace(), object.GetName()), string(data)))
		}
	}
	_, err := d.client.Txn(ctx).Then(puts...).Commit()
	d.server.Backend().ForceCommit()
	return err
}

type object interface {
	metav1.Object
	runtime.Object
}

// defaults are by resource.
func defaults() map[string][]object {
	all := map[string][]object{}
	add := func(resource string, o object) { all[resource] = append(all[resource], o) }
	for _, name := range []string{metav1.NamespaceSystem, metav1.NamespacePublic, metav1.NamespaceDefault, corev1.NamespaceNodeLease} {
		add("namespaces", &corev1.Namespace{
			Name: name, Labels: map[string]string{corev1.LabelMetadataName: name},
			Spec: corev1.NamespaceSpec{Finalizers: []corev1.FinalizerName{corev1.FinalizerKubernetes}},
		})
	}
	for _, class := range scheduling.SystemPriorityClasses() {
		class.Generation = 1
		add("priorityclasses", class)
	}
	for _, role := range slices.Concat(bootstrappolicy.ClusterRoles(), bootstrappolicy.ControllerRoles()) {
		add("clusterroles", &role)
	}
	admins := rbacv1.ClusterRoleBinding{
		Name:     cluster.AdminGroup,
		RoleRef:  rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects: []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: cluster.AdminGroup}},
	}
	for _, binding := range slices.Concat(bootstrappolicy.ClusterRoleBindings(), bootstrappolicy.ControllerRoleBindings(), []rbacv1.ClusterRoleBinding{admins}) {
		add("clusterrolebindings", &binding)
	}
	for _, roles := range bootstrappolicy.NamespaceRoles() {
		for _, role := range roles {
			add("roles", &role)
		}
	}
	for _, bindings := range bootstrappolicy.NamespaceRoleBindings() {
		for _, binding := range bindings {
			add("rolebindings", &binding)
		}
	}
	accounts := []string{"bootstrap-signer", "token-cleaner"}
	for _, binding := range bootstrappolicy.ControllerRoleBindings() {
		accounts = append(accounts, binding.Subjects[0].Name)
	}
	for _, name := range accounts {
		add("serviceaccounts", &corev1.ServiceAccount{Name: name, Namespace: metav1.NamespaceSystem})
	}
	return all
}
