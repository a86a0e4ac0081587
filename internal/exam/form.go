// Package exam draws timed exams from the missions, runs them, and marks them.
//
// Each task has a sandbox of its own, called its host, so that no task can disturb another. The learner's
// terminals are on one more, the base, which has no cluster. Only a few hosts are awake at once.
package exam

import (
	"slices"

	"github.com/kubedrome/kubedrome/internal/curriculum"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// PassMark is the CKA's, in percent.
const PassMark = 66

// Form is a kind of exam.
type Form struct {
	ID, Title string
	Minutes   int
	// It has Tasks if there are missions enough, and never under LeastTasks. RealTasks of them at most are on real nodes.
	Tasks, LeastTasks, RealTasks int
	Domains                      []curriculum.Domain
}

// The forms over every domain.
var (
	Full  = Form{ID: "full", Title: "Full exam", Minutes: 120, Tasks: 17, LeastTasks: 15, RealTasks: 2, Domains: curriculum.Domains}
	Short = Form{ID: "short", Title: "Short exam", Minutes: 30, Tasks: 5, LeastTasks: 1, RealTasks: 1, Domains: curriculum.Domains}
)

// Drill is the form for one domain, whose id it has.
func Drill(domain curriculum.Domain) Form {
	return Form{ID: domain.ID, Title: "Drill: " + domain.Title, Minutes: 30, Tasks: 5, LeastTasks: 1, RealTasks: 2, Domains: []curriculum.Domain{domain}}
}

// Forms lists them all.
func Forms() []Form {
	forms := []Form{Full, Short}
	for _, domain := range curriculum.Domains {
		forms = append(forms, Drill(domain))
	}
	return forms
}

// FindForm returns the one with that id.
func FindForm(id string) (Form, error) {
	forms := Forms()
	if i := slices.IndexFunc(forms, func(f Form) bool { return f.ID == id }); i >= 0 {
		return forms[i], nil
	}
	return Form{}, prose.Refuse("There is no kind of exam called %.40q.", id)
}
