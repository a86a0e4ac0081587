package scene

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/history"
)

// Happening is one thing that the cluster did, or that was done to it.
type Happening struct {
	At    time.Time
	Words string
}

// together is how close in time pods must fare alike to be told of as one. A pod that waits as long has found no node.
const together = 3 * time.Second

// Happenings returns, in order, what has become of nodes and pods since that time. With an error, it has what could be read.
func (s *Scene) Happenings(ctx context.Context, since time.Time) ([]Happening, error) {
	_, err := s.catchUp(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []Happening
	for _, name := range s.log.NodeNames() {
		all = append(all, nodeHappenings(name, s.log.Node(name))...)
	}
	var turns []podTurn
	for _, namespace := range s.log.Namespaces() {
		for _, life := range s.log.Lives(namespace) {
			turns = append(turns, podTurns(namespace, life)...)
		}
	}
	all = append(all, grouped(slices.DeleteFunc(turns, func(t podTurn) bool { return t.at.Before(since) }))...)
	all = slices.DeleteFunc(all, func(h Happening) bool { return h.At.Before(since) })
	slices.SortStableFunc(all, func(a, b Happening) int { return a.At.Compare(b.At) })
	return all, err
}

func nodeHappenings(name string, node history.Node) (all []Happening) {
	for _, at := range node.Deleted {
		all = append(all, Happening{at, name + " was deleted"})
	}
	states := node.States
	for i, now := range states {
		tell := func(words string) { all = append(all, Happening{now.At, name + " " + words}) }
		if i == 0 {
			tell("joined the cluster")
			continue
		}
		was := states[i-1]
		if now.Cordoned != was.Cordoned {
			tell(map[bool]string{true: "was cordoned", false: "was uncordoned"}[now.Cordoned])
		}
		before, after := marks(was), marks(now)
		for _, mark := range before {
			if !slices.Contains(after, mark) {
				tell("lost the " + mark)
			}
		}
		for _, mark := range after {
			if !slices.Contains(before, mark) {
				tell("got the " + mark)
			}
		}
	}
	return all
}

// marks leaves out the taint that only mirrors a cordon.
func marks(state history.NodeState) (marks []string) {
	for _, taint := range state.Taints {
		if taint.Key != corev1.TaintNodeUnschedulable {
			marks = append(marks, "taint "+taint.ToString())
		}
	}
	for _, key := range slices.Sorted(maps.Keys(state.Labels)) {
		marks = append(marks, "label "+key+"="+state.Labels[key])
	}
	return marks
}

// podTurn is one pod's happening. The words follow "was" or "were".
type podTurn struct {
	at       time.Time
	name     string
	workload Subject
	words    string
}

func podTurns(namespace string, life *history.Life) (turns []podTurn) {
	workload := workloadOf(namespace, life.At(time.Time{}))
	tell := func(at time.Time, words string) { turns = append(turns, podTurn{at, life.Name, workload, words}) }
	made, waitedUntil := life.Changes()[0], time.Now()
	if life.Removed != nil {
		waitedUntil = life.Removed.At
		tell(life.Removed.At, removal(life))
	}
	if life.Placed != nil {
		waitedUntil = life.Placed.At
		if life.Placed.By == history.Scheduler {
			tell(life.Placed.At, "scheduled on "+life.Node)
		} else {
			tell(life.Placed.At, "put on "+life.Node+" without the scheduler")
		}
	}
	if waitedUntil.Sub(made) > together {
		tell(made, "created, and left Pending")
	}
	return turns
}

func removal(life *history.Life) string {
	from := ""
	if life.Node != "" {
		from = " from " + life.Node
	}
	switch by := life.Removed.By; {
	case life.Removed.Eviction:
		return "evicted" + from + " by a drain"
	case by == history.TaintEvictor:
		return "evicted" + from + " by a taint"
	case by == history.Scheduler:
		return "preempted" + from
	case strings.HasPrefix(by, "system:"):
		return "removed" + from + " by a controller"
	default:
		return "deleted" + from
	}
}

func grouped(turns []podTurn) (all []Happening) {
	type kind struct {
		workload Subject
		words    string
	}
	type group struct{ index, size int }
	open := map[kind]group{}
	slices.SortStableFunc(turns, func(a, b podTurn) int { return a.at.Compare(b.at) })
	for _, turn := range turns {
		k := kind{turn.workload, turn.words}
		g, ok := open[k]
		if ok && turn.at.Sub(all[g.index].At) <= together {
			g.size++
			all[g.index].Words = fmt.Sprintf("%d %s pods were %s", g.size, turn.workload.Name, turn.words)
		} else {
			g = group{len(all), 1}
			all = append(all, Happening{turn.at, turn.name + " was " + turn.words})
		}
		open[k] = g
	}
	return all
}
