// Package author helps to write a mission before any cluster runs: it makes one to start from, and finds faults.
package author

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubedrome/kubedrome/internal/bash"
	"github.com/kubedrome/kubedrome/internal/chartrepo"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/vet"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Load returns the missions that load, and every fault of all that were found.
func Load(ctx context.Context, found mission.Found) (catalog mission.Catalog, _ mission.Faults) {
	catalog.Add(found)
	faults := slices.Clone(catalog.Faults)
	for _, source := range found.Sources {
		faults = append(faults, Lint(ctx, source)...)
	}
	return catalog, faults.Sorted()
}

// Lint returns every fault of a mission: what keeps it from loading, and what would show only on a cluster or to a learner.
func Lint(ctx context.Context, source *mission.Source) (all mission.Faults) {
	for m, faults := range source.Draws() {
		if m != nil {
			// With a file unread, anything might have been told.
			if len(faults) == 0 || !slices.ContainsFunc(faults, func(f mission.Fault) bool { return hidesText(m, f) }) {
				faults = append(faults, m.Untold()...)
			}
			faults = slices.Concat(faults, lintManifests(ctx, m), lintActions(m), lintAnswers(m))
		}
		// Other draws have the same faults in other words.
		all = append(all, slices.DeleteFunc(faults, func(f mission.Fault) bool {
			return slices.ContainsFunc(all, func(g mission.Fault) bool { return f.File == g.File && f.Line == g.Line && f.Column == g.Column })
		})...)
	}
	return all.Sorted()
}

func hidesText(m *mission.Mission, fault mission.Fault) bool {
	return fault.File != m.Fault("").File || strings.HasPrefix(fault.Message, "no file") || strings.HasPrefix(fault.Message, "no variable")
}

// builtInNamespaces are in every cluster. An object in any but default may be there already.
var builtInNamespaces = []string{"", "default", "kube-system", "kube-public", "kube-node-lease"}

func lintManifests(ctx context.Context, m *mission.Mission) (faults mission.Faults) {
	made := map[string]bool{}
	// What a script, a file with a fault or the learner makes is not known.
	complete := true
	for i, action := range m.Actions() {
		complete = complete && i < len(m.Setup) && action.Run == nil && action.Shell == "" && !action.Faulty
		for _, object := range action.Objects {
			name, namespace := object.GetKind()+" "+object.GetName(), object.GetNamespace()
			if complete && !slices.Contains(builtInNamespaces, namespace) && !made["Namespace "+namespace] {
				faults = append(faults, object.FaultAt("metadata.namespace", fmt.Sprintf("set-up has not made the namespace %s; put a Namespace before this", namespace)))
				made["Namespace "+namespace] = true
			}
			// A later mention is merged into the object, and so need not be whole.
			if key := strings.TrimSpace(name + " " + namespace); !made[key] && namespace != "kube-system" {
				made[key] = true
				for _, invalid := range vet.Create(ctx, object.Unstructured) {
					if invalid.Type != field.ErrorTypeRequired || complete {
						faults = append(faults, object.FaultAt(invalid.Field, fmt.Sprintf("%s: %s; see \"kubectl explain\"", name, brief(invalid))))
					}
				}
			}
		}
	}
	return faults
}

// brief leaves out a bad value that is a whole structure.
func brief(invalid *field.Error) string {
	if _, isText := invalid.BadValue.(string); !isText && invalid.Detail != "" {
		return invalid.Field + ": " + invalid.Detail
	}
	return invalid.Error()
}

const notBash = "the script is not valid bash, at its own %v"

func lintActions(m *mission.Mission) (faults mission.Faults) {
	for _, action := range m.Actions() {
		if err := bash.Check(action.Shell); err != nil {
			faults = append(faults, m.FaultInAction(action, fmt.Sprintf(notBash, err)))
		} else if action.Charts != nil {
			if _, err := chartrepo.Load(action.Charts); err != nil {
				faults = append(faults, m.FaultInAction(action, err.Error()))
			}
		}
	}
	return faults
}

func lintAnswers(m *mission.Mission) (faults mission.Faults) {
	for _, answer := range m.Answers {
		if err := bash.Check(answer.Run); err != nil {
			faults = append(faults, m.FaultIn(answer, fmt.Sprintf(notBash, err)))
		}
	}
	return faults
}
