package mission

import "cmp"

// Release is about the latest revision of a Helm release.
type Release struct {
	place
	Name        string        `yaml:"name" doc:"The release." jsonschema:"required"`
	Namespace   string        `yaml:"namespace" doc:"The default is default."`
	Chart       string        `yaml:"chart" doc:"Its chart's name."`
	Version     string        `yaml:"version" doc:"Its chart's version."`
	Values      *Fragment     `yaml:"values" doc:"Some of its values, whether given or the chart's own."`
	Status      ReleaseStatus `yaml:"status" doc:"The default is deployed. A release that is not there is uninstalled."`
	MinRevision int           `yaml:"minRevision" doc:"The least revision, which tells an upgrade or a rollback from a new install."`
}

// ReleaseStatus is as helm status has it.
type ReleaseStatus string

// The statuses that last.
const (
	Deployed    ReleaseStatus = "deployed"
	Failed      ReleaseStatus = "failed"
	Uninstalled ReleaseStatus = "uninstalled"
)

func (ReleaseStatus) choices() []string {
	return []string{string(Deployed), string(Failed), string(Uninstalled)}
}

func (b *builder) completeRelease(r *Release) {
	r.Status = cmp.Or(r.Status, Deployed)
	b.wantText(&r.place, "name", r.Name)
	if b.completeNamespace(&r.place, &r.Namespace); r.Namespace == AllNamespaces {
		b.add(r.at("namespace"), "name the one namespace that %s is in", r.Name)
	}
	b.wantCount(&r.place, "minRevision", &r.MinRevision, 1, 1, 1000)
	if r.Status == Uninstalled && r.given("chart", "version", "values", "minRevision") > 0 {
		b.add(r.at("status"), "a release that is uninstalled has only a name and a namespace")
	}
	b.demand(r.start, r.Name, r.Chart, r.Version)
	if r.Values != nil {
		r.Values.Tree = b.objectTree(r.Values.node, nil)
		b.demandTree(r.Values.Tree, "")
	}
	b.reads(KindSecret)
}
