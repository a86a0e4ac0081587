package classroom

import (
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Group is the learners who lack just the same checks of a mission.
type Group struct {
	Cells []Cell
	// Checks are those that have opened, and the rules that are not kept.
	Checks []grader.Result
}

// Groups sorts those who are at the mission, or have failed it, by their unmet checks. The largest is first.
func (c Column) Groups() (groups []Group) {
	alike := func(a, b grader.Result) bool { return a.ID == b.ID && a.Status == b.Status }
	for _, cell := range c.Cells {
		if cell.State != store.Opened && cell.State != store.Failed || len(cell.Report.Results) == 0 {
			continue
		}
		checks := cell.soFar()
		i := slices.IndexFunc(groups, func(g Group) bool { return slices.EqualFunc(g.Checks, checks, alike) })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Checks: checks})
		}
		groups[i].Cells = append(groups[i].Cells, cell)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Cells) - len(a.Cells) })
	return groups
}

// Sighting is a sentence of the grader's, and for how many learners it says it.
type Sighting struct {
	Words string
	Count int
}

// Sightings returns what the grader sees of one of the group's checks, the commonest first. One check can be unmet in several ways.
func (g Group) Sightings(check int) (all []Sighting) {
	at := map[string]int{}
	for _, cell := range g.Cells {
		said := map[string]bool{"": true}
		for words := range strings.SplitAfterSeq(cell.soFar()[check].Observed, ". ") {
			if words = strings.TrimSpace(words); said[words] {
				continue
			} else if _, ok := at[words]; !ok {
				at[words], all = len(all), append(all, Sighting{Words: words})
			}
			said[words] = true
			all[at[words]].Count++
		}
	}
	slices.SortStableFunc(all, func(a, b Sighting) int { return b.Count - a.Count })
	return all
}

func (c Cell) soFar() []grader.Result {
	locked := map[string]bool{}
	for _, step := range c.Mission.Steps[min(c.Step+1, len(c.Mission.Steps)):] {
		for _, check := range step.Checks {
			locked[check.ID] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Report.Results), func(r grader.Result) bool { return locked[r.ID] || r.Rule && r.Status == grader.Met })
}
