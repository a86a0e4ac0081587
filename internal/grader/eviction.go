package grader

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
)

// How far a measured stay may be from the wanted one.
const early, late = time.Second, 3 * time.Second

const irreversible = " Reset the cluster to try again."

// episode is the history of one taint on one node, and of a workload's pods there.
type episode struct {
	w      *workload
	node   string
	taint  mission.Taint
	states history.Node
	spells []history.Spell
	lives  []*history.Life
	now    time.Time
}

// episode returns nil if there is no workload to tell of.
func (e *evidence) episode(target mission.Target, node string, taint mission.Taint) (*episode, error) {
	w, ok := e.original(target)
	if !ok {
		return nil, nil
	}
	lives, err := e.lives(w, node)
	if err != nil {
		return nil, err
	}
	ep := &episode{w: w, node: node, taint: taint, states: e.log.Node(node), lives: lives, now: time.Now()}
	ep.spells = ep.states.Spells(taint.Is)
	if _, on := ep.spellAt(ep.now); e.tainted(node, taint).met && !on {
		return nil, errNotLogged
	}
	return ep, nil
}

func (ep *episode) spellAt(t time.Time) (history.Spell, bool) {
	i := slices.IndexFunc(ep.spells, func(s history.Spell) bool { return s.Contains(t) })
	if i < 0 {
		return history.Spell{}, false
	}
	return ep.spells[i], true
}

// end is when the pod left, or now.
func (ep *episode) end(life *history.Life) time.Time {
	if life.Removed != nil {
		return life.Removed.At
	}
	return ep.now
}

func (ep *episode) stayAt(life *history.Life, t time.Time) time.Duration {
	return placement.Stay(life.At(t).Spec.Tolerations, ep.states.TaintsAt(t))
}

// terms says what the taints meant for the pod at that time.
func (ep *episode) terms(life *history.Life, t time.Time) string {
	tolerations := life.At(t).Spec.Tolerations
	if taint, ousted := placement.Ousting(tolerations, ep.states.TaintsAt(t)); ousted {
		return fmt.Sprintf("%s was not tolerated, as %s", taint.ToString(), placement.NearestMiss(tolerations, taint))
	}
	if stay := ep.stayAt(life, t); stay != placement.Forever {
		return "its tolerationSeconds came to " + fmt.Sprint(int64(stay/time.Second))
	}
	return "the first toleration that matches has no time limit"
}

func (ep *episode) lookalike(life *history.Life, t time.Time) bool {
	return ep.w.target.Of.Kind == mission.KindPod && !runsAll(life.At(t).Spec.Containers, ep.w.template.Spec.Containers)
}

func byHand(act *history.Act) bool { return !strings.HasPrefix(act.By, "system:") }

func (e *evidence) evicted(want *mission.Evicted) (finding, error) {
	ep, err := e.episode(want.Target, want.Node, want.Taint)
	if ep == nil {
		return missing(want.Target), err
	}
	if len(ep.spells) == 0 {
		return unmet("%s has not had the taint %s, so %s has not been evicted by it.", ep.node, ep.taint, ep.w.name), nil
	}
	var findings []finding
	for _, life := range ep.lives {
		spell, underTaint := ep.spellAt(ep.end(life))
		switch {
		case !underTaint && life.Removed == nil:
			findings = append(findings, unmet("%s is still on %s: the taint was removed before it was evicted.", ep.w.name, ep.node))
		case !underTaint:
		case life.Placed.At.Before(spell.From):
			findings = append(findings, ep.departure(life, spell, time.Duration(want.AfterSeconds)*time.Second))
		case ep.w.target.Of.Kind == mission.KindPod:
			findings = append(findings, unmet("%s was put on %s after the taint arrived."+irreversible, ep.w.name, ep.node))
		}
	}
	if len(findings) > 0 {
		return combine(findings...), nil
	}

	// Nothing was there to evict. That is fine if a rollout happened to move it, and it was to go at once anyway.
	var last *history.Act
	for _, life := range ep.lives {
		if life.Placed.At.Before(ep.spells[0].From) && (last == nil || ep.end(life).After(last.At)) {
			last = life.Removed
		}
	}
	switch {
	case last != nil && byHand(last):
		return unmet("%s was deleted or drained from %s by hand, before the taint could evict it."+irreversible, ep.w.name, ep.node), nil
	case ep.w.target.Of.Kind == mission.KindPod || want.AfterSeconds > 0:
		return unmet("%s was not on %s when the taint arrived."+irreversible, ep.w.name, ep.node), nil
	default:
		return met("%s had left %s before the taint arrived.", ep.w.name, ep.node), nil
	}
}

