package placement

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// Requests is what the scheduler counts against a node for the pod.
func Requests(pod *corev1.Pod) corev1.ResourceList {
	if ended(pod) {
		return nil
	}
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{UseStatusResources: true})
}

func roomObstacles(pod *corev1.Pod, info fwk.NodeInfo) (obstacles []Obstacle) {
	name := info.Node().Name
	options := noderesources.ResourceRequestsOptions{EnablePodLevelResources: features().EnablePodLevelResources}
	shortages := noderesources.Fits(pod, info, nil, options)
	// Extended resources come in a map's order.
	slices.SortFunc(shortages, func(a, b noderesources.InsufficientResource) int {
		return strings.Compare(string(a.ResourceName), string(b.ResourceName))
	})
	for _, short := range shortages {
		spell := func(n int64) string { return amount(short.ResourceName, n) }
		reason := fmt.Sprintf("it requests %s %s, and %s has %s free of %s", spell(short.Requested), short.ResourceName, name, spell(max(short.Capacity-short.Used, 0)), spell(short.Capacity))
		if short.ResourceName == corev1.ResourcePods {
			reason = fmt.Sprintf("%s is at its limit of %s", name, prose.Count(int(short.Capacity), "pod"))
		} else if short.Capacity == 0 {
			reason = fmt.Sprintf("it requests %s %s, and %s has none", spell(short.Requested), short.ResourceName, name)
		}
		// Lasting if an empty node would not fit it either.
		obstacles = append(obstacles, Obstacle{Rule: Resources, Reason: reason, Lasting: short.Requested > short.Capacity})
	}
	for _, port := range schedulerutil.GetHostPorts(pod) {
		takes := func(ports fwk.HostPortInfo) bool {
			return ports.CheckConflict(port.HostIP, string(port.Protocol), port.HostPort)
		}
		if !takes(info.GetUsedPorts()) {
			continue
		}
		var holders []string
		for _, other := range info.GetPods() {
			if takes(framework.NewNodeInfo(other.GetPod()).GetUsedPorts()) {
				holders = append(holders, other.GetPod().Name)
			}
		}
		slices.Sort(holders)
		obstacles = append(obstacles, Obstacle{Rule: HostPorts, Reason: fmt.Sprintf("its hostPort %d is taken on %s, by %s", port.HostPort, name, prose.Some(holders))})
	}
	return obstacles
}

// amount spells a quantity that is in the scheduler's own unit.
func amount(name corev1.ResourceName, n int64) string {
	switch name {
	case corev1.ResourceCPU:
		return resource.NewMilliQuantity(n, resource.DecimalSI).String()
	case corev1.ResourceMemory, corev1.ResourceEphemeralStorage:
		if n >= 10<<20 {
			n -= n % (1 << 20)
		}
		return resource.NewQuantity(n, resource.BinarySI).String()
	default:
		return fmt.Sprint(n)
	}
}
