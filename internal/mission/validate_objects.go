package mission

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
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
		if m.Wanted != "" && m.CEL == "" {
			b.add(m.at("wanted"), "wanted goes only with cel; a manifest speaks for itself")
		}
	case c.Unchanged != nil:
		b.completeUnchanged(c.Unchanged)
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
	if s.Manifest != nil {
		tree := b.objectTree(s.Manifest.node, Resources[s.Of.Kind].fields)
		// of has said both.
		tree.Children = slices.DeleteFunc(tree.Children, func(t *match.Tree) bool { return t.Key == "apiVersion" || t.Key == "kind" })
		s.Manifest.Tree = tree
	}
	if s.Expression = b.compile(s, "cel", s.CEL); s.Expression != nil {
		gives, _, _ := follow(Resources[s.Of.Kind].fields, s.Expression.Whole)
		if !s.Expression.MayBeBool || sortOf(gives) == match.Text || sortOf(gives) == match.Number {
			b.add(s.at("cel"), "cel must give true or false; compare its result with something")
		}
	}
}

// compile returns nil for no expression, or a bad one.
func (b *builder) compile(s *Selection, key, source string) *match.Expression {
	if source == "" || b.full() {
		return nil
	}
	expression, err := match.Compile(source)
	if err != nil {
		b.add(s.at(key), "bad CEL: %v; write fields as object.spec.replicas, or object.data['db-port']", err)
		return nil
	}
	for _, field := range expression.Paths {
		b.wantField(s.at(key), s.Of.Kind, field)
	}
	for _, c := range expression.Comparisons {
		if t, _, _ := follow(Resources[s.Of.Kind].fields, c.Path); sortOf(t) != "" && sortOf(t) != c.With {
			b.add(s.at(key), "%s is %s, and is compared with %s; change the quotes, or convert it with int() or quantity()", strings.Join(c.Path, "."), sortOf(t), c.With)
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

// completeHome is for the conditions about what the learner writes down.
func (b *builder) completeHome(c *Condition) {
	switch {
	case c.Question != nil && c != &b.check.Condition:
		b.add(c.at("question"), "a question is a check of its own; take it out of this list")
	case c.Question != nil:
		b.completeKey(c.Question)
		b.mission.Reads.Files = append(b.mission.Reads.Files, AnswerFile(b.check.ID))
	case c.File != nil:
		b.completeFile(c.File)
	}
}

func (b *builder) completeFile(f *File) {
	if b.wantText(&f.place, "path", f.Path) {
		if f.Path = path.Clean(strings.TrimPrefix(f.Path, "~/")); !fs.ValidPath(f.Path) || f.Path == "." {
			b.add(f.at("path"), "path must be a file within the home folder, such as report.txt")
		}
		b.demand(f.at("path"), f.Path)
	}
	b.mission.Reads.Files = append(b.mission.Reads.Files, f.Path)
	b.demand(f.at("contains"), f.Contains...)
	if f.Pattern != "" {
		var err error
		if f.Regexp, err = regexp.Compile("(?m)" + f.Pattern); err != nil {
			b.add(f.at("pattern"), "pattern: %v; the syntax is RE2's", err)
		}
	}
	if f.Lists != nil {
		b.completeKey(f.Lists)
	}
}

func (b *builder) completeKey(k *Key) {
	switch given := slices.DeleteFunc(givenFields(k), func(name string) bool { return name == "live" }); {
	case len(given) != 1:
		b.add(k.start, "a key takes one of evictedBy, nodesFor and select")
	case k.EvictedBy != nil:
		t := k.EvictedBy
		b.wantNodeAndTaint(&t.place, t.Node, t.Taint, true)
		b.completeNamespace(&t.place, &t.Namespace)
		b.wantCount(&t.place, "withinSeconds", t.WithinSeconds, 0, 0, maxSeconds)
	case k.NodesFor != nil:
		b.completeSubject(k.NodesFor)
	default:
		b.completeSelection(&k.Select.Selection)
		k.Select.ValueExpression = b.compile(&k.Select.Selection, "value", k.Select.Value)
	}
	if !k.Live {
		b.mission.Reads.Keys = append(b.mission.Reads.Keys, k)
	}
}
