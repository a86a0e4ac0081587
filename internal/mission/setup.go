package mission

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
)

const maxNodes = 20

// Node is a node as the mission begins.
type Node struct {
	place
	Name     string            `yaml:"name" doc:"The node's name." jsonschema:"required"`
	Role     Role              `yaml:"role" doc:"The default is worker."`
	Zone     string            `yaml:"zone" doc:"Its topology.kubernetes.io/zone label."`
	Labels   map[string]string `yaml:"labels" doc:"Labels beyond a kubelet's own."`
	Taints   []Taint           `yaml:"taints" doc:"Each as key=value:Effect."`
	Capacity map[string]string `yaml:"capacity" doc:"cpu, memory, ephemeral-storage, pods, or an extended resource such as example.com/gpu."`

	// Machine and Extended are Capacity's two parts: what a kubelet measures, and what is only declared.
	Machine, Extended corev1.ResourceList `yaml:"-"`
}

// Role is a node's part in the cluster.
type Role string

// The roles of a node.
const (
	ControlPlane Role = "control-plane"
	Worker       Role = "worker"
)

func (Role) choices() []string { return []string{string(ControlPlane), string(Worker)} }

// DefaultNodes are those of a mission that names none.
func DefaultNodes() []Node {
	return []Node{{Name: "cp-1", Role: ControlPlane}, {Name: "worker-1", Role: Worker}, {Name: "worker-2", Role: Worker}}
}

// Action is one thing that set-up does. Exactly one field is set, beside When.
type Action struct {
	place
	Apply  string      `yaml:"apply" doc:"A file of objects to create, or to merge into those that exist."`
	Node   *NodeChange `yaml:"node" doc:"Changes a node."`
	Run    *Script     `yaml:"run" doc:"Runs a script on a node or in a pod."`
	Copy   *Copy       `yaml:"copy" doc:"Puts a file or a folder of the mission in the learner's home folder."`
	Charts *Repository `yaml:"charts" doc:"Publishes chart folders as a Helm repository, for the learner's helm."`
	Shell  string      `yaml:"shell" doc:"A bash script, run as the learner in their home folder."`
	Expect *Condition  `yaml:"expect" doc:"Waits until a condition holds. Use it to prove the symptom."`
	When   When        `yaml:"when" doc:"It applies only where these variables have these values."`
	// Objects are the contents of Apply.
	Objects []Manifest `yaml:"-"`
	// Faulty says that some of them could not be read.
	Faulty bool `yaml:"-"`
}

// Line is where the action stands in mission.yaml.
func (a *Action) Line() int { return a.start.line }

// Verb is the name of the field that is set.
func (a *Action) Verb() string { return givenFields(a)[0] }

// InWorkstation reports whether it works in the learner's home folder, where it can run code or leave some to be run.
func (a *Action) InWorkstation() bool { return a.Copy != nil || a.Charts != nil || a.Shell != "" }

// Actions returns those of the set-up, and then those of each step.
func (m *Mission) Actions() []Action {
	actions := slices.Clone(m.Setup)
	for _, step := range m.Steps {
		actions = append(actions, step.Setup...)
	}
	return actions
}

// NodeChange is done to a node that may have pods already.
type NodeChange struct {
	place
	Name      string            `yaml:"name" doc:"The node." jsonschema:"required"`
	Labels    map[string]string `yaml:"labels" doc:"Labels to set."`
	Taints    []Taint           `yaml:"taints" doc:"Taints to add."`
	Untaint   []string          `yaml:"untaint" doc:"Keys of taints to remove."`
	Cordon    *bool             `yaml:"cordon" doc:"Cordons it, or uncordons it."`
	Heartbeat Heartbeat         `yaml:"heartbeat" doc:"Stops its kubelet, or starts it again."`
	Pressure  []Pressure        `yaml:"pressure" doc:"What its kubelet says that it is short of. An empty list ends that."`
}

// Heartbeat is whether a kubelet runs.
type Heartbeat string

// The states of a kubelet.
const (
	Stopped Heartbeat = "stopped"
	Beating Heartbeat = "running"
)

func (Heartbeat) choices() []string { return []string{string(Stopped), string(Beating)} }

// Pressure is something that a node is short of.
type Pressure string

func (Pressure) choices() []string { return []string{"memory", "disk", "pid"} }

// Condition is how a kubelet reports it.
func (p Pressure) Condition() corev1.NodeConditionType {
	return map[Pressure]corev1.NodeConditionType{"memory": corev1.NodeMemoryPressure, "disk": corev1.NodeDiskPressure, "pid": corev1.NodePIDPressure}[p]
}

// TaintKey is that of the taint that mirrors it.
func (p Pressure) TaintKey() string {
	return corev1.LabelNamespaceSuffixNode + "/" + string(p) + "-pressure"
}

