package placement

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// This file has pod affinity and anti-affinity.

func podAffinities(pod *corev1.Pod) (corev1.PodAffinity, corev1.PodAntiAffinity) {
	affinity := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	return ptr.Deref(affinity.PodAffinity, corev1.PodAffinity{}), ptr.Deref(affinity.PodAntiAffinity, corev1.PodAntiAffinity{})
}

func (h *handle) podAffinityTests(ctx context.Context, pod *corev1.Pod) (tests []test) {
	// A refusal for one of the other causes is told by that cause's test.
	add := func(affinity corev1.Affinity, cause string, words func(*corev1.Node) string) {
		f := h.prepare(ctx, h.affinity, altered(pod, func(spec *corev1.PodSpec) { spec.Affinity = &affinity }))
		tests = append(tests, func(info fwk.NodeInfo) []Obstacle {
			switch refusal := f.refusal(ctx, info); {
			case refusal == cause:
				return []Obstacle{{Rule: PodAffinity, Reason: words(info.Node()), Company: true}}
			case refusal != "" && !f.early.IsSuccess():
				return []Obstacle{{Rule: PodAffinity, Reason: "the scheduler cannot read its pod affinity: " + refusal, Company: true}}
			default:
				return nil
			}
		})
	}
	near, apart := podAffinities(pod)
	// One pod must match all of these terms, so they cannot be taken apart.
	if terms := near.RequiredDuringSchedulingIgnoredDuringExecution; len(terms) > 0 {
		add(corev1.Affinity{PodAffinity: &near}, interpodaffinity.ErrReasonAffinityRulesNotMatch, func(node *corev1.Node) string {
			return h.lacksCompany(pod, terms, node)
		})
	}
	for _, term := range apart.RequiredDuringSchedulingIgnoredDuringExecution {
		alone := &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{term}}
		add(corev1.Affinity{PodAntiAffinity: alone}, interpodaffinity.ErrReasonAntiAffinityRulesNotMatch, func(node *corev1.Node) string {
			return fmt.Sprintf("its required anti-affinity shuns %s, and %s has %s", chosenBy(term.LabelSelector), domain(node, term.TopologyKey), prose.Some(h.company(pod, term, node)))
		})
	}
	add(corev1.Affinity{}, interpodaffinity.ErrReasonExistingAntiAffinityRulesNotMatch, func(node *corev1.Node) string {
		return fmt.Sprintf("the required anti-affinity of %s keeps it off %s", prose.Some(h.objectors(pod, node)), node.Name)
	})
	return tests
}

func (h *handle) lacksCompany(pod *corev1.Pod, terms []corev1.PodAffinityTerm, node *corev1.Node) string {
	var lacks []string
	for _, term := range terms {
		wants := "a " + strings.Replace(chosenBy(term.LabelSelector), "pods", "pod", 1) + " in " + namespacesOf(term)
		if _, ok := node.Labels[term.TopologyKey]; !ok {
			lacks = append(lacks, fmt.Sprintf("%s with the same %s, and %s", wants, term.TopologyKey, labelOn(node, term.TopologyKey)))
		} else if len(h.company(pod, term, node)) == 0 {
			lacks = append(lacks, fmt.Sprintf("%s, and %s has none", wants, domain(node, term.TopologyKey)))
		}
	}
	if len(lacks) == 0 {
		lacks = []string{"one pod that matches all of its terms, and none near " + node.Name + " does"}
	}
	return "its required pod affinity wants " + strings.Join(lacks, "; and ")
}

func namespacesOf(term corev1.PodAffinityTerm) string {
	var scopes []string
	if len(term.Namespaces) > 0 {
		scopes = append(scopes, "the namespace "+strings.Join(term.Namespaces, " or "))
	}
	if selector := term.NamespaceSelector; selector != nil && len(selector.MatchLabels)+len(selector.MatchExpressions) == 0 {
		return "any namespace"
	} else if selector != nil {
		scopes = append(scopes, "a namespace with "+metav1.FormatLabelSelector(selector))
	}
	return cmp.Or(strings.Join(scopes, " or "), "its own namespace")
}

// company names the pods that a term of the pod's chooses, in the node's domain.
func (h *handle) company(pod *corev1.Pod, term corev1.PodAffinityTerm, node *corev1.Node) (names []string) {
	parsed, _ := fwk.GetAffinityTerms(pod, []corev1.PodAffinityTerm{term}) // One that does not parse chooses nobody.
	for _, info := range h.nodes {
		if len(parsed) == 0 || !sameDomain(info.Node(), node, term.TopologyKey) {
			continue
		}
		for _, other := range info.GetPods() {
			if parsed[0].Matches(other.GetPod(), h.namespaceLabels(other.GetPod())) {
				names = append(names, other.GetPod().Name)
			}
		}
	}
	return slices.Sorted(slices.Values(names))
}

// objectors names the pods whose own anti-affinity covers the pod on that node.
func (h *handle) objectors(pod *corev1.Pod, node *corev1.Node) (names []string) {
	for _, info := range h.nodes {
		for _, other := range info.GetPodsWithRequiredAntiAffinity() {
			if slices.ContainsFunc(other.GetRequiredAntiAffinityTerms(), func(term fwk.AffinityTerm) bool {
				return sameDomain(info.Node(), node, term.TopologyKey) && term.Matches(pod, h.namespaceLabels(pod))
			}) {
				names = append(names, other.GetPod().Name)
			}
		}
	}
	return slices.Sorted(slices.Values(names))
}

func (h *handle) namespaceLabels(pod *corev1.Pod) labels.Set {
	if namespace, err := h.informers.Core().V1().Namespaces().Lister().Get(pod.Namespace); err == nil {
		return namespace.Labels
	}
	return nil
}

func sameDomain(a, b *corev1.Node, key string) bool {
	ours, weHave := a.Labels[key]
	theirs, theyHave := b.Labels[key]
	return weHave && theyHave && ours == theirs
}

// domain names the nodes that share this one's value of a topology key.
func domain(node *corev1.Node, key string) string {
	if key == corev1.LabelHostname {
		return node.Name
	}
	return fmt.Sprintf("%s's %s (%s)", node.Name, key[strings.LastIndex(key, "/")+1:], node.Labels[key])
}

func chosenBy(selector *metav1.LabelSelector) string {
	switch {
	case selector == nil:
		return "pods chosen by a labelSelector that is missing"
	case len(selector.MatchLabels)+len(selector.MatchExpressions) == 0:
		return "pods of any kind"
	default:
		return "pods with " + metav1.FormatLabelSelector(selector)
	}
}
