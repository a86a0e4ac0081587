package grader

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// An unmet check is a finding. Only a failure to look is an error.
var (
	errUnreachable = errors.New("the cluster does not answer")
	errGap         = errors.New("part of the cluster's history was lost; reset the cluster to be graded")
	errNotLogged   = errors.New("the cluster's history does not explain its state; if this lasts, reset the cluster")
)

// evidence is what one grade sees.
type evidence struct {
	client        kubernetes.Interface
	now, baseline *Snapshot
	log           *history.History
	cluster       cluster.Cluster
	probed        map[*mission.Succeeds]probed
	rehearsals    map[types.UID]rehearsal
}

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

func observe(ctx context.Context, seen *evidence, c mission.Condition) (finding, error) {
	about := func(target mission.Target, judge func(*workload) (finding, error)) (finding, error) {
		if w, ok := seen.now.workload(target); ok {
			return judge(w)
		}
		return missing(target), nil
	}
	switch {
	case c.Tainted != nil:
		return seen.tainted(c.Tainted.Node, c.Tainted.Taint), nil
	case c.Placement != nil:
		return about(c.Placement.Target, func(w *workload) (finding, error) { return seen.placement(ctx, w, c.Placement) })
	case c.Running != nil:
		return about(c.Running.Target, func(w *workload) (finding, error) { return seen.running(ctx, w, c.Running) })
	case c.Pending != nil:
		return about(*c.Pending, func(w *workload) (finding, error) { return pending(w), nil })
	case c.Scheduled != nil:
		return about(*c.Scheduled, func(w *workload) (finding, error) { return seen.scheduled(ctx, w) })
	case c.Unchanged != nil:
		return seen.unchanged(c.Unchanged)
	case c.Evicted != nil:
		return seen.evicted(c.Evicted)
	case c.Survived != nil:
		return seen.survived(c.Survived)
	case c.Ready != nil:
		return seen.nodeReadiness(c.Ready.Of.Name, true), nil
	case c.NotReady != nil:
		return seen.nodeReadiness(c.NotReady.Of.Name, false), nil
	case c.Selects != nil:
		return about(c.Selects.Target, func(w *workload) (finding, error) { return seen.selects(ctx, w, c.Selects.Service) })
	case c.Succeeds != nil:
		return seen.succeeds(ctx, c.Succeeds)
	}
	findings := make([]finding, len(c.All))
	for i, part := range c.All {
		var err error
		if findings[i], err = observe(ctx, seen, part); err != nil {
			return finding{}, err
		}
	}
	return combine(findings...), nil
}

func missing(target mission.Target) finding {
	if target.Of.Kind == mission.KindNode {
		return unmet("The node %s is gone.", target.Of.Name)
	}
	return unmet("There is no %s %s in the namespace %s.", target.Of.Kind, target.Of.Name, target.Namespace)
}

func missingNode(name string) finding {
	return missing(mission.Target{Of: mission.Ref{Kind: mission.KindNode, Name: name}})
}

// and joins words as a sentence does.
func and(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
