package mission

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubedrome/kubedrome/internal/match"
)

// completeScheduling is for the conditions about nodes, and about where pods are or may go.
func (b *builder) completeScheduling(c *Condition) {
	switch {
	case c.Tainted != nil:
		b.wantNodeAndTaint(&c.Tainted.place, c.Tainted.Node, c.Tainted.Taint, false)
	case c.Untainted != nil:
		u := c.Untainted
		if b.wantText(&u.place, "key", u.Key) {
			if err := validLabel(u.Key, ""); err != nil {
				b.add(u.at("key"), "give the taint's key alone: %v", err)
			}
		}
		b.demand(u.at("key"), u.Key)
		if u.Node != "" {
			b.wantNodes(&u.place, "node", u.Node)
		}
	case c.Ready != nil || c.NotReady != nil:
		b.completeOne(cmp.Or(c.Ready, c.NotReady), KindNode)
	case c.Placement != nil:
		b.completePlacement(c.Placement)
	case c.Tolerates != nil:
		b.completeTolerates(c.Tolerates)
	case c.Spread != nil:
		b.completeTopology(&c.Spread.Topology, KindDeployment, KindStatefulSet)
		b.wantCount(&c.Spread.place, "maxSkew", &c.Spread.MaxSkew, 1, 1, 100)
		b.wantCount(&c.Spread.place, "domains", &c.Spread.Domains, 2, 2, maxNodes)
	case c.Together != nil || c.Apart != nil:
		company := cmp.Or(c.Together, c.Apart)
		b.completeTopology(&company.Topology, workloads...)
		b.completeOther(company.Target, "with", company.With)
	case c.Running != nil:
		r := c.Running
		b.completeOne(&r.Target, workloads...)
		b.wantNodes(&r.place, "onlyOn", r.OnlyOn...)
		b.wantNodes(&r.place, "onEach", r.OnEach...)
		b.wantNodes(&r.place, "notOn", r.NotOn...)
		b.demand(r.at("image"), r.Image)
	case c.Pending != nil:
		b.completeOne(c.Pending, workloads...)
	}
}

func (b *builder) completePlacement(p *Placement) {
	b.completeSubject(&p.Subject)
	b.wantNodes(&p.place, "only", p.Only...)
	b.wantNodes(&p.place, "can", p.Can...)
	b.wantNodes(&p.place, "cannot", p.Cannot...)
	b.wantNodes(&p.place, "prefers", p.Prefers...)
	if open := len(p.Can) + len(p.Cannot); len(p.Only) > 0 && open > 0 || len(p.Only)+open+len(p.Prefers) == 0 {
		b.add(p.start, "placement takes either only, or can and cannot; and prefers with either or alone")
	}
}

func (b *builder) completeTolerates(t *Tolerates) {
	b.completeSubject(&t.Subject)
	if len(t.Taints)+len(t.Not) == 0 {
		b.add(t.start, "tolerates needs taints or not")
	}
	for _, taint := range t.Taints {
		b.demand(t.at("taints"), taint.Key)
	}
	for key, seconds := range map[string]*int{"minSeconds": t.MinSeconds, "maxSeconds": t.MaxSeconds} {
		if seconds == nil {
			continue
		}
		b.wantCount(&t.place, key, seconds, 0, 0, maxSeconds)
		b.demandNumber(t.at(key), *seconds)
		if !slices.ContainsFunc(t.Taints, func(taint Taint) bool { return taint.Effect == corev1.TaintEffectNoExecute }) {
			b.add(t.at(key), "seconds count only against a NoExecute taint; list one under taints")
		}
	}
	if t.MinSeconds != nil && t.MaxSeconds != nil && *t.MinSeconds > *t.MaxSeconds {
		b.add(t.at("minSeconds"), "minSeconds is above maxSeconds; swap them")
	}
}

func (b *builder) completeSubject(s *Subject) {
	if s.Pod == nil {
		b.completeOne(&s.Target, templated...)
		return
	} else if s.has("of") {
		b.add(s.at("pod"), "give either of or pod")
	}
	b.completeNamespace(&s.place, &s.Namespace)
	s.Pod.Tree, s.Hypothetical = b.objectTree(s.Pod.node, Resources[KindPod].fields), &corev1.Pod{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(s.Pod.Tree.JSON().(match.Object), s.Hypothetical); err != nil {
		b.add(s.at("pod"), "this is no pod: %v", err)
	}
	spec := &s.Hypothetical.Spec
	if len(spec.Containers) == 0 {
		spec.Containers = make([]corev1.Container, 1)
	}
	// A dry run pulls nothing, but must name something.
	for i := range spec.Containers {
		spec.Containers[i].Name = cmp.Or(spec.Containers[i].Name, "main")
		spec.Containers[i].Image = cmp.Or(spec.Containers[i].Image, "nginx")
	}
}

func (b *builder) completeTopology(t *Topology, allowed ...Kind) {
	b.completeOne(&t.Target, allowed...)
	t.Over, t.By = cmp.Or(t.Over, corev1.LabelHostname), cmp.Or(t.By, ByRule)
	known := []string{corev1.LabelHostname}
	for _, node := range b.mission.Nodes {
		known = append(known, sortedKeys(node.Labels)...)
	}
	if !slices.Contains(known, t.Over) {
		if near := nearest(t.Over, known); near != "" || t.Over == "zone" {
			b.add(t.at("over"), "no node has the label %q; did you mean %q?", t.Over, cmp.Or(near, corev1.LabelTopologyZone))
		}
		b.demand(t.at("over"), t.Over)
	}
}
