package mission

import (
	"cmp"
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// DryRun is a request that is sent to the API server, and not carried out.
type DryRun struct {
	place
	Object    *Fragment `yaml:"object" doc:"A whole manifest, to be created. It needs no name."`
	Evict     Ref       `yaml:"evict" doc:"In place of object: a workload, one of whose Ready pods is to be evicted."`
	Namespace string    `yaml:"namespace" doc:"The default is the object's own, or default."`
	What      string    `yaml:"what" doc:"What the learner is told was tried, such as \"a pod with 2 CPUs\"."`

	// Whole is Object.
	Whole *unstructured.Unstructured `yaml:"-"`
}

// Accepted holds when a dry run succeeds.
type Accepted struct {
	DryRun
	Becomes *Fragment `yaml:"becomes" doc:"A partial manifest of the object as it would be stored."`
	Warning string    `yaml:"warning" doc:"A text that one of the API server's warnings has."`
}

// Refused holds when a dry run fails for the right reason.
type Refused struct {
	DryRun
	Because string `yaml:"because" doc:"A regular expression that the refusal matches." jsonschema:"required"`

	Regexp *regexp.Regexp `yaml:"-"`
}

func (b *builder) completeAccepted(a *Accepted) {
	b.completeDryRun(&a.DryRun)
	if a.Object == nil && a.given("becomes", "warning") > 0 {
		b.add(a.start, "becomes and warning go only with object")
	} else if a.Becomes != nil && a.Whole != nil {
		a.Becomes.Tree = b.objectTree(a.Becomes.node, typeOf(a.Whole.GroupVersionKind()))
		b.demandTree(a.Becomes.Tree, "")
	}
}

func (b *builder) completeRefused(r *Refused) {
	b.completeDryRun(&r.DryRun)
	b.wantText(&r.place, "because", r.Because)
	r.Regexp = b.wantRegexp(&r.place, "because", r.Because)
}

func (b *builder) completeDryRun(d *DryRun) {
	switch before := len(b.faults); {
	case (d.Object == nil) == (d.Evict.Kind == ""):
		b.add(d.start, "a dry run takes either object or evict")
	case d.Object == nil:
		b.completeOne(&Target{start: d.at("evict"), Of: d.Evict, Namespace: d.Namespace}, workloads...)
	default:
		if objects := b.manifests(d.Object.node, 0); len(objects) == 1 {
			d.Whole = objects[0].Unstructured
			d.Namespace = cmp.Or(d.Namespace, d.Whole.GetNamespace())
		} else if len(b.faults) == before {
			b.add(d.at("object"), "object must be one object, not a list")
		}
	}
	if b.completeNamespace(&d.place, &d.Namespace); d.Namespace == AllNamespaces {
		b.add(d.at("namespace"), "name the one namespace to try it in")
	}
}
