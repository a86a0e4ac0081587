package mission

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubedrome/kubedrome/internal/match"
)

// Condition is something that is true of a cluster or not. Exactly one field is set.
type Condition struct {
	place
	All []Condition `yaml:"all" doc:"Each of these holds."`
	Any []Condition `yaml:"any" doc:"At least one of these holds."`

	Matches   *Matches   `yaml:"matches" doc:"An object, or all, some or none of a selection, matches a partial manifest or a CEL expression."`
	Unchanged *Unchanged `yaml:"unchanged" doc:"These fields are as set-up left them."`

	Tainted   *Tainted   `yaml:"tainted" doc:"The node has the taint."`
	Untainted *Untainted `yaml:"untainted" doc:"The node, or every node, has no taint with that key."`
	Ready     *Target    `yaml:"ready" doc:"The node is Ready."`
	NotReady  *Target    `yaml:"notReady" doc:"The node is not Ready."`

	Placement *Placement `yaml:"placement" doc:"Where a new pod could be scheduled."`
	Tolerates *Tolerates `yaml:"tolerates" doc:"Which taints a new pod would tolerate, whether or not a node has them."`
	Spread    *Spread    `yaml:"spread" doc:"The pods are spread evenly over a topology."`
	Together  *Company   `yaml:"together" doc:"The pods share a topology domain with another workload's."`
	Apart     *Company   `yaml:"apart" doc:"The pods share no topology domain with another workload's."`
	Running   *Running   `yaml:"running" doc:"The workload is rolled out and Ready."`
	Pending   *Target    `yaml:"pending" doc:"The scheduler has turned every pod away."`

	Scheduled   *Target   `yaml:"scheduled" doc:"The scheduler itself placed each pod."`
	Undisturbed *Target   `yaml:"undisturbed" doc:"The very pods that set-up left still run."`
	Evicted     *Evicted  `yaml:"evicted" doc:"A NoExecute taint removed the pods from the node, on time."`
	Survived    *Survived `yaml:"survived" doc:"The pod was on the node when the taint came, and may stay for good."`
	Removed     *Removed  `yaml:"removed" doc:"The pods were removed by a certain means, and in a certain order."`

	Access    *Access    `yaml:"access" doc:"What a user or service account may and may not do."`
	Selects   *Selects   `yaml:"selects" doc:"The Service's selector takes the workload's pods, and no others."`
	Endpoints *Endpoints `yaml:"endpoints" doc:"The Service has ready endpoints."`

	Connections *Connections `yaml:"connections" doc:"Who may reach whom, by the NetworkPolicies."`
	Routes      *Routes      `yaml:"routes" doc:"Where an Ingress or a Gateway would send each request."`

	Container *Container `yaml:"container" doc:"What a container of the next pod gets: its environment, mounts and security context."`
	Logs      *Log       `yaml:"logs" doc:"A container's log has a line that matches."`
	Accepted  *Accepted  `yaml:"accepted" doc:"The API server takes an object, or an eviction, as a dry run."`
	Refused   *Refused   `yaml:"refused" doc:"The API server refuses an object, or an eviction, for a certain reason."`
	Release   *Release   `yaml:"release" doc:"A Helm release, as the cluster records it."`
	APIServer Health     `yaml:"apiServer" doc:"Whether the API server answers. With this in a mission, checks are unmet while it does not."`

	File     *File     `yaml:"file" doc:"A file in the learner's home folder."`
	Question *Key      `yaml:"question" doc:"The learner answers the title, and the key comes from the cluster."`
	Succeeds *Succeeds `yaml:"succeeds" doc:"A script on a node or in a pod exits with 0."`
}

// Parts yields the condition, and all those within it.
func (c *Condition) Parts() iter.Seq[*Condition] {
	return func(yield func(*Condition) bool) {
		for queue := []*Condition{c}; len(queue) > 0 && yield(queue[0]); queue = queue[1:] {
			for _, part := range slices.Concat(queue[0].All, queue[0].Any) {
				queue = append(queue, &part)
			}
		}
	}
}

