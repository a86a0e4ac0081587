// Command coverage prints docs/coverage.md, from the built-in missions and the curriculum.
package main

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/template"

	"github.com/kubedrome/kubedrome/internal/curriculum"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

//go:embed page.md.tmpl
var page string

func main() {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	if len(catalog.Faults) > 0 {
		fmt.Fprintln(os.Stderr, catalog.Faults)
		os.Exit(1)
	}
	if err := write(os.Stdout, catalog.Entries); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// tally counts for a domain, or for all.
type tally struct {
	Tasks, TasksCovered, Competencies, CompetenciesCovered, Embedded, Kind, InExams int
}

type domain struct {
	curriculum.Domain
	Count tally
	Rows  []row
}

// row is a task. Only the first of a competency has its title.
type row struct {
	Competency string
	curriculum.Task
	Missions []mission.Entry
}

// Needs is the least that it takes to practise the task.
func (r row) Needs() string {
	return map[curriculum.Setting]string{curriculum.ControlPlane: "a control plane", curriculum.Written: "real nodes, to see its effect",
		curriculum.RealNodes: "real nodes", curriculum.VirtualMachine: "a virtual machine"}[r.Takes]
}

// Approximate is true of a task that containers can only stand in for.
func (r row) Approximate() bool { return r.Takes == curriculum.VirtualMachine }

func write(to io.Writer, entries []mission.Entry) error {
	var data struct {
		All     tally
		Domains []domain
		Gaps    []row
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e mission.Entry) bool { return len(e.Covers) == 0 })
	slices.SortFunc(entries, func(a, b mission.Entry) int { return strings.Compare(a.ID, b.ID) })
	for _, of := range curriculum.Domains {
		d := domain{Domain: of}
		count := func(add func(*tally)) { add(&d.Count); add(&data.All) }
		for _, entry := range entries {
			if string(entry.Domain) == of.ID {
				count(func(t *tally) {
					t.Kind, t.Embedded, t.InExams = t.Kind+one(entry.NeedsRealNodes()), t.Embedded+one(!entry.NeedsRealNodes()), t.InExams+one(entry.Exam)
				})
			}
		}
		for _, competency := range of.Competencies {
			covered := 0
			for i, task := range competency.Tasks {
				r := row{Competency: competency.Title, Task: task}
				r.Missions = slices.DeleteFunc(slices.Clone(entries), func(e mission.Entry) bool { return !slices.Contains(e.Covers, mission.Task(task.ID)) })
				if covered += one(len(r.Missions) > 0); len(r.Missions) == 0 {
					data.Gaps = append(data.Gaps, r)
				}
				if i > 0 {
					r.Competency = ""
				}
				d.Rows = append(d.Rows, r)
			}
			count(func(t *tally) {
				t.Tasks, t.TasksCovered = t.Tasks+len(competency.Tasks), t.TasksCovered+covered
				t.Competencies, t.CompetenciesCovered = t.Competencies+1, t.CompetenciesCovered+one(covered > 0)
			})
		}
		data.Domains = append(data.Domains, d)
	}
	return template.Must(template.New("page").Parse(page)).Execute(to, data)
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}
