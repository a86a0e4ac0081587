package grader

import (
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Status is how a check came out.
type Status string

// Unknown is for our own failures to look. It never counts against the learner.
const (
	Met     Status = "met"
	Unmet   Status = "unmet"
	Unknown Status = "unknown"
)

// Result is the outcome of one check or rule.
type Result struct {
	ID     string
	Title  string
	Rule   bool
	Points int
	Status Status
	// Observed is shown to the learner as it stands.
	Observed string
	// Faulty marks an unknown result that is the mission's own fault.
	Faulty bool
	// Locked marks an unmet check of a step that has not opened.
	Locked bool
}

// ResultFor returns a result of that check.
func ResultFor(check mission.Check, status Status, observed string) Result {
	return Result{ID: check.ID, Title: check.Title, Rule: check.Rule, Points: check.Points, Status: status, Observed: observed}
}

// Report is one grade.
type Report struct {
	Results []Result
	// Settling says that the cluster is still at work on something that an unmet check waits for.
	Settling bool
	// Step is the index of a guided mission's open step.
	Step int
	// Unreachable is why the cluster could not be read at all, or nil.
	Unreachable error

	// offset is the audit log's length before the cluster was read.
	offset int64
	files  homefile.Files
	// polled says that a check looks at something that the audit log does not cover.
	polled bool
	// outage says that the API server is down, in a mission that allows for that.
	outage bool
	// patience is how long an unmet check may still turn with nothing to show for it meanwhile.
	patience time.Duration
}

// Known reports whether every check could be made.
func (r Report) Known() bool {
	return r.Unreachable == nil && !slices.ContainsFunc(r.Results, func(r Result) bool { return r.Status == Unknown })
}

// Passed reports whether every check is met and every rule kept. Nothing passes on no checks.
func (r Report) Passed() bool {
	return len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(r Result) bool { return r.Status != Met })
}

// Points returns those that were earned, and all that there are. None is earned unless every rule is kept.
func (r Report) Points() (earned, total int) {
	for _, result := range r.Results {
		total += result.Points
		if result.Status == Met {
			earned += result.Points
		}
	}
	if slices.ContainsFunc(r.Results, func(r Result) bool { return r.Rule && r.Status != Met }) {
		return 0, total
	}
	return earned, total
}

// Score is the share of the points earned, from 0 to 100 and rounded down.
func (r Report) Score() int {
	earned, total := r.Points()
	return 100 * earned / max(total, 1)
}
