package grader

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

func (e *evidence) unchanged(want *mission.Unchanged) (finding, error) {
	if want.Of.Kind == mission.KindNode {
		return e.nodesUnchanged(want)
	}
	// An object may be deleted and made again.
	was, now := e.baseline.objects(want.Target), e.now.objects(want.Target)
	if len(was) == 0 {
		return finding{}, notSetUp(want.Target)
	} else if len(now) == 0 {
		return missing(want.Target), nil
	}
	faults, err := differences(was[0], now[0], want.Fields)
	if len(faults) > 0 || err != nil {
		return combine(faults...), err
	}
	return met("%s is as it began.", want.Of.Name), nil
}

func (e *evidence) nodesUnchanged(want *mission.Unchanged) (finding, error) {
	covers := func(node *corev1.Node) bool { return want.Of.Name == "" || want.Of.Name == node.Name }
	var faults []finding
	for _, node := range filter(e.now.Nodes, covers) {
		if _, ok := named(e.baseline.Nodes, "", node.Name); !ok {
			faults = append(faults, unmet("The node %s was added.", node.Name))
		}
	}
	for _, was := range filter(e.baseline.Nodes, covers) {
		switch now, ok := named(e.now.Nodes, "", was.Name); {
		case slices.Contains(want.Except, was.Name):
		case !ok:
			faults = append(faults, missingNode(was.Name))
		case now.UID != was.UID:
			faults = append(faults, unmet("The node %s was deleted and made again.", was.Name))
		default:
			changes, err := differences(withOwnTaints(was), withOwnTaints(now), want.Fields)
			if err != nil {
				return finding{}, err
			}
			faults = append(faults, changes...)
		}
	}
	switch {
	case len(faults) > 0:
		return combine(faults...), nil
	case want.Of.Name != "":
		return met("%s is as it began.", want.Of.Name), nil
	default:
		return met("The nodes are as they began."), nil
	}
}

// withOwnTaints drops what the node controller writes, which is no one's change.
func withOwnTaints(node *corev1.Node) *corev1.Node {
	node = node.DeepCopy()
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, placement.MirrorsCondition)
	return node
}

func differences(was, now metav1.Object, fields []string) (faults []finding, err error) {
	// The usual case, and far quicker to tell.
	if reflect.DeepEqual(was, now) {
		return nil, nil
	}
	wasAt, wasErr := valuesOf(was)
	nowAt, nowErr := valuesOf(now)
	if err := errors.Join(wasErr, nowErr); err != nil {
		return nil, err
	}
	for _, field := range fields {
		before, current := wasAt(field), nowAt(field)
		lost, gained := subtract(before, current), subtract(current, before)
		name, noun := now.GetName(), field[strings.LastIndex(field, ".")+1:]
		switch {
		case len(lost)+len(gained) == 0:
		case field == "spec.unschedulable" && len(gained) > 0:
			faults = append(faults, unmet("%s is cordoned.", name))
		case len(gained) == 0:
			faults = append(faults, unmet("%s has lost %s from its %s.", name, prose.And(lost), noun))
		case len(lost) == 0:
			faults = append(faults, unmet("%s has gained %s in its %s.", name, prose.And(gained), noun))
		default:
			faults = append(faults, unmet("%s's %s changed from %s to %s.", name, noun, prose.And(lost), prose.And(gained)))
		}
	}
	return faults, nil
}

func subtract(from, these []string) []string {
	left := slices.Clone(from)
	for _, value := range these {
		if i := slices.Index(left, value); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	slices.Sort(left)
	return left
}

// valuesOf returns what spells out the object's fields, for comparing without regard to order.
func valuesOf(object metav1.Object) (func(field string) []string, error) {
	tree, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	return func(field string) []string {
		if node, ok := object.(*corev1.Node); ok && field == "spec.taints" {
			return spell(node.Spec.Taints)
		}
		return walk(tree, strings.Split(field, "."))
	}, err
}

// walk follows a path through decoded JSON, and through every item of a list on the way.
func walk(value any, path []string) (found []string) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		if len(path) > 0 {
			return walk(value[path[0]], path[1:])
		}
		for key, item := range value {
			found = append(found, key+"="+text(item))
		}
	case []any:
		for _, item := range value {
			if _, isObject := item.(map[string]any); !isObject {
				return []string{text(value)} // In a command, order matters.
			} else if len(path) == 0 {
				found = append(found, text(item))
			} else {
				found = append(found, walk(item, path)...)
			}
		}
	default:
		found = []string{text(value)}
	}
	return found
}

func text(value any) string {
	if s, ok := value.(string); ok {
		return s
	}
	encoded, _ := json.Marshal(value) // It came from JSON.
	return string(encoded)
}
