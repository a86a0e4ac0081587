package mission

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var (
	kinds = map[Kind]reflect.Type{
		KindPod:        reflect.TypeFor[corev1.Pod](),
		KindDeployment: reflect.TypeFor[appsv1.Deployment](),
		KindDaemonSet:  reflect.TypeFor[appsv1.DaemonSet](),
		KindNode:       reflect.TypeFor[corev1.Node](),
	}
	workloads = []Kind{KindDeployment, KindDaemonSet, KindPod}
)

// maxWithin leaves room within the time that a submission waits.
const defaultWithin, maxWithin = 5, 30

func (b *builder) completeCondition(c *Condition, inSetup bool) {
	var names, given []string
	for field, value := range reflect.ValueOf(*c).Fields() {
		if name := field.Tag.Get("yaml"); name != "" {
			names = append(names, name)
			if !value.IsNil() {
				given = append(given, name)
			}
		}
	}
	switch {
	case len(given) == 0:
		b.add(c.start, "a condition is missing; use one of %s", strings.Join(names, ", "))
	case len(given) > 1:
		b.add(c.at(given[1]), "%s and %s are two conditions; list them under all", given[0], given[1])
	case c.All != nil:
		if len(c.All) == 0 {
			b.add(c.at("all"), "all needs at least one condition")
		}
		for i := range c.All {
			b.completeCondition(&c.All[i], inSetup)
		}
	case c.Tainted != nil:
		b.wantNodeAndTaint(&c.Tainted.place, c.Tainted.Node, c.Tainted.Taint, false)
	case c.Placement != nil:
		b.completePlacement(c.Placement)
	case c.Running != nil:
		b.completeTarget(&c.Running.Target, workloads...)
		b.wantNodes(&c.Running.place, "onlyOn", c.Running.OnlyOn...)
		b.wantNodes(&c.Running.place, "onEach", c.Running.OnEach...)
		b.wantNodes(&c.Running.place, "notOn", c.Running.NotOn...)
	case c.Pending != nil || c.Scheduled != nil:
		b.completeTarget(cmp.Or(c.Pending, c.Scheduled), workloads...)
	case c.Unchanged != nil && inSetup:
		b.add(c.at("unchanged"), "unchanged compares with the end of set-up, so set-up cannot expect it")
	case c.Unchanged != nil:
		b.completeUnchanged(c.Unchanged)
	case c.Evicted != nil:
		b.completeTarget(&c.Evicted.Target, workloads...)
		b.wantNodeAndTaint(&c.Evicted.place, c.Evicted.Node, c.Evicted.Taint, true)
		if c.Evicted.AfterSeconds < 0 || c.Evicted.AfterSeconds > 86400 {
			b.add(c.Evicted.at("afterSeconds"), "afterSeconds must be from 0 to 86400")
		}
	case c.Survived != nil:
		b.completeTarget(&c.Survived.Target, KindPod)
		b.wantNodeAndTaint(&c.Survived.place, c.Survived.Node, c.Survived.Taint, true)
	case c.Ready != nil || c.NotReady != nil:
		b.completeOne(cmp.Or(c.Ready, c.NotReady), KindNode)
	case c.Selects != nil:
		b.completeTarget(&c.Selects.Target, workloads...)
		b.wantName(&c.Selects.place, "service", c.Selects.Service)
	case c.Succeeds != nil:
		b.completeScript(&c.Succeeds.Script)
		if !c.Succeeds.has("withinSeconds") {
			c.Succeeds.WithinSeconds = defaultWithin
		} else if c.Succeeds.WithinSeconds < 0 || c.Succeeds.WithinSeconds > maxWithin {
			b.add(c.Succeeds.at("withinSeconds"), "withinSeconds must be from 0 to %d", maxWithin)
		}
	}
}

