package mission

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var (
	workloads = []Kind{KindDeployment, KindDaemonSet, KindStatefulSet, KindPod}
	// templated kinds have a next pod, though theirs may never be Ready.
	templated = slices.Concat(workloads, []Kind{KindJob, KindCronJob})
)

const (
	// maxWithin leaves room within the time that a submission waits.
	defaultWithin, maxWithin = 5, 30
	maxSeconds               = 365 * 86400
)

func (b *builder) completeCondition(c *Condition) {
	switch given := givenFields(c); {
	case len(given) == 0:
		var names []string
		for field := range reflect.TypeFor[Condition]().Fields() {
			names = append(names, field.Tag.Get("yaml"))
		}
		b.add(c.start, "a condition is missing; %s", suggest("", names[1:]))
	case len(given) > 1:
		b.add(c.at(given[1]), "%s and %s are two conditions; list them under all", given[0], given[1])
	case b.check == nil && slices.Contains([]string{"unchanged", "undisturbed", "file", "question"}, given[0]):
		b.add(c.at(given[0]), "%s is about what the learner has done, so set-up cannot expect it", given[0])
	case c.All != nil || c.Any != nil:
		if len(c.All)+len(c.Any) == 0 {
			b.add(c.at(given[0]), "%s needs at least one condition", given[0])
		}
		for _, parts := range [][]Condition{c.All, c.Any} {
			for i := range parts {
				b.completeCondition(&parts[i])
			}
		}
	default:
		b.completeObjects(c)
		b.completeScheduling(c)
		b.completeHistory(c)
		b.completeReviews(c)
		b.completeNetwork(c)
		b.completeHome(c)
	}
}

// completeReviews is for the conditions that ask the cluster something.
func (b *builder) completeReviews(c *Condition) {
	switch {
	case c.Access != nil:
		b.completeAccess(c.Access)
	case c.Selects != nil:
		b.completeOne(&c.Selects.Target, workloads...)
		b.completeService(c.Selects)
	case c.Endpoints != nil:
		e := c.Endpoints
		if e.has("of") {
			b.completeOne(&e.Target, workloads...)
		}
		b.completeService(&e.Selects)
		b.reads("endpointslice")
		b.wantCount(&e.place, "ready", &e.Ready, 1, 1, 1000)
		b.wantCount(&e.place, "port", &e.Port, 0, 1, 65535)
		b.demandNumber(e.at("port"), e.Port)
	case c.Logs != nil:
		b.completeLog(c.Logs)
	case c.Accepted != nil:
		b.completeAccepted(c.Accepted)
	case c.Refused != nil:
		b.completeRefused(c.Refused)
	case c.APIServer != "":
		b.need(NodeShell)
		b.mission.Reads.Outages = true
	case c.Succeeds != nil:
		b.completeScript(&c.Succeeds.Script)
		b.wantCount(&c.Succeeds.place, "withinSeconds", &c.Succeeds.WithinSeconds, defaultWithin, 0, maxWithin)
	}
}

func (b *builder) completeService(s *Selects) {
	s.Namespace = cmp.Or(s.Namespace, metav1.NamespaceDefault)
	b.wantName(&s.place, "service", s.Service)
	b.demand(s.at("service"), s.Service)
	b.reads(KindService)
}

func (b *builder) completeAccess(a *Access) {
	a.Namespace = cmp.Or(a.Namespace, metav1.NamespaceDefault)
	if (a.User == "") == (a.ServiceAccount == "") {
		b.add(a.start, "access takes either user or serviceAccount")
	} else if a.ServiceAccount != "" && !strings.Contains(a.ServiceAccount, "/") {
		if a.Namespace == AllNamespaces {
			b.add(a.at("serviceAccount"), "write the account as NAMESPACE/%s", a.ServiceAccount)
		}
		a.ServiceAccount = a.Namespace + "/" + a.ServiceAccount
	}
	if len(a.May)+len(a.MayNot) == 0 {
		b.add(a.start, "access needs may or mayNot")
	}
	b.demand(a.start, append(strings.Split(a.ServiceAccount, "/"), a.User, a.Namespace)...)
	for _, request := range a.May {
		b.demand(a.at("may"), request.Name, request.Path)
	}
}

