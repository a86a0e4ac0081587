package mission

import (
	"cmp"
	"path"
	"strings"
)

// Copy puts a file or a folder of the mission in the learner's home folder.
type Copy struct {
	place
	From string `yaml:"from" doc:"A file or a folder of the mission." jsonschema:"required"`
	To   string `yaml:"to" doc:"Its path from the home folder. The default is its own name."`

	// Files are what From has.
	Files Folder `yaml:"-"`
}

// Folder has the text of each file, by its path in the folder. A lone file is ".".
type Folder map[string]string

// Repository is a Helm repository.
type Repository struct {
	place
	Name    string  `yaml:"repo" doc:"The last part of its URL, http://charts.example/NAME." jsonschema:"required"`
	Publish []Chart `yaml:"publish" doc:"All that it has." jsonschema:"required"`
}

// Chart is one version of a chart.
type Chart struct {
	place
	From       string `yaml:"from" doc:"A folder of the mission, with a Chart.yaml." jsonschema:"required"`
	Version    string `yaml:"version" doc:"The default is that in Chart.yaml."`
	AppVersion string `yaml:"appVersion" doc:"The default is that in Chart.yaml."`

	Files Folder `yaml:"-"`
}

func (b *builder) completeCopy(c *Copy) {
	if b.wantText(&c.place, "from", c.From) {
		c.Files = b.readFolder(c.at("from"), c.From)
		c.To = b.wantInHome(&c.place, "to", cmp.Or(c.To, path.Base(c.From)))
		b.tell(c.To)
	}
}

func (b *builder) completeRepository(r *Repository) {
	b.wantName(&r.place, "repo", r.Name)
	b.tell(r.Name)
	if len(r.Publish) == 0 {
		b.add(r.at("publish"), "publish is missing; list the charts, as in [{from: charts/web}]")
	}
	for i := range r.Publish {
		if chart := &r.Publish[i]; b.wantText(&chart.place, "from", chart.From) {
			chart.Files = b.readFolder(chart.at("from"), chart.From)
			b.tell(chart.Version, chart.AppVersion)
		}
	}
}

// readFolder reads a folder or a lone file, which the learner will be able to read too.
func (b *builder) readFolder(at position, name string) Folder {
	name = path.Clean(name)
	var inside []string
	for _, file := range sortedKeys(b.source.Files) {
		if rest, ok := strings.CutPrefix(file, name+"/"); ok {
			inside = append(inside, rest)
		}
	}
	if inside == nil {
		inside = []string{"."}
	}
	folder := Folder{}
	for _, file := range inside {
		b.read(at, path.Join(name, file), func(_ *faultList, text string) {
			folder[file] = text
			b.tell(file, text)
		})
	}
	return folder
}
