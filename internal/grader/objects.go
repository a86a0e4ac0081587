package grader

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// objects returns those that the target names, and that are not being deleted.
func (s *Snapshot) objects(target mission.Target) []metav1.Object {
	return filter(s.ofKind(target.Of.Kind), func(o metav1.Object) bool {
		inNamespace := slices.Contains([]string{"", target.Namespace}, o.GetNamespace()) || target.Namespace == mission.AllNamespaces
		return inNamespace && slices.Contains([]string{"", o.GetName()}, target.Of.Name) && o.GetDeletionTimestamp() == nil
	})
}

// tested is one object of a selection, and how it fared.
type tested struct {
	metav1.Object
	tree, old match.Object
	// clauses follow its name to say why it does not match. There are none if it does.
	clauses []string
}

func (e *evidence) test(ctx context.Context, s *mission.Selection, wanted string) (all []tested, err error) {
	for _, object := range e.now.objects(s.Target) {
		if !s.Labels.Matches(labels.Set(object.GetLabels())) {
			continue
		}
		t := tested{Object: object}
		if t.tree, err = runtime.DefaultUnstructuredConverter.ToUnstructured(object); err != nil {
			return nil, err
		}
		if s.Expression != nil {
			if t.old, err = e.oldTree(s.Of.Kind, object); err != nil {
				return nil, err
			}
		}
		if t.clauses, err = shortfalls(ctx, s.Test, wanted, t.tree, t.old); err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

// shortfalls follow an object's name, to say why it does not pass. An expression that fails is among them, beside the error.
func shortfalls(ctx context.Context, test mission.Test, wanted string, tree, old match.Object) (clauses []string, err error) {
	clauses = mismatches(test.Manifest, tree)
	if test.Expression != nil {
		var holds bool
		if holds, err = test.Expression.Holds(ctx, tree, old); !holds {
			clauses = append(clauses, fmt.Sprintf("has %s; it needs %s",
				cmp.Or(test.Expression.Found(tree), "other values"), cmp.Or(wanted, test.Expression.Source)))
		}
	}
	return clauses, err
}

// mismatches are the shortfalls against a partial manifest, which may be nil.
func mismatches(want *mission.Fragment, tree match.Object) (clauses []string) {
	if want != nil {
		for _, difference := range want.Tree.Compare(tree) {
			clauses = append(clauses, difference.Clause())
		}
	}
	return clauses
}

// faultsOf makes a sentence of each clause.
func faultsOf(subject string, clauses []string) (faults []finding) {
	for _, clause := range clauses {
		faults = append(faults, unmet("%s %s.", subject, clause))
	}
	return faults
}

// oldTree is nil for an object that set-up did not leave.
func (e *evidence) oldTree(kind mission.Kind, object metav1.Object) (match.Object, error) {
	if e.baseline != nil {
		if old, ok := named(e.baseline.ofKind(kind), object.GetNamespace(), object.GetName()); ok {
			return runtime.DefaultUnstructuredConverter.ToUnstructured(old)
		}
	}
	return nil, nil
}

func (e *evidence) matches(ctx context.Context, want *mission.Matches) (finding, error) {
	all, err := e.test(ctx, &want.Selection, want.Wanted)
	if err != nil {
		return finding{}, err
	}
	matching := filter(all, func(t tested) bool { return len(t.clauses) == 0 })
	var faults []finding
	switch {
	case want.Which == mission.None:
		for _, t := range matching {
			faults = append(faults, unmet("%s.", unwanted(t, want)))
		}
		if len(faults) == 0 {
			return met("There is no %s%s.", describe(&want.Selection), qualifier(want.Test, want.Wanted)), nil
		}
	case len(all) == 0:
		return unmet("There is no %s.", describe(&want.Selection)), nil
	case len(matching) == len(all) || want.Which == mission.Some && len(matching) > 0:
		if len(matching) == 1 {
			return met("The %s %s is as wanted.", want.Of.Kind, matching[0].GetName()), nil
		}
		return met("%d %s are as wanted.", len(matching), want.Of.Kind.Plural()), nil
	case want.Which == mission.Some:
		all = []tested{slices.MinFunc(all, func(a, b tested) int { return cmp.Compare(len(a.clauses), len(b.clauses)) })}
		fallthrough
	default:
		for _, t := range all {
			faults = append(faults, faultsOf(t.GetName(), t.clauses)...)
		}
	}
	found := combine(faults...)
	if slices.ContainsFunc(all, tested.awaitsBinding) {
		found.patience = bindingPatience
	}
	return found, nil
}

// awaitsBinding is true of a claim that does not match, and that the volume controller may yet bind.
func (t tested) awaitsBinding() bool {
	phase, _, _ := unstructured.NestedString(t.tree, "status", "phase")
	return t.tree["kind"] == "PersistentVolumeClaim" && len(t.clauses) > 0 && phase == string(corev1.ClaimPending)
}

// unwanted tells of an object that matches where none should.
func unwanted(t tested, want *mission.Matches) string {
	switch {
	case want.Expression != nil:
		return fmt.Sprintf("%s has %s; no %s may have %s", t.GetName(), cmp.Or(want.Expression.Found(t.tree), "it"),
			want.Of.Kind, cmp.Or(want.Wanted, want.Expression.Source))
	case want.Manifest != nil:
		return fmt.Sprintf("%s has %s, and should not", t.GetName(), want.Manifest.Tree)
	default:
		return fmt.Sprintf("The %s %s is there, and should not be", want.Of.Kind, t.GetName())
	}
}

func qualifier(test mission.Test, wanted string) string {
	switch {
	case test.Expression != nil:
		return " with " + cmp.Or(wanted, test.Expression.Source)
	case test.Manifest != nil:
		return " with " + test.Manifest.Tree.String()
	default:
		return ""
	}
}

// describe follows "There is no".
func describe(s *mission.Selection) string {
	words := string(s.Of.Kind)
	if s.Of.Name != "" {
		words += " " + s.Of.Name
	} else if s.Selector != "" {
		words += " labelled " + s.Selector
	}
	if s.Namespace != "" && s.Namespace != mission.AllNamespaces {
		words += " in the namespace " + s.Namespace
	}
	return words
}
