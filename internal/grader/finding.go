package grader

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// finding is what one condition saw.
type finding struct {
	met      bool
	observed string
	// settling marks an unmet finding that the cluster may mend by itself, soon.
	settling bool
	patience time.Duration
}

func met(format string, args ...any) finding {
	return finding{met: true, observed: fmt.Sprintf(format, args...)}
}

func unmet(format string, args ...any) finding {
	return finding{observed: fmt.Sprintf(format, args...)}
}

func settling(format string, args ...any) finding {
	return finding{observed: fmt.Sprintf(format, args...), settling: true}
}

// combine is met if all are, and otherwise tells only of those that are not.
func combine(findings ...finding) finding {
	whole := finding{met: !slices.ContainsFunc(findings, func(f finding) bool { return !f.met })}
	whole.settling = !whole.met
	var sentences []string
	advice := ""
	for _, f := range findings {
		if f.met == whole.met {
			whole.settling = whole.settling && f.settling
			whole.patience = max(whole.patience, f.patience)
			sentence, final := strings.CutSuffix(f.observed, irreversible)
			if final {
				advice = irreversible
			}
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	const most = 4
	if more := len(sentences) - most; more > 0 {
		sentences = append(sentences[:most], fmt.Sprintf("And %d more.", more))
	}
	whole.observed = strings.Join(sentences, " ") + advice
	return whole
}

// unless is the finding, unless there are faults to tell of.
func (f finding) unless(faults []finding) finding {
	if faults = filter(faults, func(f finding) bool { return !f.met }); len(faults) > 0 {
		return combine(faults...)
	}
	return f
}

// either is met if one is, and otherwise tells of each way.
func either(findings []finding) (whole finding) {
	var ways []string
	for _, f := range findings {
		if f.met {
			return f
		}
		whole.settling, whole.patience = whole.settling || f.settling, max(whole.patience, f.patience)
		if way := strings.TrimSuffix(f.observed, irreversible); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	whole.observed = strings.Join(ways, " Or: ")
	return whole
}

func missing(target mission.Target) finding {
	if target.Of.Kind == mission.KindNode {
		return unmet("The node %s is gone.", target.Of.Name)
	}
	return unmet("There is no %s.", describe(&mission.Selection{Target: target}))
}

func missingNode(name string) finding {
	return missing(mission.Target{Of: mission.Ref{Kind: mission.KindNode, Name: name}})
}