func (b *builder) completeNodes() {
	m := b.mission
	if len(m.Nodes) == 0 {
		m.Nodes = DefaultNodes()
	} else if len(m.Nodes) > maxNodes {
		b.add(m.at("nodes"), "a mission may have %d nodes at most", maxNodes)
		m.Nodes = m.Nodes[:maxNodes]
	}
	seen := map[string]bool{}
	for i := range m.Nodes {
		node := &m.Nodes[i]
		node.Role = cmp.Or(node.Role, Worker)
		b.wantName(&node.place, "name", node.Name)
		b.wantUnique(node.at("name"), "node", node.Name, seen)
		b.tell(node.Name)
		b.completeMarks(&node.place, node.Labels, node.Taints)
		if node.Zone != "" {
			if node.Labels == nil {
				node.Labels = map[string]string{}
			}
			node.Labels[corev1.LabelTopologyZone] = node.Zone
			b.completeLabel(node.at("zone"), corev1.LabelTopologyZone, node.Zone)
		}
		b.completeCapacity(node)
	}
	if !slices.ContainsFunc(m.Nodes, func(n Node) bool { return n.Role == ControlPlane }) {
		b.add(m.at("nodes"), "one node needs \"role: %s\"", ControlPlane)
	}
}

func (b *builder) completeMarks(p *place, labels map[string]string, taints []Taint) {
	for _, key := range sortedKeys(labels) {
		b.completeLabel(p.at("labels"), key, labels[key])
	}
	seen := map[string]bool{}
	for _, taint := range taints {
		if taint.Key != "" {
			b.wantUnique(p.at("taints"), "key and effect", taint.Key+":"+string(taint.Effect), seen)
			b.tell(taint.String())
		}
	}
}

func (b *builder) completeLabel(at position, key, value string) {
	if err := validLabel(key, value); err != nil {
		b.add(at, "label %q: %v", key, err)
	}
	b.tell(key, value)
}

var machineResources = []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage, corev1.ResourcePods}

// maxPods leaves each pod an address in its node's range.
const maxPods = 250

func (b *builder) completeCapacity(node *Node) {
	node.Machine, node.Extended = corev1.ResourceList{}, corev1.ResourceList{}
	for _, key := range sortedKeys(node.Capacity) {
		name, at := corev1.ResourceName(key), node.at("capacity")
		amount, err := resource.ParseQuantity(node.Capacity[key])
		_, whole := amount.AsInt64()
		switch machine := slices.Contains(machineResources, name); {
		case err != nil || amount.Sign() < 0:
			b.add(at, "the capacity %q of %s is no quantity; write one such as 2, 500m or 8Gi", node.Capacity[key], key)
		case name == corev1.ResourcePods && (!whole || amount.Value() > maxPods):
			b.add(at, "pods must be a whole number up to %d", maxPods)
		case machine:
			node.Machine[name] = amount
			b.need(SimulatedNodes)
		case len(validation.IsDomainPrefixedKey(nil, key)) > 0:
			b.add(at, "unknown resource %q; %s, or give an extended resource a domain, as in example.com/gpu", key, suggest(name, machineResources))
		case !whole:
			b.add(at, "%s must be a whole number, as every extended resource is", key)
		default:
			node.Extended[name] = amount
		}
		b.tell(key, node.Capacity[key])
	}
}

// completeActions returns those that apply to this draw.
func (b *builder) completeActions(list position, actions []Action) (applying []Action) {
	for _, action := range actions {
		given := givenFields(&action)
		b.skipping = !b.applies(action.at("when"), action.When)
		switch given = slices.DeleteFunc(given, func(name string) bool { return name == "when" }); {
		case len(given) != 1:
			action.Faulty = true
			b.add(cmp.Or(action.start, list), "an action of set-up has one of apply, node, run, copy, charts, shell and expect")
		case action.Node != nil:
			b.completeNodeChange(action.Node)
		case action.Run != nil:
			b.completeScript(action.Run)
			b.tell(action.Run.Text)
		case action.Copy != nil:
			b.completeCopy(action.Copy)
		case action.Charts != nil:
			b.completeRepository(action.Charts)
		case action.Shell != "":
			b.tell(action.Shell)
		case action.Expect != nil:
			b.completeCondition(action.Expect)
		default:
			action.Faulty = true
			b.read(action.at("apply"), action.Apply, func(file *faultList, text string) {
				action.Objects = parseManifests(file, text)
				action.Faulty = len(file.faults) > 0
				for _, object := range action.Objects {
					b.tell(object.words()...)
				}
			})
		}
		if !b.skipping {
			applying = append(applying, action)
		}
	}
	b.skipping = false
	return applying
}

func (b *builder) completeNodeChange(change *NodeChange) {
	if b.wantText(&change.place, "name", change.Name) {
		b.wantNodes(&change.place, "name", change.Name)
	}
	b.completeMarks(&change.place, change.Labels, change.Taints)
	if change.Pressure != nil {
		b.need(SimulatedNodes)
	}
	if len(change.keys) == 1 && change.Name != "" {
		b.add(change.start, "nothing is done to %s; give labels, taints, untaint, cordon, heartbeat or pressure", change.Name)
	}
}
