package attempt

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Standing is a mission with the learner's record on it.
type Standing struct {
	Mission  *mission.Mission
	Progress Progress
	// Unavailable is why the mission cannot run here, or nil.
	Unavailable error
	RealNodes   bool
}

// Embedded reports whether the mission would run on simulated nodes.
func (s Standing) Embedded() bool { return s.Unavailable == nil && !s.RealNodes }

// Past is an attempt that has ended. Title is the mission's id if it is no longer served.
type Past struct {
	store.Summary
	Title string
}

// Assigned is a mission that one of the learner's classes is to do.
type Assigned struct {
	store.Assignment
	Standing
}

// Overview is how a learner stands.
type Overview struct {
	// Standings are in teaching order, and Past is newest first.
	Standings []Standing
	Past      []Past
	// Assigned is soonest first.
	Assigned []Assigned
	// Papers are the exams that the learner has been set, and has yet to sit.
	Papers []store.Paper
	// Faults are those of the missions that did not load.
	Faults mission.Faults
}

// Overview looks at every mission and every attempt.
func (d *Desk) Overview(ctx context.Context) (Overview, error) {
	summaries, err := d.store.Summaries(ctx, d.learner)
	if err != nil {
		return Overview{}, err
	}
	progress := map[string]Progress{}
	for _, summary := range summaries {
		progress[summary.MissionID] = progress[summary.MissionID].after(summary)
	}
	catalog, err := d.hall.options.Shelf.Catalog(ctx, d.learner)
	if err != nil {
		return Overview{}, err
	}
	assignments, err := d.store.AssignmentsOf(ctx, d.learner)
	if err != nil {
		return Overview{}, err
	}
	o, titles := Overview{Faults: catalog.Faults}, map[string]string{}
	for _, entry := range catalog.Entries {
		engine, err := d.box.EngineFor(ctx, entry.Mission)
		o.Standings = append(o.Standings, Standing{Mission: entry.Mission, Progress: progress[entry.ID], Unavailable: err, RealNodes: err == nil && engine.RealNodes()})
		titles[entry.ID] = entry.Title
	}
	for _, assignment := range assignments {
		if i := slices.IndexFunc(o.Standings, func(s Standing) bool { return s.Mission.ID == assignment.MissionID }); i >= 0 {
			o.Assigned = append(o.Assigned, Assigned{assignment, o.Standings[i]})
		}
	}
	for _, summary := range slices.Backward(summaries) {
		if summary.State != store.Opened && !summary.Cancelled() {
			o.Past = append(o.Past, Past{summary, cmp.Or(titles[summary.MissionID], summary.MissionID)})
		}
	}
	o.Papers, err = d.store.PapersDue(ctx, d.learner)
	return o, err
}

// Reviews returns the missions that come back, soonest first.
func (o Overview) Reviews() []Standing {
	reviews := slices.DeleteFunc(slices.Clone(o.Standings), func(s Standing) bool { return s.Progress.Review.IsZero() || s.Unavailable != nil })
	slices.SortStableFunc(reviews, func(a, b Standing) int { return a.Progress.Review.Compare(b.Progress.Review) })
	return reviews
}

// nextAssigned is the soonest that is still to pass, other than that one, or nil.
func (o Overview) nextAssigned(missionID string) *Standing {
	if i := slices.IndexFunc(o.Assigned, func(a Assigned) bool { return a.MissionID != missionID && !a.Progress.Passed && a.Unavailable == nil }); i >= 0 {
		return &o.Assigned[i].Standing
	}
	return nil
}

// Suggested is an assignment, a review that is due, or else the next mission along, or nil.
func (o Overview) Suggested(now time.Time) *Standing {
	if assigned := o.nextAssigned(""); assigned != nil {
		return assigned
	}
	if reviews := o.Reviews(); len(reviews) > 0 && reviews[0].Progress.Due(now) {
		return &reviews[0]
	}
	if i := slices.IndexFunc(o.Past, func(p Past) bool { return p.State.Submitted() }); i >= 0 {
		return o.After(o.Past[i].MissionID)
	}
	return o.After("")
}

// After is an assignment, or else the first mission after that one, going round, that is new to the learner; or failing that, not yet passed; or nil.
func (o Overview) After(missionID string) *Standing {
	if assigned := o.nextAssigned(missionID); assigned != nil {
		return assigned
	}
	i := slices.IndexFunc(o.Standings, func(s Standing) bool { return s.Mission.ID == missionID })
	round := slices.DeleteFunc(slices.Concat(o.Standings[i+1:], o.Standings[:max(i, 0)]), func(s Standing) bool {
		return !s.Mission.Graded() || s.Progress.Passed || s.Unavailable != nil
	})
	if len(round) == 0 {
		return nil
	}
	return &round[max(slices.IndexFunc(round, func(s Standing) bool { return s.Progress.Submitted == 0 }), 0)]
}

// Tally counts graded missions. Those that are mastered are passed too.
type Tally struct {
	Missions, Passed, Mastered int
}

// Tally counts the missions that belong.
func (o Overview) Tally(belongs func(*mission.Mission) bool) (tally Tally) {
	for _, s := range o.Standings {
		if !s.Mission.Graded() || !belongs(s.Mission) {
			continue
		}
		if tally.Missions++; s.Progress.Passed {
			tally.Passed++
		}
		if s.Progress.Mastered() {
			tally.Mastered++
		}
	}
	return tally
}
