package mission

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Connections is about who may reach whom, by the NetworkPolicies.
type Connections struct {
	place
	Namespace string    `yaml:"namespace" doc:"That of each peer that names none. The default is default."`
	Allowed   []Traffic `yaml:"allowed" doc:"What the policies must let through."`
	Denied    []Traffic `yaml:"denied" doc:"What they must stop."`
}

// Traffic is from each of some peers to each of some others, on each of some ports.
type Traffic struct {
	place
	From  []Peer `yaml:"from" doc:"Who connects." jsonschema:"required"`
	To    []Peer `yaml:"to" doc:"To whom." jsonschema:"required"`
	Ports []Port `yaml:"ports" doc:"Each as 80 or 53/UDP. The default is every port of every protocol."`
	Only  bool   `yaml:"only" doc:"Under allowed: every other port is denied."`
}

// Peer is one end of a connection: a workload, a pod that nobody has made, or an address.
type Peer struct {
	Target
	Labels          map[string]string `yaml:"labels" doc:"In place of of: the labels of a pod that nobody has made."`
	NamespaceLabels map[string]string `yaml:"namespaceLabels" doc:"With labels: more labels for its namespace, which need not exist."`
	Address         Address           `yaml:"address" doc:"In place of of: an IP address that is no pod's."`
}

// Address is an IP address.
type Address struct{ netip.Addr }

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Address) UnmarshalText(text []byte) (err error) {
	if a.Addr, err = netip.ParseAddr(string(text)); err != nil {
		return fmt.Errorf("%q is not one IP address, such as 203.0.113.9", text)
	}
	return nil
}

// Port is a port of a protocol.
type Port struct {
	Number   int32
	Protocol corev1.Protocol
}

// Protocols are those that a NetworkPolicy knows.
var Protocols = []corev1.Protocol{corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Port) UnmarshalText(text []byte) error {
	digits, protocol, _ := strings.Cut(string(text), "/")
	number, err := strconv.ParseUint(digits, 10, 16)
	*p = Port{int32(number), cmp.Or(corev1.Protocol(strings.ToUpper(protocol)), corev1.ProtocolTCP)}
	if err != nil || number == 0 || !slices.Contains(Protocols, p.Protocol) {
		return fmt.Errorf("%q is not a port; write one such as 80 or 53/UDP", text)
	}
	return nil
}

func (p Port) String() string { return fmt.Sprintf("%d/%s", p.Number, p.Protocol) }

// completeNetwork is for the conditions that follow traffic through the objects that steer it.
func (b *builder) completeNetwork(c *Condition) {
	switch {
	case c.Connections != nil:
		b.completeConnections(c.Connections)
	case c.Routes != nil:
		b.completeRoutes(c.Routes)
	}
}

func (b *builder) completeConnections(c *Connections) {
	b.completeNamespace(&c.place, &c.Namespace)
	if len(c.Allowed)+len(c.Denied) == 0 {
		b.add(c.start, "connections needs allowed or denied")
	}
	for i, traffic := range slices.Concat(c.Allowed, c.Denied) {
		allowed := i < len(c.Allowed)
		if len(traffic.From) == 0 || len(traffic.To) == 0 {
			b.add(traffic.start, "list at least one peer under from, and one under to")
		}
		if traffic.Only && (!allowed || len(traffic.Ports) == 0) {
			b.add(traffic.at("only"), "only goes with ports, under allowed")
		}
		for _, peers := range [][]Peer{traffic.From, traffic.To} {
			for j := range peers {
				b.completePeer(&peers[j], c.Namespace)
			}
		}
		for _, port := range traffic.Ports {
			if allowed {
				b.demandNumber(traffic.at("ports"), int(port.Number))
			}
		}
	}
	b.reads(KindNetworkPolicy)
}

// completePeer demands nothing of a peer that is made up, since it stands for a class that the brief describes.
func (b *builder) completePeer(p *Peer, namespace string) {
	p.Namespace = cmp.Or(p.Namespace, namespace)
	switch {
	case p.given("of", "labels", "address") != 1:
		b.add(p.start, "a peer has one of of, labels and address; \"labels: {}\" is a pod with none")
	case p.has("namespaceLabels") && !p.has("labels") || p.has("namespace") && p.has("address"):
		b.add(p.start, "namespaceLabels goes only with labels, and an address has no namespace")
	case p.has("of"):
		b.completeOne(&p.Target, templated...)
	default:
		b.wantName(&p.place, "namespace", p.Namespace)
	}
}