// departure judges a pod that was on the node when the taint arrived.
func (ep *episode) departure(life *history.Life, spell history.Spell, want time.Duration) finding {
	name, end := ep.w.name, ep.end(life)
	stayed := end.Sub(spell.From)
	if ep.lookalike(life, end) {
		return unmet("The %s on %s did not run the original's image and command."+irreversible, name, ep.node)
	}

	// A clock cannot tell 20 s from 21, and a busy or restarted controller is
	// late through no fault of the learner's. So the tolerations count too.
	stays := []time.Duration{ep.stayAt(life, spell.From)}
	for _, t := range slices.Concat(life.Changes(), ep.states.Changes()) {
		if want > 0 && t.After(spell.From) && t.Before(end) {
			stays = append(stays, ep.stayAt(life, t))
		}
	}
	always := !slices.ContainsFunc(stays, func(stay time.Duration) bool { return stay != want })
	inTime := always || slices.Contains(stays, want) && stayed <= want+late

	switch {
	case life.Removed == nil && inTime:
		return settling("The taint has arrived, and %s is due to be evicted %s.", name, after(want))
	case life.Removed == nil && slices.Contains(stays, want):
		return unmet("%s has outstayed its time: its tolerations were not right when the countdown began."+irreversible, name)
	case life.Removed == nil:
		return unmet("%s should be evicted %s, but %s.", name, after(want), ep.terms(life, end))
	case want > 0 && life.Removed.By != history.TaintEvictor:
		return unmet("%s was deleted or drained, not evicted by the taint."+irreversible, name)
	case inTime && stayed >= want-early:
		return met("The taint evicted %s from %s %s.", name, ep.node, after(want))
	}
	cause := spell.From
	if stays[0] == want {
		cause = end
	}
	return unmet("%s left %s %s, not %s: %s."+irreversible, name, ep.node, after(stayed.Round(time.Second)), after(want), ep.terms(life, cause))
}

func (e *evidence) survived(want *mission.Survived) (finding, error) {
	ep, err := e.episode(want.Target, want.Node, want.Taint)
	if ep == nil {
		return missing(want.Target), err
	}
	name := ep.w.name
	for _, life := range ep.lives {
		if _, underTaint := ep.spellAt(ep.end(life)); life.Removed == nil || !underTaint {
			continue
		} else if life.Removed.By == history.TaintEvictor {
			return unmet("%s was evicted from %s: %s."+irreversible, name, ep.node, ep.terms(life, life.Removed.At)), nil
		}
		return unmet("%s was deleted while %s had the taint."+irreversible, name, ep.node), nil
	}
	pod, ok := named(e.now.Pods, want.Namespace, name)
	if !ok {
		return missing(want.Target), nil
	}
	spell, on := ep.spellAt(ep.now)
	i := slices.IndexFunc(ep.lives, func(life *history.Life) bool { return life.UID == pod.UID })
	switch {
	case !on:
		return unmet("%s does not have the taint %s, so %s has nothing to outlast yet.", ep.node, ep.taint, name), nil
	case pod.Spec.NodeName != ep.node:
		return unmet("%s is not on %s.", name, ep.node), nil
	case i < 0:
		return finding{}, errNotLogged
	case ep.lives[i].Placed.At.After(spell.From):
		return unmet("%s was put on %s after the taint arrived."+irreversible, name, ep.node), nil
	case ep.lookalike(ep.lives[i], ep.now):
		return unmet("This %s does not run the original's image and command.", name), nil
	case ep.stayAt(ep.lives[i], ep.now) != placement.Forever:
		return unmet("%s will not stay for good: %s.", name, ep.terms(ep.lives[i], ep.now)), nil
	case !e.now.ready(pod):
		return settling("%s is not Ready.", name), nil
	default:
		return met("%s has stayed on %s, and tolerates the taint with no time limit.", name, ep.node), nil
	}
}

// Countdown returns the longest that a NoExecute taint now lets any pod stay, of those that it will evict within limit.
func (g *Grader) Countdown(ctx context.Context, limit time.Duration) (longest time.Duration, err error) {
	now, _, err := g.look(ctx, nil)
	if err != nil {
		return 0, err
	}
	for _, pod := range filter(now.Pods, live) {
		if node, ok := named(now.Nodes, "", pod.Spec.NodeName); ok {
			taints := node.Spec.Taints
			// A silent node's NoExecute taint follows within seconds.
			if !cluster.NodeReady(node) {
				taints = append(slices.Clip(taints), corev1.Taint{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute})
			}
			if stay := placement.Stay(pod.Spec.Tolerations, taints); stay <= limit && pod.Namespace != metav1.NamespaceSystem {
				longest = max(longest, stay)
			}
		}
	}
	return longest, nil
}