func (b *builder) completeScript(s *Script) {
	b.completeOne(&s.Target, append([]Kind{KindNode}, workloads...)...)
	b.wantText(&s.place, "script", s.Text)
	need := Containers
	if s.Of.Kind == KindNode {
		need = NodeShell
		if s.Container != "" {
			b.add(s.at("container"), "a node has no container to name")
		}
	}
	if !slices.Contains(b.mission.Needs, need) {
		b.mission.Needs = append(b.mission.Needs, need)
	}
}

// completeOne is for a target that cannot be every node.
func (b *builder) completeOne(t *Target, allowed ...Kind) {
	if b.completeTarget(t, allowed...); t.Of == (Ref{Kind: KindNode}) {
		b.add(t.at("of"), "name one node, such as node/worker-1")
	}
}

func (b *builder) completeTarget(t *Target, allowed ...Kind) {
	switch {
	case t.Of.Kind == "":
		b.add(t.start, "of is missing; name an object, such as deployment/web")
	case !slices.Contains(allowed, t.Of.Kind):
		b.add(t.at("of"), "this condition cannot be about a %s; %s", t.Of.Kind, suggest("", allowed))
	case t.Of.Kind == KindNode && t.Namespace != "":
		b.add(t.at("namespace"), "a node has no namespace")
	case t.Of.Kind != KindNode:
		t.Namespace = cmp.Or(t.Namespace, metav1.NamespaceDefault)
		b.wantName(&t.place, "namespace", t.Namespace)
	case t.Of.Name != "":
		b.wantNodes(&t.place, "of", t.Of.Name)
	}
}

func (b *builder) completePlacement(p *Placement) {
	b.completeTarget(&p.Target, workloads...)
	b.wantNodes(&p.place, "only", p.Only...)
	b.wantNodes(&p.place, "can", p.Can...)
	b.wantNodes(&p.place, "cannot", p.Cannot...)
	if (len(p.Only) > 0) == (len(p.Can)+len(p.Cannot) > 0) {
		b.add(p.start, "placement takes either only, or can and cannot")
	}
}

func (b *builder) completeUnchanged(u *Unchanged) {
	b.completeTarget(&u.Target, append([]Kind{KindNode}, workloads...)...)
	b.wantNodes(&u.place, "except", u.Except...)
	if len(u.Except) > 0 && u.Of != (Ref{Kind: KindNode}) {
		b.add(u.at("except"), "except goes only with \"of: nodes\"")
	}
	// A field that does not exist would never change, and the rule would guard nothing.
	for _, field := range u.Fields {
		if kind, ok := kinds[u.Of.Kind]; ok && !hasField(kind, field) {
			b.add(u.at("fields"), "a %s has no field %q; write it as for \"kubectl explain\", such as spec.template.spec.containers.image", u.Of.Kind, field)
		}
	}
}

func hasField(t reflect.Type, path string) bool {
	for name := range strings.SplitSeq(path, ".") {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() != reflect.Struct {
			return false
		}
		fields := reflect.VisibleFields(t)
		i := slices.IndexFunc(fields, func(field reflect.StructField) bool {
			tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			// Go promotes the fields of metadata, which JSON does not.
			return tag == name && (len(field.Index) == 1 || strings.HasPrefix(t.Field(field.Index[0]).Tag.Get("json")+",", ","))
		})
		if i < 0 || name == "" {
			return false
		}
		t = fields[i].Type
	}
	return true
}

func (b *builder) wantNodeAndTaint(p *place, node string, taint Taint, evicts bool) {
	if b.wantText(p, "node", node) {
		b.wantNodes(p, "node", node)
	}
	if b.wantText(p, "taint", taint.Key) && evicts && taint.Effect != corev1.TaintEffectNoExecute {
		b.add(p.at("taint"), "only a NoExecute taint evicts")
	}
}

func (b *builder) wantNodes(p *place, key string, names ...string) {
	var known []string
	for _, node := range b.mission.Nodes[:min(len(b.mission.Nodes), maxNodes)] {
		known = append(known, node.Name)
	}
	for _, name := range names {
		wantOneOf(b, p.at(key), "node", name, known)
	}
}
