package grader

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/netpolicy"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// party is a peer, with each pod that stands for it.
type party struct {
	name string
	ends []netpolicy.End
	// changing says that some of its pods are about to be replaced.
	changing bool
}

func (e *evidence) connections(ctx context.Context, want *mission.Connections) (finding, error) {
	policies := everywhere[networkingv1.NetworkPolicy](e.now, mission.KindNetworkPolicy)
	var faults []finding
	for i, traffic := range slices.Concat(want.Allowed, want.Denied) {
		sources, absent := e.parties(traffic.From, want.Namespace)
		destinations, alsoAbsent := e.parties(traffic.To, want.Namespace)
		faults = slices.Concat(faults, absent, alsoAbsent)
		for _, from := range sources {
			for _, to := range destinations {
				found := judgeTraffic(ctx, policies, from, to, traffic, i < len(want.Allowed))
				found.settling = !found.met && (from.changing || to.changing)
				faults = append(faults, found)
			}
		}
	}
	return met("The policies let through what they should, and stop the rest.").unless(faults), ctx.Err()
}

func judgeTraffic(ctx context.Context, policies []*networkingv1.NetworkPolicy, from, to party, want mission.Traffic, allowed bool) finding {
	for _, source := range from.ends {
		for _, destination := range to.ends {
			if ctx.Err() != nil {
				return finding{}
			}
			path := netpolicy.Between(policies, source, destination)
			ports := want.Ports
			if len(ports) == 0 || want.Only {
				ports = slices.Concat(ports, path.Samples(want.Ports))
			}
			for _, port := range ports {
				open := allowed && (!want.Only || slices.Contains(want.Ports, port))
				switch barrier := path.Barrier(port); {
				case open && barrier != nil:
					return unmet("%s cannot reach %s on %s, and should: no %s rule of %s allows it.", upperPeer(from.name), to.name, port, barrier.Direction, prose.Some(barrier.Policies))
				case !open && barrier == nil:
					return unmet("%s can reach %s on %s, and should not.", upperPeer(from.name), to.name, port)
				}
			}
		}
	}
	return finding{met: true}
}

// upperPeer leaves a workload's name as it is.
func upperPeer(name string) string {
	if strings.HasPrefix(name, "a pod ") {
		return upperFirst(name)
	}
	return name
}

// parties also returns a finding for each workload that is missing.
func (e *evidence) parties(peers []mission.Peer, usual string) (all []party, absent []finding) {
	for _, peer := range peers {
		where := ""
		if peer.Namespace != usual {
			where = " in the namespace " + peer.Namespace
		}
		if len(peer.NamespaceLabels) > 0 {
			where = fmt.Sprintf(" in the namespace %s, were that labelled %s,", peer.Namespace, labels.Set(peer.NamespaceLabels))
		}
		switch w, ok := e.now.workload(peer.Target); {
		case peer.Address.IsValid():
			all = append(all, party{name: peer.Address.String(), ends: []netpolicy.End{{Address: peer.Address.Addr}}})
		case peer.Of.Kind == "":
			name := "a pod with no labels"
			if len(peer.Labels) > 0 {
				name = "a pod labelled " + labels.Set(peer.Labels).String()
			}
			all = append(all, party{name: name + where, ends: []netpolicy.End{e.now.endOf(peer, &corev1.Pod{Labels: peer.Labels})}})
		case !ok:
			absent = append(absent, missing(peer.Target))
		default:
			// The next pod too, which neither a label put on by hand nor today's address would reach.
			pods := append([]*corev1.Pod{{Labels: w.template.Labels, Spec: w.template.Spec}}, w.pods...)
			if pod, bare := w.Object.(*corev1.Pod); bare {
				pods = []*corev1.Pod{pod}
			}
			p := party{name: w.name + where, changing: w.outdated > 0}
			for _, pod := range pods {
				p.ends = append(p.ends, e.now.endOf(peer, pod))
			}
			all = append(all, p)
		}
	}
	return all, absent
}

func (s *Snapshot) endOf(peer mission.Peer, pod *corev1.Pod) netpolicy.End {
	end := netpolicy.End{Pod: pod, Namespace: peer.Namespace, NamespaceLabels: labels.Set{corev1.LabelMetadataName: peer.Namespace}}
	if namespace, ok := named(s.Namespaces, "", peer.Namespace); ok {
		end.NamespaceLabels = namespace.Labels
	}
	end.NamespaceLabels = labels.Merge(end.NamespaceLabels, peer.NamespaceLabels)
	if end.Address, _ = netip.ParseAddr(pod.Status.PodIP); !end.Address.IsValid() {
		end.Address = s.spareAddress()
	}
	// What a policy does to such a pod is left open. Most plugins take it for its node.
	if pod.Spec.HostNetwork {
		end.Pod = nil
	}
	return end
}

// spareAddress is in the pods' range, and is no pod's: it is the first of a node's part.
func (s *Snapshot) spareAddress() netip.Addr {
	for _, node := range s.Nodes {
		if block, err := netip.ParsePrefix(node.Spec.PodCIDR); err == nil {
			return block.Addr()
		}
	}
	return netip.Addr{}
}
