package exam

import (
	"cmp"
	"context"
	"slices"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/curriculum"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Report is an exam that has ended.
type Report struct {
	store.Exam
	// Marking says that tasks are being checked now.
	Marking bool
	// Marked has the tasks in full. It is empty until they are graded, and while they are Held.
	Marked []Marked
	// Held says that classmates may yet sit the same private missions.
	Held bool
	// Trend has the learner's graded exams up to this one, oldest first. Practise is what lost the most marks.
	Trend    []store.Exam
	Practise []*mission.Mission
}

// Marked is a task with its mission and results.
type Marked struct {
	store.Task
	Mission *mission.Mission
	Report  grader.Report
}

// Weakest is the domain that lost the most marks, if any did.
func (r Report) Weakest() (curriculum.Domain, bool) {
	lost := func(d curriculum.Domain) float64 { return DomainScore(d.ID, r.Tasks).lost() }
	weakest := slices.MaxFunc(curriculum.Domains, func(a, b curriculum.Domain) int { return cmp.Compare(lost(a), lost(b)) })
	return weakest, lost(weakest) > 0
}

// Report holds nothing back, and has no Trend and nothing to Practise.
func (o *Office) Report(ctx context.Context, record store.Exam) (Report, error) {
	r := Report{Exam: record, Marking: record.State != store.Graded || o.busyWith(record.ID)}
	if record.State != store.Graded {
		return r, nil
	}
	for _, task := range record.Tasks {
		entry, err := o.options.Hall.Draw(ctx, task.Version, task.Seed)
		if err != nil {
			return r, err
		}
		results, err := o.options.Store.TaskResults(ctx, task.TaskID)
		if err != nil {
			return r, err
		}
		r.Marked = append(r.Marked, Marked{task, entry.Mission, attempt.ReportOf(entry.Mission, results)})
	}
	return r, nil
}

// Exam returns one of the learner's.
func (c Candidate) Exam(ctx context.Context, id store.ExamID) (store.Exam, error) {
	return c.office.options.Store.Exam(ctx, c.learner, id)
}

// Report returns what the learner may see of one of their exams.
func (c Candidate) Report(ctx context.Context, id store.ExamID) (Report, error) {
	const trendLength, mostToPractise = 10, 5
	graded, err := c.graded(ctx)
	if err != nil {
		return Report{}, err
	}
	record, err := c.Exam(ctx, id)
	if err != nil {
		return Report{}, err
	}
	r, err := c.office.Report(ctx, record)
	if err != nil {
		return Report{}, err
	}
	if r.Paper != 0 {
		paper, err := c.office.options.Store.Paper(ctx, r.Paper)
		if err != nil {
			return Report{}, err
		} else if r.Held = paper.Private && (!paper.Closed || paper.Running > 0); r.Held {
			r.Marked = nil
		}
	}
	r.Trend = last(append(slices.DeleteFunc(graded, func(e store.Exam) bool { return e.ID >= id }), record), trendLength)

	catalog, err := c.office.options.Shelf.Catalog(ctx, c.learner)
	if err != nil {
		return Report{}, err
	}
	lost := func(m Marked) float64 { return ScoreOf(m.Task).lost() }
	for _, m := range slices.SortedStableFunc(slices.Values(r.Marked), func(a, b Marked) int {
		// What they tried and missed comes before what they never reached.
		return cmp.Or(cmp.Compare(count(b.Entered), count(a.Entered)), cmp.Compare(lost(b), lost(a)))
	}) {
		if entry, err := catalog.Find(m.MissionID); err == nil && lost(m) > 0 && len(r.Practise) < mostToPractise {
			r.Practise = append(r.Practise, entry.Mission)
		}
	}
	return r, nil
}

// CheckAgain is Office.CheckAgain.
func (c Candidate) CheckAgain(ctx context.Context, id store.ExamID) error {
	record, err := c.Exam(ctx, id)
	if err != nil {
		return err
	}
	return c.office.CheckAgain(ctx, record)
}

func (c Candidate) graded(ctx context.Context) ([]store.Exam, error) {
	all, err := c.office.options.Store.Exams(ctx, c.learner)
	return slices.DeleteFunc(all, func(e store.Exam) bool { return e.State != store.Graded }), err
}

func last[Item any](all []Item, n int) []Item { return all[max(len(all)-n, 0):] }

// Prospectus is the exams that a learner can start, and those that they have sat.
type Prospectus struct {
	Papers []store.Paper
	// Drills are the domains that have missions for one, the learner's weakest first. Ranked says that there are results to tell that by.
	Drills []curriculum.Domain
	Ranked bool
	// LeftOut is the competencies that no exam has without real nodes. RealNodes says whether they can be had, and Added is those of LeftOut that they bring.
	LeftOut, Added []string
	RealNodes      bool
	// Past is oldest first.
	Past []store.Exam
}

// Prospectus looks at every mission and every exam.
func (c Candidate) Prospectus(ctx context.Context, overview attempt.Overview) (p Prospectus, err error) {
	catalog, err := c.office.options.Shelf.Catalog(ctx, c.learner)
	if err != nil {
		return p, err
	}
	if p.Past, err = c.graded(ctx); err != nil {
		return p, err
	}
	pool := c.pool(ctx, catalog.Entries, true)
	simulated := slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool { return c.realNodes })
	p.LeftOut, p.RealNodes = leftOut(Full, simulated), len(simulated) < len(pool)
	always := leftOut(Full, pool)
	p.Added = slices.DeleteFunc(slices.Clone(p.LeftOut), func(title string) bool { return slices.Contains(always, title) })

	// A domain stands as it did in the last five exams or, if none had it, by its share of missions passed.
	standing := func(domain curriculum.Domain) int {
		if score := DomainScore(domain.ID, tasksOf(last(p.Past, 5))); score.Possible > 0 {
			return score.Percent()
		}
		tally := overview.Tally(func(m *mission.Mission) bool { return string(m.Domain) == domain.ID })
		return 100 * tally.Passed / max(tally.Missions, 1)
	}
	p.Papers = overview.Papers
	p.Ranked = len(p.Past) > 0 || overview.Tally(func(*mission.Mission) bool { return true }).Passed > 0
	p.Drills = slices.DeleteFunc(slices.Clone(curriculum.Domains), func(d curriculum.Domain) bool { return len(in(d.ID, pool)) == 0 })
	slices.SortFunc(p.Drills, func(a, b curriculum.Domain) int {
		return cmp.Or(cmp.Compare(standing(a), standing(b)), cmp.Compare(b.Weight, a.Weight))
	})
	return p, nil
}
