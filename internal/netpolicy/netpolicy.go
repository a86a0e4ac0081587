// Package netpolicy works out which connections a cluster's NetworkPolicies allow.
package netpolicy

import (
	"cmp"
	"math"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	netutils "k8s.io/utils/net"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// End is one end of a connection. Without a pod it is only an address.
type End struct {
	Address         netip.Addr
	Pod             *corev1.Pod
	Namespace       string
	NamespaceLabels labels.Set
}

// Barrier is the policies that isolate one end, in one direction.
type Barrier struct {
	// Direction is "egress" or "ingress".
	Direction string
	Policies  []string
	// open has the ports that their rules open to the other end.
	open []span
}

// span is some ports of one protocol, with both ends.
type span struct {
	protocol    corev1.Protocol
	first, last int32
}

// Path is what stands between two ends.
type Path []Barrier

// Between takes the policies as the API server stores them, with their defaults.
func Between(policies []*networkingv1.NetworkPolicy, from, to End) Path {
	egress, ingress := Barrier{Direction: "egress"}, Barrier{Direction: "ingress"}
	for _, policy := range policies {
		if isolates(policy, from, networkingv1.PolicyTypeEgress) {
			egress.Policies = append(egress.Policies, policy.Name)
			for _, rule := range policy.Spec.Egress {
				if admits(policy, rule.To, to) {
					egress.open = append(egress.open, spansOf(rule.Ports, to.Pod)...)
				}
			}
		}
		if isolates(policy, to, networkingv1.PolicyTypeIngress) {
			ingress.Policies = append(ingress.Policies, policy.Name)
			for _, rule := range policy.Spec.Ingress {
				if admits(policy, rule.From, from) {
					ingress.open = append(ingress.open, spansOf(rule.Ports, to.Pod)...)
				}
			}
		}
	}
	return slices.DeleteFunc(Path{egress, ingress}, func(b Barrier) bool { return len(b.Policies) == 0 })
}

// Barrier returns the first that stops a connection to the port, or nil if it is allowed.
func (p Path) Barrier(port mission.Port) *Barrier {
	for _, barrier := range p {
		if !slices.ContainsFunc(barrier.open, func(s span) bool {
			return s.protocol == port.Protocol && s.first <= port.Number && port.Number <= s.last
		}) {
			return &barrier
		}
	}
	return nil
}

// Samples returns ports that stand for all: each other port fares as one of them does, and that one is not among those set apart unless the port is.
func (p Path) Samples(apart []mission.Port) (samples []mission.Port) {
	// Between two edges nothing changes. Port 80 reads best in a message.
	edges := []int32{80}
	for _, port := range apart {
		edges = append(edges, port.Number, port.Number+1)
	}
	for _, barrier := range p {
		for _, s := range barrier.open {
			edges = append(edges, s.first, s.last+1)
		}
	}
	slices.Sort(edges)
	edges = append(slices.DeleteFunc(slices.Compact(edges), func(n int32) bool { return n <= 1 || n > math.MaxUint16 }), 1)
	for _, protocol := range mission.Protocols {
		for _, number := range edges {
			samples = append(samples, mission.Port{Number: number, Protocol: protocol})
		}
	}
	return samples
}

func isolates(policy *networkingv1.NetworkPolicy, end End, direction networkingv1.PolicyType) bool {
	return end.Pod != nil && end.Namespace == policy.Namespace && slices.Contains(policy.Spec.PolicyTypes, direction) &&
		selects(&policy.Spec.PodSelector, end.Pod.Labels)
}

// admits is true of everyone if the rule names no peer.
func admits(policy *networkingv1.NetworkPolicy, peers []networkingv1.NetworkPolicyPeer, end End) bool {
	return len(peers) == 0 || slices.ContainsFunc(peers, func(peer networkingv1.NetworkPolicyPeer) bool {
		switch {
		case peer.IPBlock != nil:
			holds := func(cidr string) bool {
				_, block, err := netutils.ParseCIDRSloppy(cidr)
				return err == nil && block.Contains(end.Address.AsSlice())
			}
			return holds(peer.IPBlock.CIDR) && !slices.ContainsFunc(peer.IPBlock.Except, holds)
		case end.Pod == nil || peer.PodSelector != nil && !selects(peer.PodSelector, end.Pod.Labels):
			return false
		case peer.NamespaceSelector == nil:
			return end.Namespace == policy.Namespace
		default:
			return selects(peer.NamespaceSelector, end.NamespaceLabels)
		}
	})
}

func selects(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(set)
}

// spansOf has every port if the rule names none. A name is always one of the destination's, which may be nil.
func spansOf(ports []networkingv1.NetworkPolicyPort, destination *corev1.Pod) (spans []span) {
	if len(ports) == 0 {
		for _, protocol := range mission.Protocols {
			spans = append(spans, span{protocol, 1, math.MaxUint16})
		}
	}
	for _, port := range ports {
		switch protocol := ptr.Deref(port.Protocol, corev1.ProtocolTCP); {
		case port.Port == nil:
			spans = append(spans, span{protocol, 1, math.MaxUint16})
		case port.Port.Type == intstr.Int:
			spans = append(spans, span{protocol, port.Port.IntVal, ptr.Deref(port.EndPort, port.Port.IntVal)})
		case destination != nil:
			for _, declared := range portsOf(destination) {
				if declared.Name == port.Port.StrVal && cmp.Or(declared.Protocol, corev1.ProtocolTCP) == protocol {
					spans = append(spans, span{protocol, declared.ContainerPort, declared.ContainerPort})
				}
			}
		}
	}
	return spans
}

func portsOf(pod *corev1.Pod) (ports []corev1.ContainerPort) {
	for _, c := range pod.Spec.Containers {
		ports = append(ports, c.Ports...)
	}
	for _, c := range pod.Spec.InitContainers {
		if ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
			ports = append(ports, c.Ports...)
		}
	}
	return ports
}
