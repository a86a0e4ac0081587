package mission

import (
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Condition is something that is true of a cluster or not. Exactly one field is set.
type Condition struct {
	place
	All       []Condition `yaml:"all"`
	Tainted   *Tainted    `yaml:"tainted"`
	Placement *Placement  `yaml:"placement"`
	Running   *Running    `yaml:"running"`
	Pending   *Target     `yaml:"pending"`
	Scheduled *Target     `yaml:"scheduled"`
	Unchanged *Unchanged  `yaml:"unchanged"`
	Evicted   *Evicted    `yaml:"evicted"`
	Survived  *Survived   `yaml:"survived"`
	Ready     *Target     `yaml:"ready"`
	NotReady  *Target     `yaml:"notReady"`
	Selects   *Selects    `yaml:"selects"`
	Succeeds  *Succeeds   `yaml:"succeeds"`
}

// Target names the object that a condition is about.
type Target struct {
	place
	Of        Ref    `yaml:"of"`
	Namespace string `yaml:"namespace"`
}

// Tainted holds while the node has the taint.
type Tainted struct {
	place
	Node  string `yaml:"node"`
	Taint Taint  `yaml:"taint"`
}

// Placement is about where a new pod of the target could be scheduled.
type Placement struct {
	Target
	Only   []string `yaml:"only"`
	Can    []string `yaml:"can"`
	Cannot []string `yaml:"cannot"`
}

// Running holds when the target is rolled out and Ready, with its pods where they should be.
type Running struct {
	Target
	OnlyOn []string `yaml:"onlyOn"`
	OnEach []string `yaml:"onEach"`
	NotOn  []string `yaml:"notOn"`
	Image  string   `yaml:"image"`
}

// Unchanged holds while the fields are as they were when set-up ended.
type Unchanged struct {
	Target
	Except []string `yaml:"except"`
	Fields []string `yaml:"fields"`
}

// Evicted holds once the taint has removed the target's pods from the node, on time.
type Evicted struct {
	Target
	Node         string `yaml:"node"`
	Taint        Taint  `yaml:"taint"`
	AfterSeconds int    `yaml:"afterSeconds"`
}

// Survived holds while a pod that was on the node when the taint came may stay for good.
type Survived struct {
	Target
	Node  string `yaml:"node"`
	Taint Taint  `yaml:"taint"`
}

// Selects holds when the Service's selector takes the target's pods, and no others.
type Selects struct {
	Target
	Service string `yaml:"service"`
}

// Script runs on a node with bash, or in one of a workload's pods with sh.
type Script struct {
	Target
	Container string `yaml:"container"`
	Text      string `yaml:"script"`
}

// Succeeds holds when the script exits with 0.
type Succeeds struct {
	Script
	// WithinSeconds is how long a right answer may take to show.
	WithinSeconds int `yaml:"withinSeconds"`
}

// Kind is a kind of object that conditions can name.
type Kind string

// The kinds in a Ref.
const (
	KindPod        Kind = "pod"
	KindDeployment Kind = "deployment"
	KindDaemonSet  Kind = "daemonset"
	KindNode       Kind = "node"
)

// Ref is an object as kubectl names it: "deployment/web". "nodes" is every node, and has no Name.
type Ref struct {
	Kind Kind
	Name string
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Ref) UnmarshalText(text []byte) error {
	if string(text) == "nodes" {
		*r = Ref{Kind: KindNode}
		return nil
	}
	kind, name, _ := strings.Cut(string(text), "/")
	*r = Ref{Kind: Kind(strings.ToLower(kind)), Name: name}
	if _, known := kinds[r.Kind]; !known || len(validation.IsDNS1123Subdomain(name)) > 0 {
		return fmt.Errorf("%q is not deployment/NAME, daemonset/NAME, pod/NAME, node/NAME or nodes", text)
	}
	return nil
}

// Taint is a taint as kubectl spells it: "key=value:Effect" or "key:Effect".
type Taint corev1.Taint

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Taint) UnmarshalText(text []byte) error {
	pair, effect, _ := strings.Cut(string(text), ":")
	key, value, _ := strings.Cut(pair, "=")
	*t = Taint{Key: key, Value: value, Effect: corev1.TaintEffect(effect)}
	switch t.Effect {
	case corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute:
		if err := validLabel(key, value); err != nil {
			return fmt.Errorf("taint %q: %w", text, err)
		}
		return nil
	default:
		return fmt.Errorf("taint %q must end in :NoSchedule, :PreferNoSchedule or :NoExecute", text)
	}
}

func (t Taint) String() string { return (*corev1.Taint)(&t).ToString() }

// Is reports whether other has this key, value and effect.
func (t Taint) Is(other corev1.Taint) bool {
	return t.Key == other.Key && t.Value == other.Value && t.Effect == other.Effect
}

func validLabel(key, value string) error {
	if faults := append(validation.IsQualifiedName(key), validation.IsValidLabelValue(value)...); len(faults) > 0 {
		return errors.New(faults[0])
	}
	return nil
}
