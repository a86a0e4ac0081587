package grader

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func serviceOf(want *mission.Selects) mission.Target {
	return mission.Target{Of: mission.Ref{Kind: mission.KindService, Name: want.Service}, Namespace: want.Namespace}
}

// selects goes by the template, since labels put on today's pods would not reach their replacements.
func (e *evidence) selects(w *workload, want *mission.Selects) finding {
	services := typed[corev1.Service](e.now, serviceOf(want))
	if len(services) == 0 {
		return missing(serviceOf(want))
	}
	name, selector := want.Service, labels.SelectorFromSet(services[0].Spec.Selector)
	switch podLabels := labels.Set(w.template.Labels); {
	case selector.Empty():
		return unmet("The Service %s has no selector, so it would not follow %s's pods.", name, w.name)
	case !selector.Matches(podLabels):
		return unmet("The Service %s selects %s, and a new %s pod would have %s.", name, selector, w.name, podLabels)
	}
	for _, pod := range e.now.Pods {
		if pod.Namespace == want.Namespace && live(pod) && selector.Matches(labels.Set(pod.Labels)) && !w.owns(pod) {
			return unmet("The Service %s also selects %s, which is not one of %s's pods.", name, pod.Name, w.name)
		}
	}
	return met("The Service %s selects %s's pods, and no others.", name, w.name)
}

// endpoints counts only those with a Ready pod at their address, since anyone can write a slice.
func (e *evidence) endpoints(want *mission.Endpoints) finding {
	if len(e.now.objects(serviceOf(&want.Selects))) == 0 {
		return missing(serviceOf(&want.Selects))
	}
	var w *workload
	if want.Of.Kind != "" {
		if w, _ = e.now.workload(want.Target); w == nil {
			return missing(want.Target)
		}
	}
	var behind []*corev1.Pod
	for _, slice := range typed[discoveryv1.EndpointSlice](e.now, mission.Target{Of: mission.Ref{Kind: "endpointslice"}, Namespace: want.Namespace}) {
		if slice.Labels[discoveryv1.LabelServiceName] != want.Service {
			continue
		}
		pods := filter(e.now.Pods, func(pod *corev1.Pod) bool {
			return pod.Namespace == want.Namespace && live(pod) && e.now.ready(pod) && !slices.Contains(behind, pod) &&
				slices.ContainsFunc(slice.Endpoints, func(end discoveryv1.Endpoint) bool {
					return ptr.Deref(end.Conditions.Ready, true) && slices.Contains(end.Addresses, pod.Status.PodIP) && (end.TargetRef == nil || end.TargetRef.UID == pod.UID)
				})
		})
		var ports []string
		for _, port := range slice.Ports {
			ports = append(ports, fmt.Sprint(ptr.Deref(port.Port, 0)))
		}
		if want.Port != 0 && len(pods) > 0 && !slices.Contains(ports, fmt.Sprint(want.Port)) {
			return unmet("The Service %s sends to the pods' ports %v; it needs %d.", want.Service, ports, want.Port)
		}
		behind = append(behind, pods...)
	}
	if i := slices.IndexFunc(behind, func(pod *corev1.Pod) bool { return w != nil && !w.owns(pod) }); i >= 0 {
		return unmet("The Service %s sends to %s, which is not one of %s's pods.", want.Service, behind[i].Name, w.name)
	}
	if len(behind) < want.Ready {
		return unmet("The Service %s has %s; it needs %d.", want.Service, prose.Count(len(behind), "ready endpoint"), want.Ready)
	}
	return met("The Service %s has %s.", want.Service, prose.Count(len(behind), "ready endpoint"))
}
