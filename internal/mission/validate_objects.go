package mission

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubedrome/kubedrome/internal/match"
)

// completeObjects is for the conditions about any kind's fields.
func (b *builder) completeObjects(c *Condition) {
	switch {
	case c.Matches != nil:
		m := c.Matches
		m.Which = cmp.Or(m.Which, Every)
		b.completeSelection(&m.Selection)
		if m.Which != None {
			b.demandSelection(&m.Selection)
		}
		b.completeWanted(&m.place, m.Test)
	case c.Unchanged != nil:
		b.completeUnchanged(c.Unchanged)
	case c.Container != nil:
		b.completeContainer(c.Container)
	case c.Release != nil:
		b.completeRelease(c.Release)
	}
}

func (b *builder) completeSelection(s *Selection) {
	if s.Of.Name == "" {
		b.completeTarget(&s.Target)
	} else if b.completeOne(&s.Target); s.Selector != "" {
		b.add(s.at("selector"), "a selector picks among all of a kind; write \"of: %s\"", s.Of.Kind.Plural())
	}
	var err error
	if s.Labels, err = labels.Parse(s.Selector); err != nil {
		b.add(s.at("selector"), "selector: %v; write it as for kubectl -l, such as app=web", err)
	}
	if b.completeTest(&s.place, &s.Test, s.Of.Kind); s.Manifest != nil {
		// of has said both.
		tree := s.Manifest.Tree
		tree.Children = slices.DeleteFunc(tree.Children, func(t *match.Tree) bool { return t.Key == "apiVersion" || t.Key == "kind" })
	}
}

func (b *builder) completeTest(p *place, t *Test, kind Kind) {
	if t.Manifest != nil {
		t.Manifest.Tree = b.objectTree(t.Manifest.node, Resources[kind].fields)
	}
	if t.Expression = b.compile(p.at("cel"), kind, t.CEL); t.Expression != nil {
		gives, _, _ := follow(Resources[kind].fields, t.Expression.Whole)
		if !t.Expression.MayBeBool || sortOf(gives) == match.Text || sortOf(gives) == match.Number {
			b.add(p.at("cel"), "cel must give true or false; compare its result with something")
		}
	}
}

func (b *builder) completeWanted(p *place, t Test) {
	if p.has("wanted") && t.CEL == "" {
		b.add(p.at("wanted"), "wanted goes only with cel; a manifest speaks for itself")
	}
}

// compile returns nil for no expression, or a bad one.
func (b *builder) compile(at position, kind Kind, source string) *match.Expression {
	if source == "" || b.full() {
		return nil
	}
	expression, err := match.Compile(source)
	if err != nil {
		b.add(at, "bad CEL: %v; write fields as object.spec.replicas, or object.data['db-port']", err)
		return nil
	}
	for _, field := range expression.Paths {
		b.wantField(at, kind, field)
	}
	for _, c := range expression.Comparisons {
		if t, _, _ := follow(Resources[kind].fields, c.Path); sortOf(t) != "" && sortOf(t) != c.With {
			b.add(at, "%s is %s, and is compared with %s; change the quotes, or convert it with int() or quantity()", strings.Join(c.Path, "."), sortOf(t), c.With)
		}
	}
	return expression
}

// wantField is strict, since a misspelt field is simply absent: an expression would never hold, and a rule never break.
func (b *builder) wantField(at position, kind Kind, field []string) {
	_, keys, err := follow(Resources[kind].fields, field)
	if err != nil {
		b.add(at, "a %s has %v", kind, err)
	}
	b.demand(at, keys...)
}

func (b *builder) completeUnchanged(u *Unchanged) {
	if u.Of == (Ref{Kind: KindNode}) {
		b.completeTarget(&u.Target)
		b.wantNodes(&u.place, "except", u.Except...)
	} else if b.completeOne(&u.Target); len(u.Except) > 0 {
		b.add(u.at("except"), "except goes only with \"of: nodes\"")
	}
	if len(u.Fields) == 0 {
		b.add(u.at("fields"), "fields is missing; list what may not change, such as [spec]")
	}
	for _, field := range u.Fields {
		b.wantField(u.at("fields"), u.Of.Kind, strings.Split(field, "."))
	}
}
