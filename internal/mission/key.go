package mission

import (
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/match"
)

// Key is a list of names or lines that is worked out from the cluster. Exactly one source is set.
type Key struct {
	place
	EvictedBy *Threat  `yaml:"evictedBy" doc:"The pods that a NoExecute taint would evict from a node."`
	NodesFor  *Subject `yaml:"nodesFor" doc:"The nodes that a new pod could be scheduled on."`
	Select    *Listing `yaml:"select" doc:"The objects that match."`
	Logs      *Log     `yaml:"logs" doc:"The lines of a container's log."`
	Top       *Ranking `yaml:"top" doc:"The pods or nodes that use the most, as kubectl top has it."`
	Live      bool     `yaml:"live" doc:"Goes by the cluster as it is now, not as set-up left it."`
}

// ID tells a key from the mission's others.
func (k *Key) ID() string { return fmt.Sprint(k.start.line, ":", k.start.column) }

// Threat is a taint that a node may be given.
type Threat struct {
	place
	Node          string `yaml:"node" doc:"The node."`
	Taint         Taint  `yaml:"taint" doc:"As key=value:NoExecute."`
	Namespace     string `yaml:"namespace" doc:"Whose pods count. The default is default."`
	WithinSeconds *int   `yaml:"withinSeconds" doc:"Only those that would go this soon. The default is ever."`
}

// Listing is a value of each object that passes a selection's test.
type Listing struct {
	Selection
	Value      string `yaml:"value" doc:"A CEL expression for each object's text, or list of texts. The default is its name."`
	SortBy     string `yaml:"sortBy" doc:"A CEL expression for each object's place: a number, a quantity or a text. The default is its value."`
	Descending bool   `yaml:"descending" doc:"The greatest comes first."`
	First      int    `yaml:"first" doc:"Only this many. The default is all."`

	ValueExpression, SortExpression *match.Expression `yaml:"-"`
}

// Log is that of one container, in a workload that has one pod.
type Log struct {
	Target
	Container string `yaml:"container" doc:"The default is the pod's first."`
	Previous  bool   `yaml:"previous" doc:"The log of its last run."`
	Matching  string `yaml:"matching" doc:"A regular expression. Only the lines that match count."`

	Regexp *regexp.Regexp `yaml:"-"`
}

// Ranking is the heaviest of a selection of pods or nodes.
type Ranking struct {
	Selection
	By    Measure `yaml:"by" doc:"What is compared." jsonschema:"required"`
	First int     `yaml:"first" doc:"How many, the heaviest first. The default is 1."`
}

// Measure is something that kubectl top shows.
type Measure corev1.ResourceName

func (Measure) choices() []string {
	return []string{string(corev1.ResourceCPU), string(corev1.ResourceMemory)}
}

const maxFirst = 1000

func (b *builder) completeKey(k *Key) {
	switch given := slices.DeleteFunc(givenFields(k), func(name string) bool { return name == "live" }); {
	case len(given) != 1:
		b.add(k.start, "a key takes one of evictedBy, nodesFor, select, logs and top")
	case k.EvictedBy != nil:
		t := k.EvictedBy
		b.wantNodeAndTaint(&t.place, t.Node, t.Taint, true)
		b.completeNamespace(&t.place, &t.Namespace)
		b.wantCount(&t.place, "withinSeconds", t.WithinSeconds, 0, 0, maxSeconds)
	case k.NodesFor != nil:
		b.completeSubject(k.NodesFor)
	case k.Logs != nil:
		b.completeLog(k.Logs)
	case k.Top != nil:
		b.completeRanking(k.Top)
	default:
		l := k.Select
		b.completeSelection(&l.Selection)
		l.ValueExpression, l.SortExpression = b.compile(l.at("value"), l.Of.Kind, l.Value), b.compile(l.at("sortBy"), l.Of.Kind, l.SortBy)
		b.wantCount(&l.place, "first", &l.First, 0, 1, maxFirst)
	}
	if !k.Live {
		b.mission.Reads.Keys = append(b.mission.Reads.Keys, k)
	}
}

func (b *builder) completeLog(l *Log) {
	b.completeOne(&l.Target, append([]Kind{KindJob}, workloads...)...)
	b.demand(l.at("container"), l.Container)
	l.Regexp = b.wantRegexp(&l.place, "matching", l.Matching)
}

func (b *builder) completeRanking(r *Ranking) {
	if b.completeSelection(&r.Selection); r.Of != (Ref{Kind: KindPod}) && r.Of != (Ref{Kind: KindNode}) {
		b.add(r.at("of"), "top takes \"of: pods\" or \"of: nodes\"")
	}
	b.wantText(&r.place, "by", string(r.By))
	b.wantCount(&r.place, "first", &r.First, 1, 1, maxFirst)
}