// Target names the object that a condition is about.
type Target struct {
	place
	Of        Ref    `yaml:"of" doc:"KIND/NAME, such as deployment/web."`
	Namespace string `yaml:"namespace" doc:"The default is default."`
}

// AllNamespaces is the Namespace of a selection that has no bounds.
const AllNamespaces = "*"

// Selection is one object or several, and a test for each.
type Selection struct {
	Target
	Selector string `yaml:"selector" doc:"A label selector, as for kubectl -l."`
	Test

	Labels labels.Selector `yaml:"-"`
}

// Test is what an object must pass. With neither field, every object does.
type Test struct {
	Manifest *Fragment `yaml:"manifest" doc:"A partial manifest. The object may have more fields and items, in any order."`
	CEL      string    `yaml:"cel" doc:"A CEL expression about object, and oldObject as set-up left it."`

	Expression *match.Expression `yaml:"-"`
}

// Matches holds when enough of a selection passes its test.
type Matches struct {
	Selection
	Which  Which  `yaml:"which" doc:"How many must match. The default is all, which needs at least one."`
	Wanted string `yaml:"wanted" doc:"What cel asks for, in words that follow \"it needs\"."`
}

// Which is how much of a selection must match.
type Which string

// The values of Which.
const (
	Every Which = "all"
	Some  Which = "some"
	None  Which = "none"
)

func (Which) choices() []string { return []string{string(Every), string(Some), string(None)} }

// Unchanged holds while the fields are as they were when set-up ended.
type Unchanged struct {
	Target
	Except []string `yaml:"except" doc:"With \"of: nodes\", those that may change."`
	Fields []string `yaml:"fields" doc:"Paths as for kubectl explain, such as spec.replicas."`
}

// Tainted holds while the node has the taint.
type Tainted struct {
	place
	Node  string `yaml:"node" doc:"The node."`
	Taint Taint  `yaml:"taint" doc:"As key=value:Effect."`
}

// Untainted holds while no taint has the key.
type Untainted struct {
	place
	Node   string `yaml:"node" doc:"The default is every node."`
	Key    string `yaml:"key" doc:"The taint's key."`
	Effect Effect `yaml:"effect" doc:"The default is any effect."`
}

// Effect is a taint's effect.
type Effect corev1.TaintEffect

func (Effect) choices() []string { return []string{"NoSchedule", "PreferNoSchedule", "NoExecute"} }

// Subject is a workload's next pod, or a pod that nobody has made.
type Subject struct {
	Target
	Pod *Fragment `yaml:"pod" doc:"In place of of: a partial manifest of a pod that nobody has made. {} is an ordinary pod."`
	// Hypothetical is Pod, with a container if it had none.
	Hypothetical *corev1.Pod `yaml:"-"`
}

// Placement is about where a new pod could be scheduled.
type Placement struct {
	Subject
	Only    []string `yaml:"only" doc:"It can go to each of these nodes, and is barred from all others."`
	Can     []string `yaml:"can" doc:"It can go to each of these nodes, and stay."`
	Cannot  []string `yaml:"cannot" doc:"It is barred from these nodes."`
	Prefers []string `yaml:"prefers" doc:"Its own preferences rank these nodes above all others that it can go to."`
}

// Tolerates is about the taints that a new pod would tolerate.
type Tolerates struct {
	Subject
	Taints     []Taint `yaml:"taints" doc:"It tolerates each, with no time limit unless seconds are given."`
	Not        []Taint `yaml:"not" doc:"It tolerates none of these."`
	MinSeconds *int    `yaml:"minSeconds" doc:"The least that a NoExecute taint lets it stay."`
	MaxSeconds *int    `yaml:"maxSeconds" doc:"The most that a NoExecute taint lets it stay."`
}

// Topology says over which node label pods are compared, and on what grounds.
type Topology struct {
	Target
	Over string  `yaml:"over" doc:"The node label. The default is kubernetes.io/hostname."`
	By   Grounds `yaml:"by" doc:"rule (the default): the scheduler has no choice. preference: it ranks such nodes first. pods: today's pods happen to be so."`
}

// Grounds is what must keep pods where they should be.
type Grounds string

// The values of Grounds.
const (
	ByRule       Grounds = "rule"
	ByPreference Grounds = "preference"
	ByPods       Grounds = "pods"
)

