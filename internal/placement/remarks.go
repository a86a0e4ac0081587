package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// Bearing is what a rule means for one node. The greater weighs more.
type Bearing int

// Only Blocks closes a node.
const (
	Passes Bearing = iota
	Favours
	Discourages
	// Limits is a toleration that runs out.
	Limits
	Blocks
)

// Soft reports whether it only changes a score.
func (b Bearing) Soft() bool { return b == Favours || b == Discourages }

// Remark is one thing that a rule says of one node.
type Remark struct {
	Rule    Rule
	Bearing Bearing
	// Words are a clause, as an obstacle's reason is.
	Words string
}

// Account is all that the rules say of one node.
type Account struct {
	Verdict
	Remarks []Remark
}

// Recount is Explain with what is no obstacle too: tolerated taints, time limits and soft preferences.
// It also returns the rules that are in play, in order.
func Recount(ctx context.Context, c Cluster, pod *corev1.Pod) ([]Account, []Rule, error) {
	h, err := newHandle(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	verdicts, err := h.explain(ctx, pod)
	if err != nil {
		return nil, nil, err
	}
	spread, err := h.softSpread(ctx, pod, verdicts)
	if err != nil {
		return nil, nil, err
	}
	inPlay := askedFor(pod)
	accounts := make([]Account, len(verdicts))
	for i, v := range verdicts {
		var remarks []Remark
		for _, obstacle := range v.Obstacles {
			remarks = append(remarks, Remark{obstacle.Rule, Blocks, obstacle.Reason})
		}
		switch pod.Spec.NodeName {
		case "":
			remarks = slices.Concat(remarks, taintRemarks(pod, v.Node), softNodeAffinity(pod, v.Node), h.softPodAffinity(pod, v.Node), spread[v.Node.Name])
		case v.Node.Name:
			remarks = append(remarks, timeLimit(pod, v.Node)...)
		}
		for _, remark := range remarks {
			inPlay[remark.Rule] = true
		}
		accounts[i] = Account{v, remarks}
	}
	return accounts, slices.DeleteFunc(slices.Clone(rules), func(r Rule) bool { return !inPlay[r] }), nil
}

// askedFor has the rules that the pod brings into play, though every node may pass them.
func askedFor(pod *corev1.Pod) map[Rule]bool {
	near, apart := podAffinities(pod)
	return map[Rule]bool{
		Taints:       true,
		Selector:     len(pod.Spec.NodeSelector) > 0,
		NodeAffinity: len(requiredTerms(pod)) > 0,
		PodAffinity:  len(near.RequiredDuringSchedulingIgnoredDuringExecution)+len(apart.RequiredDuringSchedulingIgnoredDuringExecution) > 0,
		Spread:       len(pod.Spec.TopologySpreadConstraints) > 0,
		Resources:    true,
		HostPorts:    len(schedulerutil.GetHostPorts(pod)) > 0,
		Volumes:      HasClaims(pod),
	}
}

func taintRemarks(pod *corev1.Pod, node *corev1.Node) (remarks []Remark) {
	for _, taint := range node.Spec.Taints {
		if Tolerates(pod.Spec.Tolerations, taint) {
			remarks = append(remarks, Remark{Taints, Passes, "it tolerates " + taint.ToString()})
		} else if taint.Effect == corev1.TaintEffectPreferNoSchedule {
			remarks = append(remarks, Remark{Taints, Discourages, Untolerated(node.Name, pod.Spec.Tolerations, taint)})
		}
	}
	return append(remarks, timeLimit(pod, node)...)
}

func timeLimit(pod *corev1.Pod, node *corev1.Node) []Remark {
	stay := Stay(pod.Spec.Tolerations, node.Spec.Taints)
	if _, ousted := Ousting(pod.Spec.Tolerations, node.Spec.Taints); ousted || stay == Forever {
		return nil
	}
	return []Remark{{Taints, Limits, fmt.Sprintf("its tolerationSeconds lets it stay on %s for %s", node.Name, prose.Count(int(stay.Seconds()), "second"))}}
}

func softNodeAffinity(pod *corev1.Pod, node *corev1.Node) (remarks []Remark) {
	for _, term := range preferredTerms(pod) {
		if meets(term.Preference, node) {
			remarks = append(remarks, Remark{NodeAffinity, Favours, fmt.Sprintf("it prefers %s with weight %d, and %s meets that", describeTerm(term.Preference), term.Weight, node.Name)})
		} else {
			remarks = append(remarks, Remark{NodeAffinity, Discourages, fmt.Sprintf("with weight %d it prefers %s", term.Weight, termMiss(term.Preference, node))})
		}
	}
	return remarks
}

func (h *handle) softPodAffinity(pod *corev1.Pod, node *corev1.Node) (remarks []Remark) {
	add := func(terms []corev1.WeightedPodAffinityTerm, wish string, withCompany, without Bearing) {
		for _, weighted := range terms {
			term := weighted.PodAffinityTerm
			bearing, fact := without, domain(node, term.TopologyKey)+" has none"
			if _, ok := node.Labels[term.TopologyKey]; !ok {
				fact = labelOn(node, term.TopologyKey)
			} else if names := h.company(pod, term, node); len(names) > 0 {
				bearing, fact = withCompany, domain(node, term.TopologyKey)+" has "+prose.Some(names)
			}
			remarks = append(remarks, Remark{PodAffinity, bearing, fmt.Sprintf("with weight %d it prefers to be %s %s, and %s", weighted.Weight, wish, chosenBy(term.LabelSelector), fact)})
		}
	}
	near, apart := podAffinities(pod)
	add(near.PreferredDuringSchedulingIgnoredDuringExecution, "near", Favours, Discourages)
	add(apart.PreferredDuringSchedulingIgnoredDuringExecution, "away from", Discourages, Favours)
	return remarks
}

// softSpread returns remarks by node. As in the scheduler, only the open nodes are compared.
func (h *handle) softSpread(ctx context.Context, pod *corev1.Pod, verdicts []Verdict) (map[string][]Remark, error) {
	var open []*corev1.Node
	for _, v := range verdicts {
		if v.Open() {
			open = append(open, v.Node)
		}
	}
	remarks := map[string][]Remark{}
	for _, constraint := range spreadConstraints(pod, corev1.ScheduleAnyway) {
		alone := altered(pod, func(spec *corev1.PodSpec) {
			spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{constraint}
		})
		scores, err := h.score(ctx, alone, open, h.spread)
		if err != nil {
			return nil, err
		}
		levels := slices.Compact(slices.Sorted(maps.Values(scores)))
		for _, node := range open {
			bearing, fact := Discourages, domain(node, constraint.TopologyKey)+" has more of them than another"
			switch _, labelled := node.Labels[constraint.TopologyKey]; {
			case !labelled:
				fact = labelOn(node, constraint.TopologyKey)
			case len(levels) < 2:
				continue
			case scores[node.Name] == slices.Max(levels):
				bearing, fact = Favours, domain(node, constraint.TopologyKey)+" has the fewest"
			}
			remarks[node.Name] = append(remarks[node.Name], Remark{Spread, bearing, fmt.Sprintf("it prefers to spread %s, and %s", chosenBy(constraint.LabelSelector), fact)})
		}
	}
	return remarks, nil
}
