package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/placement"
)

// dice draws from few keys and values, so that matches and near misses are both common.
type dice struct{ *rand.Rand }

func pick[Item any](d dice, items ...Item) Item { return items[d.IntN(len(items))] }

func upTo[Item any](d dice, most int, one func() Item) (items []Item) {
	for range d.IntN(most + 1) {
		items = append(items, one())
	}
	return items
}

func (d dice) key() string   { return pick(d, "a", "b") }
func (d dice) value() string { return pick(d, "1", "2") }

func (d dice) effect() corev1.TaintEffect {
	return pick(d, corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute)
}

func (d dice) node(name string) string {
	taints := map[string]string{}
	for range d.IntN(3) {
		key, effect := d.key(), d.effect()
		taints[key+string(effect)] = fmt.Sprintf(`"%s=%s:%s"`, key, pick(d, "", "1", "2"), effect)
	}
	return fmt.Sprintf("  - {name: %s, zone: %s, labels: {%s}, taints: [%s]}\n", name, pick(d, "x", "y", "z"),
		pick(d, "", "a: 1", "a: 2", "b: 1", "a: 1, b: 2", "a: 2, b: 2"), strings.Join(slices.Sorted(maps.Values(taints)), ", "))
}

func (d dice) toleration() corev1.Toleration {
	t := corev1.Toleration{Key: pick(d, "a", "a", "b", "b", ""), Operator: corev1.TolerationOpExists, Effect: pick(d, "", d.effect())}
	if t.Key != "" && d.IntN(2) == 0 {
		t.Operator, t.Value = pick(d, "", corev1.TolerationOpEqual), pick(d, "", "1", "2")
	}
	return t
}

func (d dice) term() corev1.NodeSelectorTerm {
	return corev1.NodeSelectorTerm{MatchExpressions: upTo(d, 2, func() corev1.NodeSelectorRequirement {
		r := corev1.NodeSelectorRequirement{Key: d.key(), Operator: pick[corev1.NodeSelectorOperator](d, "In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt")}
		if r.Operator != "Exists" && r.Operator != "DoesNotExist" {
			r.Values = []string{d.value()}
		}
		return r
	})}
}

func (d dice) neighbours() []corev1.PodAffinityTerm {
	return upTo(d, d.IntN(2), func() corev1.PodAffinityTerm {
		return corev1.PodAffinityTerm{
			TopologyKey:   pick(d, corev1.LabelHostname, corev1.LabelTopologyZone, "a"),
			LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"resident": d.value()}},
		}
	})
}

func (d dice) spec() corev1.PodSpec {
	spec := corev1.PodSpec{
		Containers:   []corev1.Container{{Name: "c", Image: "nginx"}},
		Tolerations:  upTo(d, 3, d.toleration),
		NodeSelector: pick(d, nil, nil, nil, map[string]string{d.key(): d.value()}),
		Affinity: &corev1.Affinity{
			PodAffinity:     &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: d.neighbours()},
			PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: d.neighbours()},
		},
	}
	// They count the residents alone, so that no probe's placement changes another's verdict.
	for _, key := range []string{corev1.LabelTopologyZone, "b"} {
		if d.IntN(4) == 0 {
			spec.TopologySpreadConstraints = append(spec.TopologySpreadConstraints, corev1.TopologySpreadConstraint{
				TopologyKey: key, MaxSkew: 1, WhenUnsatisfiable: corev1.DoNotSchedule, NodeAffinityPolicy: new(corev1.NodeInclusionPolicyIgnore),
				LabelSelector: &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "resident", Operator: "Exists"}}},
			})
		}
	}
	if terms := upTo(d, 2, d.term); len(terms) > 0 {
		spec.Affinity.NodeAffinity = &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: terms}}
	}
	return spec
}

