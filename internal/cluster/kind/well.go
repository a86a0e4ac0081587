package kind

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// await tries until the cluster passes the test. If ctx ends first, the error has what was last seen.
func (r *record) await(ctx context.Context, test func(context.Context, kubernetes.Interface) error) error {
	access, err := r.access()
	if err != nil {
		return err
	}
	config := access.Config(cluster.Setup)
	config.Timeout = 5 * time.Second
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	for {
		err := test(ctx, client)
		if err == nil {
			return nil
		}
		if !pause.For(ctx, 200*time.Millisecond) {
			return fmt.Errorf("%w: %w", context.Cause(ctx), err)
		}
	}
}

func answers(ctx context.Context, client kubernetes.Interface) error {
	return client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
}

// awaitWell waits for every node and add-on. kind's own wait covers only the control plane, and cannot fail.
func (r *record) awaitWell(ctx context.Context) error {
	return r.await(ctx, func(ctx context.Context, client kubernetes.Interface) error {
		if err := r.nodesWell(ctx, client); err != nil {
			return err
		}
		return addOnsWell(ctx, client, len(r.Machines))
	})
}

func (r *record) nodesWell(ctx context.Context, client kubernetes.Interface) error {
	for _, m := range r.Machines {
		node, err := client.CoreV1().Nodes().Get(ctx, m.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if !cluster.NodeReady(node) || slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key != cluster.ControlPlaneRole }) {
			return errors.New(m.Name + " is not Ready")
		}
	}
	return nil
}

func addOnsWell(ctx context.Context, client kubernetes.Interface, nodes int) error {
	deployments, err := client.AppsV1().Deployments("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, d := range deployments.Items {
		if d.Status.AvailableReplicas < *d.Spec.Replicas {
			return errors.New(d.Name + " is not Ready")
		}
	}
	sets, err := client.AppsV1().DaemonSets("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, set := range sets.Items {
		if int(set.Status.NumberAvailable) < nodes {
			return errors.New(set.Name + " is not Ready")
		}
	}
	_, err = client.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
	return err
}

// restoreControlPlane puts back the taint and label that kind takes off a cluster's only node.
func (r *record) restoreControlPlane(ctx context.Context, client kubernetes.Interface) error {
	node, err := client.CoreV1().Nodes().Get(ctx, r.Machines[0].Name, metav1.GetOptions{})
	if err != nil || len(node.Spec.Taints) > 0 {
		return err
	}
	node.Labels[corev1.LabelNodeExcludeBalancers] = ""
	node.Spec.Taints = []corev1.Taint{{Key: cluster.ControlPlaneRole, Effect: corev1.TaintEffectNoSchedule}}
	_, err = client.CoreV1().Nodes().Update(ctx, node, metav1.UpdateOptions{})
	return err
}
