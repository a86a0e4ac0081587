package exam

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// candidate is a mission that an exam may draw.
type candidate struct {
	mission.Entry
	realNodes bool
	// seen is how many of the learner's exams have had it.
	seen int
	// weight is its share of the exam once drawn, in percent.
	weight int
}

// draw returns an exam's tasks in their order. Each domain has its official share of the marks, and about that share of the tasks.
func draw(form Form, pool []candidate, random *rand.Rand) ([]candidate, error) {
	pool = slices.Clone(pool)
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	drawn, onRealNodes := make([][]candidate, len(form.Domains)), 0
	for range form.Tasks {
		if onRealNodes == form.RealTasks {
			pool = slices.DeleteFunc(pool, func(c candidate) bool { return c.realNodes })
		}
		domain := neediest(form, drawn, pool)
		if domain < 0 {
			break
		}
		sofar := slices.Concat(drawn...)
		// One who has asked for real nodes gets them. Then comes what they have met least, and then what is least like the rest.
		best := slices.MinFunc(in(form.Domains[domain].ID, pool), func(a, b candidate) int {
			return cmp.Or(cmp.Compare(count(b.realNodes), count(a.realNodes)), cmp.Compare(a.seen, b.seen), cmp.Compare(overlap(a, sofar), overlap(b, sofar)))
		})
		drawn[domain], onRealNodes = append(drawn[domain], best), onRealNodes+count(best.realNodes)
		pool = slices.DeleteFunc(pool, func(c candidate) bool { return c.ID == best.ID })
	}

	tasks := weigh(form, drawn)
	if len(tasks) < form.LeastTasks {
		return nil, prose.Refuse("“%s” takes at least %s, and the missions here give %d. A mission needs “exam: true”, and few of an exam's can be on real nodes.",
			form.Title, prose.Count(form.LeastTasks, "task"), len(tasks))
	}
	random.Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
	// The learner waits for the first, and for no other.
	first := slices.MinFunc(tasks, func(a, b candidate) int { return cmp.Compare(a.slowness(), b.slowness()) })
	return append([]candidate{first}, slices.DeleteFunc(tasks, func(c candidate) bool { return c.ID == first.ID })...), nil
}

func in(domain string, pool []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool { return string(c.Domain) != domain })
}

// neediest is the index of the domain that gets the next task, or -1. It is Huntington and Hill's method, which first gives each domain one.
func neediest(form Form, drawn [][]candidate, pool []candidate) int {
	best := -1
	for i, domain := range form.Domains {
		if len(in(domain.ID, pool)) == 0 {
			continue
		}
		if best < 0 {
			best = i
		}
		n, m, other := len(drawn[i]), len(drawn[best]), form.Domains[best].Weight
		if cmp.Or(cmp.Compare(domain.Weight*domain.Weight*m*(m+1), other*other*n*(n+1)), cmp.Compare(domain.Weight, other)) > 0 {
			best = i
		}
	}
	return best
}

// weigh shares 100 out among the domains that have tasks, and each domain's among its tasks.
func weigh(form Form, drawn [][]candidate) []candidate {
	total := 0
	for i, domain := range form.Domains {
		total += domain.Weight * count(len(drawn[i]) > 0)
	}
	marks := 100
	for i, domain := range form.Domains {
		if len(drawn[i]) == 0 {
			continue
		}
		share := marks * domain.Weight / total
		marks, total = marks-share, total-domain.Weight
		for j := range drawn[i] {
			drawn[i][j].weight = (share + j) / len(drawn[i])
		}
	}
	return slices.Concat(drawn...)
}

func overlap(c candidate, others []candidate) (n int) {
	for _, other := range others {
		n += count(slices.ContainsFunc(c.Covers, func(task mission.Task) bool { return slices.Contains(other.Covers, task) }))
	}
	return n
}

// slowness counts what its set-up waits for.
func (c candidate) slowness() int {
	n := 3 * len(c.AddOns)
	for _, action := range c.Setup {
		n += count(action.Apply == "")
	}
	return n
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// leftOut returns the form's competencies that none of the pool exercises.
func leftOut(form Form, pool []candidate) (titles []string) {
	var covered []string
	for _, c := range pool {
		for _, task := range c.Covers {
			covered = append(covered, string(task))
		}
	}
	for _, domain := range form.Domains {
		for _, competency := range domain.Competencies {
			if !competency.CoveredBy(covered) {
				titles = append(titles, competency.Title)
			}
		}
	}
	return titles
}
