package attempt

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// This file has what the stagehand does to nodes.

// dress gives a new node what the mission declares of it.
func (h *stagehand) dress(ctx context.Context, want mission.Node) error {
	if err := h.mark(ctx, &mission.NodeChange{Name: want.Name, Labels: want.Labels, Taints: want.Taints}); err != nil || len(want.Extended) == 0 {
		return err
	}
	// A kubelet would copy the capacity to allocatable itself, but only at its next report.
	return h.patchStatus(ctx, want.Name, nodeStatus{Capacity: want.Extended, Allocatable: want.Extended})
}

// mark makes one write, so that the scheduler never sees half of the change.
func (h *stagehand) mark(ctx context.Context, change *mission.NodeChange) error {
	if len(change.Labels)+len(change.Taints)+len(change.Untaint) == 0 && change.Cordon == nil {
		return nil
	}
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		node, err := h.typed.CoreV1().Nodes().Get(ctx, change.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		labels := map[string]string{}
		maps.Copy(labels, node.Labels)
		maps.Copy(labels, change.Labels)
		node.Labels, node.Spec.Unschedulable = labels, ptr.Deref(change.Cordon, node.Spec.Unschedulable)
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(have corev1.Taint) bool {
			return slices.Contains(change.Untaint, have.Key) ||
				slices.ContainsFunc(change.Taints, func(t mission.Taint) bool { return have.MatchTaint((*corev1.Taint)(&t)) })
		})
		for _, taint := range change.Taints {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint(taint))
		}
		_, err = h.typed.CoreV1().Nodes().Update(ctx, node, metav1.UpdateOptions{FieldManager: fieldManager})
		return err
	})
}

// change returns once the taints that mirror a cordon or a pressure have followed, so that the next action meets them.
func (h *stagehand) change(ctx context.Context, change *mission.NodeChange) error {
	if err := h.mark(ctx, change); err != nil {
		return err
	}
	mirrors := map[string]bool{}
	if change.Cordon != nil {
		mirrors[corev1.TaintNodeUnschedulable] = *change.Cordon
	}
	kubelet := cluster.KubeletChange{Node: change.Name}
	if change.Heartbeat != "" {
		kubelet.Running = new(change.Heartbeat == mission.Beating)
	}
	if change.Pressure != nil {
		kubelet.Pressure = []corev1.NodeConditionType{}
		for _, pressure := range change.Pressure {
			kubelet.Pressure = append(kubelet.Pressure, pressure.Condition())
			mirrors[pressure.TaintKey()] = true
		}
	}
	if kubelet.Running != nil || kubelet.Pressure != nil {
		if err := h.cluster.ChangeKubelet(ctx, kubelet); err != nil {
			return err
		}
	}
	if change.Heartbeat == mission.Stopped && !h.watched {
		if err := h.declareSilent(ctx, change.Name); err != nil {
			return err
		}
		mirrors = map[string]bool{corev1.TaintNodeUnreachable: true}
	}
	return wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		node, err := h.typed.CoreV1().Nodes().Get(ctx, change.Name, metav1.GetOptions{})
		for key, want := range mirrors {
			if err != nil || slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == key }) != want {
				return false, err
			}
		}
		return true, nil
	})
}

// declareSilent writes what the node controller would after 50 seconds of silence, so that no learner waits for that to begin.
func (h *stagehand) declareSilent(ctx context.Context, name string) error {
	var status nodeStatus
	for _, kind := range []corev1.NodeConditionType{corev1.NodeReady, corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure} {
		status.Conditions = append(status.Conditions, corev1.NodeCondition{Type: kind, Status: corev1.ConditionUnknown,
			Reason: "NodeStatusUnknown", Message: "Kubelet stopped posting node status.", LastHeartbeatTime: metav1.Now(), LastTransitionTime: metav1.Now()})
	}
	if err := h.patchStatus(ctx, name, status); err != nil {
		return err
	}
	pods, err := h.typed.CoreV1().Pods("").List(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("spec.nodeName", name).String()})
	for i := 0; err == nil && i < len(pods.Items); i++ {
		_, err = h.typed.CoreV1().Pods(pods.Items[i].Namespace).Patch(ctx, pods.Items[i].Name, types.StrategicMergePatchType,
			[]byte(`{"status":{"conditions":[{"type":"Ready","status":"False"}]}}`), metav1.PatchOptions{}, "status")
	}
	return err
}

// nodeStatus is the part of a node's status that set-up writes. The whole type would write its zero values too.
type nodeStatus struct {
	Capacity    corev1.ResourceList    `json:"capacity,omitempty"`
	Allocatable corev1.ResourceList    `json:"allocatable,omitempty"`
	Conditions  []corev1.NodeCondition `json:"conditions,omitempty"`
}

func (h *stagehand) patchStatus(ctx context.Context, name string, status nodeStatus) error {
	patch, err := json.Marshal(map[string]nodeStatus{"status": status})
	if err == nil {
		_, err = h.typed.CoreV1().Nodes().PatchStatus(ctx, name, patch)
	}
	return err
}
