package kubelet

import (
	"context"
	"maps"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/component-helpers/apimachinery/lease"
	"k8s.io/utils/clock"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

// A real kubelet's defaults.
const (
	leaseSeconds   = 40
	leaseRenewal   = 10 * time.Second
	statusInterval = 5 * time.Minute
)

var capacity = corev1.ResourceList{
	corev1.ResourceCPU:              resource.MustParse("4"),
	corev1.ResourceMemory:           resource.MustParse("8Gi"),
	corev1.ResourceEphemeralStorage: resource.MustParse("40Gi"),
	corev1.ResourcePods:             resource.MustParse("110"),
}

// report is a condition in a real kubelet's words, with the event that announces it.
type report struct {
	status                 corev1.ConditionStatus
	reason, message, event string
}

// conditions has what a well node says of each, and what one under that pressure does.
var conditions = []struct {
	kind          corev1.NodeConditionType
	well, pressed report
}{
	{corev1.NodeMemoryPressure,
		report{corev1.ConditionFalse, "KubeletHasSufficientMemory", "kubelet has sufficient memory available", "NodeHasSufficientMemory"},
		report{corev1.ConditionTrue, "KubeletHasInsufficientMemory", "kubelet has insufficient memory available", "NodeHasInsufficientMemory"}},
	{corev1.NodeDiskPressure,
		report{corev1.ConditionFalse, "KubeletHasNoDiskPressure", "kubelet has no disk pressure", "NodeHasNoDiskPressure"},
		report{corev1.ConditionTrue, "KubeletHasDiskPressure", "kubelet has disk pressure", "NodeHasDiskPressure"}},
	{corev1.NodePIDPressure,
		report{corev1.ConditionFalse, "KubeletHasSufficientPID", "kubelet has sufficient PID available", "NodeHasSufficientPID"},
		report{corev1.ConditionTrue, "KubeletHasInsufficientPID", "kubelet has insufficient PID available", "NodeHasInsufficientPID"}},
	{kind: corev1.NodeReady, well: report{corev1.ConditionTrue, "KubeletReady", "kubelet is posting ready status", "NodeReady"}},
}

// Address is the made-up address of the node with that index. Nothing dials it.
func Address(index int) netip.Addr { return netip.AddrFrom4([4]byte{172, 18, 0, byte(2 + index)}) }

func (k *kubelet) podAddress(host byte) netip.Addr {
	return netip.AddrFrom4([4]byte{10, 244, byte(k.index), host})
}

// register creates the Node as an admin, since a kubelet may not give itself a role.
func (k *kubelet) register(ctx context.Context, admin kubernetes.Interface) error {
	podCIDR := netip.PrefixFrom(k.podAddress(0), 24).String()
	node := &corev1.Node{
		Name: k.node.Name,
		Labels: map[string]string{
			corev1.LabelHostname:      k.node.Name,
			corev1.LabelOSStable:      "linux",
			corev1.LabelArchStable:    runtime.GOARCH,
			"beta.kubernetes.io/os":   "linux",
			"beta.kubernetes.io/arch": runtime.GOARCH,
		},
		Annotations: map[string]string{"volumes.kubernetes.io/controller-managed-attach-detach": "true"},
		Spec:        corev1.NodeSpec{PodCIDR: podCIDR, PodCIDRs: []string{podCIDR}},
	}
	if k.node.ControlPlane {
		node.Labels[cluster.ControlPlaneRole] = ""
		node.Labels[corev1.LabelNodeExcludeBalancers] = ""
		node.Spec.Taints = []corev1.Taint{{Key: cluster.ControlPlaneRole, Effect: corev1.TaintEffectNoSchedule}}
	}
	announce := k.describe(&node.Status)
	node, err := admin.CoreV1().Nodes().Create(ctx, node, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	k.recorder.Event(node, corev1.EventTypeNormal, "Starting", "Starting kubelet.")
	k.announce(node, announce)
	return nil
}

// syncNode puts right whatever others wrote over the kubelet's part of the status.
func (k *kubelet) syncNode(ctx context.Context) error {
	seen, err := k.nodes.Get(k.node.Name)
	if err != nil {
		// Like a real kubelet, this one registers only when it starts.
		return err
	}
	k.queue.AddAfter(cache.MetaObjectToName(seen), statusInterval)
	node := seen.DeepCopy()
	announce := k.describe(&node.Status)
	if equality.Semantic.DeepEqual(seen.Status, node.Status) {
		return nil
	}
	if _, err := k.client.CoreV1().Nodes().UpdateStatus(ctx, node, metav1.UpdateOptions{}); err != nil {
		return err
	}
	k.announce(node, announce)
	return nil
}

func (k *kubelet) announce(node *corev1.Node, events []string) {
	for _, event := range events {
		k.recorder.Eventf(node, corev1.EventTypeNormal, event, "Node %s status is now: %s", node.Name, event)
	}
}

// describe fills in the status, and returns an event for each condition that turned.
// Extended resources and other agents' conditions stay as they are.
func (k *kubelet) describe(status *corev1.NodeStatus) (events []string) {
	if status.Capacity == nil {
		status.Capacity = corev1.ResourceList{}
	}
	maps.Copy(status.Capacity, capacity)
	maps.Copy(status.Capacity, k.node.Capacity)
	status.Allocatable = status.Capacity.DeepCopy()
	status.Addresses = []corev1.NodeAddress{
		{Type: corev1.NodeInternalIP, Address: Address(k.index).String()},
		{Type: corev1.NodeHostName, Address: k.node.Name},
	}
	status.DaemonEndpoints.KubeletEndpoint.Port = 10250
	status.NodeInfo = corev1.NodeSystemInfo{
		OperatingSystem:         "linux",
		Architecture:            runtime.GOARCH,
		OSImage:                 "kubedrome simulated node",
		KernelVersion:           "simulated",
		ContainerRuntimeVersion: runtimeName + "://" + kubeversion.Release[1:],
		KubeletVersion:          kubeversion.Release,
	}

	now := metav1.Now().Rfc3339Copy()
	for _, condition := range conditions {
		want := condition.well
		if slices.Contains(k.health.Pressure, condition.kind) {
			want = condition.pressed
		}
		i := slices.IndexFunc(status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == condition.kind })
		if i < 0 {
			i = len(status.Conditions)
			status.Conditions = append(status.Conditions, corev1.NodeCondition{Type: condition.kind})
		}
		have := &status.Conditions[i]
		if have.Status != want.status {
			have.LastTransitionTime, have.LastHeartbeatTime = now, now
			events = append(events, want.event)
		}
		if now.Sub(have.LastHeartbeatTime.Time) >= statusInterval {
			have.LastHeartbeatTime = now
		}
		have.Status, have.Reason, have.Message = want.status, want.reason, want.message
	}
	return events
}

func (k *kubelet) renewLease(ctx context.Context) {
	ownedByNode := func(l *coordinationv1.Lease) error {
		node, err := k.nodes.Get(k.node.Name)
		if err == nil {
			l.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Node", Name: node.Name, UID: node.UID}}
		}
		return err
	}
	for ctx.Err() == nil {
		beating, stop := context.WithCancel(ctx)
		var renewing sync.WaitGroup
		if !k.stopped() {
			renewing.Go(func() {
				lease.NewController(clock.RealClock{}, k.client, k.node.Name, leaseSeconds, nil, leaseRenewal,
					k.node.Name, corev1.NamespaceNodeLease, ownedByNode).Run(beating)
			})
		}
		select {
		case <-k.healthChanged:
		case <-ctx.Done():
		}
		stop()
		renewing.Wait()
	}
}
