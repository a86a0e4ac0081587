package embedded

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	scheduling "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	rbacrest "k8s.io/kubernetes/pkg/registry/rbac/rest"
	schedulingrest "k8s.io/kubernetes/pkg/registry/scheduling/rest"
	"k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/bootstrappolicy"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// slowHooks create the default roles and priority classes, and sleep a second
// before they begin. A new cluster has nothing to reconcile, so it gets
// upstream's same objects from bootstrap, and one that wakes is to be as it was. They run when a restart is asked for.
var slowHooks = []string{rbacrest.PostStartHookName, schedulingrest.PostStartHookName}

func bootstrap(ctx context.Context, client kubernetes.Interface) error {
	admins := rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: cluster.AdminGroup},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: cluster.AdminGroup}},
	}
	rbac := client.RbacV1()
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(16) // Together, they share etcd's fsyncs.
	for _, class := range scheduling.SystemPriorityClasses() {
		writes.Go(creating(ctx, client.SchedulingV1().PriorityClasses().Create, class))
	}
	for _, role := range slices.Concat(bootstrappolicy.ClusterRoles(), bootstrappolicy.ControllerRoles()) {
		writes.Go(creating(ctx, rbac.ClusterRoles().Create, &role))
	}
	for _, binding := range slices.Concat(bootstrappolicy.ClusterRoleBindings(), bootstrappolicy.ControllerRoleBindings(), []rbacv1.ClusterRoleBinding{admins}) {
		writes.Go(creating(ctx, rbac.ClusterRoleBindings().Create, &binding))
	}
	for namespace, roles := range bootstrappolicy.NamespaceRoles() {
		for _, role := range roles {
			writes.Go(creating(ctx, rbac.Roles(namespace).Create, &role))
		}
	}
	for namespace, bindings := range bootstrappolicy.NamespaceRoleBindings() {
		for _, binding := range bindings {
			writes.Go(creating(ctx, rbac.RoleBindings(namespace).Create, &binding))
		}
	}
	return writes.Wait()
}

func creating[Object any](ctx context.Context, create func(context.Context, Object, metav1.CreateOptions) (Object, error), object Object) func() error {
	return func() error {
		_, err := create(ctx, object, metav1.CreateOptions{FieldManager: "kube-apiserver"})
		return err
	}
}

// hasNamespaces reports whether the API server has made its four namespaces.
func hasNamespaces(ctx context.Context, client kubernetes.Interface) bool {
	for _, name := range []string{metav1.NamespaceSystem, metav1.NamespacePublic, metav1.NamespaceDefault, corev1.NamespaceNodeLease} {
		if _, err := client.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{}); err != nil {
			return false
		}
	}
	return true
}

// takesPods reports whether the controllers have finished with a new cluster's nodes.
func takesPods(ctx context.Context, client kubernetes.Interface) bool {
	nodes, err := client.CoreV1().Nodes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return false
	}
	for _, node := range nodes.Items {
		if slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeNotReady }) {
			return false
		}
	}
	_, err = client.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
	return err == nil
}