// Each random pod is offered to the real scheduler once for each node, held to that node by its hostname.
func TestPlacementAgreesWithTheScheduler(t *testing.T) {
	t.Parallel()
	const nodes, specs = 12, 30
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			d := dice{rand.New(rand.NewPCG(seed, 0))}
			text := "format: 1\nid: my-own\ntitle: t\ndomain: workloads\nbrief: brief.md\nsetup: [{node: {name: n0, cordon: true}}]\nnodes:\n  - {name: cp-1, role: control-plane}\n"
			var residents, probes []corev1.Pod
			for n := range nodes {
				text += d.node(fmt.Sprint("n", n))
			}
			for i := range 4 {
				spec := corev1.PodSpec{Containers: d.spec().Containers, Tolerations: []corev1.Toleration{{Operator: "Exists"}}, NodeName: fmt.Sprint("n", d.IntN(nodes))}
				residents = append(residents, corev1.Pod{GenerateName: "r", Labels: map[string]string{"resident": fmt.Sprint(1 + i%2)}, Spec: spec})
			}
			for range specs {
				spec := d.spec()
				for n := range nodes {
					probe := corev1.Pod{GenerateName: "p", Spec: *spec.DeepCopy()}
					probe.Spec.NodeSelector = map[string]string{corev1.LabelHostname: fmt.Sprint("n", n)}
					maps.Copy(probe.Spec.NodeSelector, spec.NodeSelector)
					probes = append(probes, probe)
				}
			}

			s := serve(t, "--missions", writeMission(t, t.TempDir(), text))
			s.start("my-own")
			for name, pods := range map[string][]corev1.Pod{"residents": residents, "probes": probes} {
				raw, err := json.Marshal(corev1.PodList{APIVersion: "v1", Kind: "PodList", Items: pods})
				check(t, err)
				write(t, s.home(name+".json"), string(raw))
			}
			// The cordon was the last change to a node, so once the scheduler tells of it, it has seen them all.
			s.sh(`k run scout --image nginx --overrides '{"spec":{"nodeSelector":{"no":"where"}}}'
				until k get pod scout -o yaml | grep -q 'were unschedulable'; do k label pod scout --overwrite try=$RANDOM; done
				k delete pod scout
				k create --validate=false -f residents.json -f probes.json >/dev/null
				while k get pods -o custom-columns=:.status.conditions --no-headers | grep -q '<none>'; do sleep 0.2; done
				k get nodes -o json >nodes.json; k get pods -o json >pods.json`)
			cluster := placement.Cluster{Nodes: readItems[corev1.Node](t, s.home("nodes.json")), Pods: readItems[corev1.Pod](t, s.home("pods.json"))}
			wantAgreement(t, cluster, len(probes))
		})
	}
}

func wantAgreement(t *testing.T, all placement.Cluster, probes int) {
	t.Helper()
	before := all
	before.Pods = slices.DeleteFunc(slices.Clone(all.Pods), func(p *corev1.Pod) bool { return p.GenerateName == "p" })
	placed := map[bool]int{}
	for _, pod := range all.Pods {
		if pod.GenerateName != "p" {
			continue
		}
		node := pod.Spec.NodeName
		pod.Spec.NodeName = ""
		verdicts, err := placement.Explain(t.Context(), before, pod)
		check(t, err)
		if placed[node != ""]++; slices.ContainsFunc(verdicts, placement.Verdict.Open) != (node != "") {
			t.Errorf("the scheduler gave %q to %v, against %v", node, pod.Spec, verdicts)
		}
	}
	if placed[true]+placed[false] != probes || min(placed[true], placed[false]) < probes/10 {
		t.Errorf("of %d pods, %d were placed and %d not, which proves too little", probes, placed[true], placed[false])
	}
}

func readItems[Item any](t *testing.T, path string) []*Item {
	t.Helper()
	raw, err := os.ReadFile(path)
	check(t, err)
	var list struct{ Items []*Item }
	check(t, json.Unmarshal(raw, &list))
	return list.Items
}
