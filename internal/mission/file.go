package mission

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// File holds when the learner has written a file during this attempt. For a rule, it need only be there.
type File struct {
	place
	Path      string      `yaml:"path" doc:"From the home folder." jsonschema:"required"`
	Contains  []string    `yaml:"contains" doc:"It has each of these texts."`
	Pattern   string      `yaml:"pattern" doc:"A regular expression that it matches."`
	Lists     *Key        `yaml:"lists" doc:"It names just what this key has."`
	Lines     *Key        `yaml:"lines" doc:"Its lines are just what this key has, in order and with the same case."`
	Documents []Documents `yaml:"documents" doc:"It is YAML or JSON, and passes each of these."`
	SignsIn   *Identity   `yaml:"signsIn" doc:"It is a kubeconfig with a client certificate that the cluster takes for this user."`

	Regexp *regexp.Regexp `yaml:"-"`
}

// Documents holds when enough of a file's documents pass a test.
type Documents struct {
	place
	Kind string `yaml:"kind" doc:"Only documents of this kind count, such as Deployment."`
	Test
	Which  Which  `yaml:"which" doc:"How many must match. The default is some."`
	Wanted string `yaml:"wanted" doc:"What cel asks for, in words that follow \"it needs\"."`
}

// Identity is who a kubeconfig's context signs in as.
type Identity struct {
	place
	Context string   `yaml:"context" doc:"The default is its current context."`
	User    string   `yaml:"user" doc:"The certificate's common name." jsonschema:"required"`
	Groups  []string `yaml:"groups" doc:"All of the certificate's organizations."`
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
		f.Path = b.wantInHome(&f.place, "path", f.Path)
		if f.Path != ".kube/config" {
			b.demand(f.at("path"), f.Path)
		}
	}
	b.mission.Reads.Files = append(b.mission.Reads.Files, f.Path)
	b.demand(f.at("contains"), f.Contains...)
	f.Regexp = b.wantRegexp(&f.place, "pattern", f.Pattern)
	for _, key := range []*Key{f.Lists, f.Lines} {
		if key != nil {
			b.completeKey(key)
		}
	}
	for i := range f.Documents {
		b.completeDocuments(&f.Documents[i])
	}
	if who := f.SignsIn; who != nil {
		b.wantText(&who.place, "user", who.User)
		b.demand(who.start, append([]string{who.Context, who.User}, who.Groups...)...)
	}
}

// wantInHome returns the path from the home folder.
func (b *builder) wantInHome(p *place, key, name string) string {
	if name = path.Clean(strings.TrimPrefix(name, "~/")); !fs.ValidPath(name) || name == "." {
		b.add(p.at(key), "%s must be a file within the home folder, such as report.txt", key)
	}
	return name
}

func (b *builder) completeDocuments(d *Documents) {
	d.Which = cmp.Or(d.Which, Some)
	if d.given("kind", "manifest", "cel") == 0 {
		b.add(d.start, "an item of documents needs kind, manifest or cel")
	}
	b.completeTest(&d.place, &d.Test, Kind(strings.ToLower(d.Kind)))
	b.completeWanted(&d.place, d.Test)
	if d.Which != None {
		b.demandTest(&d.place, d.Test)
	}
}