func (b *builder) completeScript(s *Script) {
	b.completeOne(&s.Target, append([]Kind{KindNode}, workloads...)...)
	b.wantText(&s.place, "script", s.Text)
	if s.Of.Kind != KindNode {
		b.need(Containers)
		return
	}
	b.need(NodeShell)
	if s.Container != "" {
		b.add(s.at("container"), "a node has no container to name")
	}
}

// completeOne is for a target that is one object.
func (b *builder) completeOne(t *Target, allowed ...Kind) {
	if b.completeTarget(t, allowed...); t.Of.Kind != "" && t.Of.Name == "" {
		b.add(t.at("of"), "name one %[1]s, as %[1]s/NAME", t.Of.Kind)
	} else if t.Namespace == AllNamespaces {
		b.add(t.at("namespace"), "name the one namespace that %s is in", t.Of.Name)
	}
}

// completeTarget allows any kind if it is given none.
func (b *builder) completeTarget(t *Target, allowed ...Kind) {
	switch kind := t.Of.Kind; {
	case kind == "":
		b.add(t.at("of"), "of is missing; name an object, such as deployment/web")
		return
	case len(allowed) > 0 && !slices.Contains(allowed, kind):
		b.add(t.at("of"), "this condition cannot be about a %s; %s", kind, suggest("", allowed))
	case kind.Custom() || Resources[kind].Namespaced:
		b.completeNamespace(&t.place, &t.Namespace)
	case t.Namespace != "":
		b.add(t.at("namespace"), "a %s has no namespace; remove this", kind)
	case kind == KindNode && t.Of.Name != "":
		b.wantNodes(&t.place, "of", t.Of.Name)
	}
	b.reads(t.Of.Kind)
	b.demand(t.at("of"), t.Of.Name)
}

func (b *builder) completeNamespace(p *place, namespace *string) {
	if *namespace = cmp.Or(*namespace, metav1.NamespaceDefault); *namespace != AllNamespaces {
		b.wantName(p, "namespace", *namespace)
		b.demand(p.at("namespace"), *namespace)
	}
}

// completeOther is for a second workload, in the namespace of the first.
func (b *builder) completeOther(first Target, key string, other Ref) {
	at := first.at(key)
	if other == first.Of && other.Kind != "" {
		b.add(at, "%s must name another workload", key)
	} else if b.wantText(&first.place, key, string(other.Kind)) {
		b.completeOne(&Target{start: at, Of: other, Namespace: first.Namespace}, workloads...)
	}
}

func (b *builder) reads(kind Kind) {
	if reads := &b.mission.Reads; !slices.Contains(reads.Kinds, kind) {
		reads.Kinds = append(reads.Kinds, kind)
	}
}

func (b *builder) completeHistory(c *Condition) {
	switch {
	case c.Scheduled != nil || c.Undisturbed != nil:
		b.completeOne(cmp.Or(c.Scheduled, c.Undisturbed), workloads...)
	case c.Evicted != nil:
		e := c.Evicted
		b.completeOne(&e.Target, workloads...)
		b.wantNodeAndTaint(&e.place, e.Node, e.Taint, true)
		b.wantCount(&e.place, "afterSeconds", &e.AfterSeconds, 0, 0, 86400)
		b.demandNumber(e.at("afterSeconds"), e.AfterSeconds)
	case c.Survived != nil:
		b.completeOne(&c.Survived.Target, KindPod)
		b.wantNodeAndTaint(&c.Survived.place, c.Survived.Node, c.Survived.Taint, true)
	case c.Removed != nil:
		r := c.Removed
		b.completeOne(&r.Target, workloads...)
		if r.Node != "" {
			b.wantNodes(&r.place, "node", r.Node)
		}
		if r.has("before") {
			b.completeOther(r.Target, "before", r.Before)
		}
	}
}

func (b *builder) wantNodeAndTaint(p *place, node string, taint Taint, evicts bool) {
	if b.wantText(p, "node", node) {
		b.wantNodes(p, "node", node)
	}
	if b.wantText(p, "taint", taint.Key) && evicts && taint.Effect != corev1.TaintEffectNoExecute {
		b.add(p.at("taint"), "only a NoExecute taint evicts")
	}
	b.demand(p.at("taint"), taint.Key, taint.Value)
}