func (Grounds) choices() []string {
	return []string{string(ByRule), string(ByPreference), string(ByPods)}
}

// Spread holds when a workload's pods are even over the domains that they can reach.
type Spread struct {
	Topology
	MaxSkew int `yaml:"maxSkew" doc:"The most by which two domains may differ. The default is 1."`
	Domains int `yaml:"domains" doc:"How many domains the pods must be able to reach. The default is 2."`
}

// Company is about one workload's pods and another's.
type Company struct {
	Topology
	With Ref `yaml:"with" doc:"The other workload, in the same namespace."`
}

// Running holds when the target is rolled out and Ready, with its pods where they should be.
type Running struct {
	Target
	OnlyOn []string `yaml:"onlyOn" doc:"It has no pod elsewhere."`
	OnEach []string `yaml:"onEach" doc:"It has a pod on each."`
	NotOn  []string `yaml:"notOn" doc:"It has no pod on these."`
	Image  string   `yaml:"image" doc:"One of its containers runs this image."`
}

// Survived holds while a pod that was on the node when the taint came may stay for good.
type Survived struct {
	Target
	Node  string `yaml:"node" doc:"The node."`
	Taint Taint  `yaml:"taint" doc:"As key=value:NoExecute."`
}

// Evicted holds once the taint has removed the target's pods from the node, on time.
type Evicted struct {
	Survived
	AfterSeconds int `yaml:"afterSeconds" doc:"How long after the taint came. The default is at once."`
}

// Removed holds once a workload's pods have been removed by certain means.
type Removed struct {
	Target
	Node   string `yaml:"node" doc:"Only the pods on this node count, and none may be left there."`
	By     Means  `yaml:"by" doc:"The default is any means."`
	Before Ref    `yaml:"before" doc:"Another workload in the namespace, none of whose pods went earlier."`
}

// Means is how a pod was removed.
type Means string

// The values of Means.
const (
	ByDrain      Means = "drain"
	ByTaint      Means = "taint"
	ByPreemption Means = "preemption"
	ByDeletion   Means = "deletion"
)

func (Means) choices() []string {
	return []string{string(ByDrain), string(ByTaint), string(ByPreemption), string(ByDeletion)}
}

// Access is about what the API server lets someone do.
type Access struct {
	place
	User           string    `yaml:"user" doc:"A user's name."`
	Groups         []string  `yaml:"groups" doc:"The user's groups."`
	ServiceAccount string    `yaml:"serviceAccount" doc:"In place of user: NAME in the namespace, or NAMESPACE/NAME."`
	Namespace      string    `yaml:"namespace" doc:"Where the requests are made. The default is default, and \"*\" is the whole cluster."`
	May            []Request `yaml:"may" doc:"Each as for kubectl auth can-i: \"get pods/log\", \"update deployments web\" or \"get /healthz\"."`
	MayNot         []Request `yaml:"mayNot" doc:"Requests that must be refused."`
}

// Selects holds when the Service's selector takes the target's pods, and no others.
type Selects struct {
	Target
	Service string `yaml:"service" doc:"The Service's name."`
}

// Endpoints holds when enough Ready pods stand behind a Service.
type Endpoints struct {
	Selects
	Ready int `yaml:"ready" doc:"The least number. The default is 1."`
	Port  int `yaml:"port" doc:"The pods' port that the Service must send to."`
}

// Health is whether the API server answers.
type Health string

// The values of Health.
const (
	Up   Health = "up"
	Down Health = "down"
)

func (Health) choices() []string { return []string{string(Up), string(Down)} }

// AnswerFile is where the answer to a question is kept, from the home folder.
func AnswerFile(checkID string) string { return ".answers/" + checkID }

// Script runs on a node with bash, or in one of a workload's pods with sh.
type Script struct {
	Target
	Container string `yaml:"container" doc:"The default is the pod's first."`
	Text      string `yaml:"script" doc:"The script."`
}

// Succeeds holds when the script exits with 0.
type Succeeds struct {
	Script
	WithinSeconds int `yaml:"withinSeconds" doc:"How long a right answer may take to show. The default is 5."`
}
