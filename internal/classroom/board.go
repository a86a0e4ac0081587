package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Board is a class's learners by its missions: those that are assigned, and then any other that someone has tried.
type Board struct {
	Learners []store.Person
	Columns  []Column
	Census   attempt.Census
}

// Column is one mission. It has a cell for each learner, in their order.
type Column struct {
	MissionID, Title string
	Assigned         bool
	Due              time.Time
	Cells            []Cell
}

// Cell has a learner's first pass, or else their latest attempt. Its ID is 0 if they have made none.
type Cell struct {
	store.Summary
	Person  store.Person
	Sandbox Sandbox
	// Mission and Report are left out for a pass.
	Mission *mission.Mission
	Report  grader.Report
}

// Late reports whether an attempt was passed after the date.
func Late(a store.Summary, due time.Time) bool {
	return a.State == store.Passed && !due.IsZero() && a.Ended.After(due)
}

// Count returns how many have begun the mission, and how many have passed it.
func (c Column) Count() (begun, passed int) {
	for _, cell := range c.Cells {
		if cell.ID != 0 {
			begun++
		}
		if cell.State == store.Passed {
			passed++
		}
	}
	return begun, passed
}

// place is one learner at one mission.
type place struct {
	learner store.LearnerID
	mission string
}

func placeOf(a store.Summary) place { return place{a.Learner, a.MissionID} }

// records is all that is stored of a class.
type records struct {
	members     []store.Person
	assignments []store.Assignment
	// attempts are oldest first.
	attempts []store.Summary
	// titles are by the missions' ids.
	titles map[string]string
}

func (c *Class) records(ctx context.Context) (r records, err error) {
	if r.members, err = c.Members(ctx); err != nil {
		return r, err
	} else if r.assignments, err = c.Assignments(ctx); err != nil {
		return r, err
	} else if r.attempts, err = c.store.ClassSummaries(ctx, c.ID); err != nil {
		return r, err
	}
	r.attempts, r.titles = c.visible(r.assignments, r.attempts), map[string]string{}
	for _, entry := range c.by.school.Shelf.with(func(Upload) bool { return true }).Entries {
		r.titles[entry.ID] = entry.Title
	}
	for _, a := range r.attempts {
		if r.titles[a.MissionID] == "" {
			entry, err := c.by.school.Hall.Outline(ctx, a.Version, 0)
			if err != nil {
				return r, err
			}
			r.titles[a.MissionID] = entry.Title
		}
	}
	return r, nil
}

// title is the id of a mission that is no longer served, and that nobody has tried.
func (r records) title(missionID string) string { return cmp.Or(r.titles[missionID], missionID) }

// Board reads what is stored, and so wakes nothing.
func (c *Class) Board(ctx context.Context) (Board, error) {
	r, err := c.records(ctx)
	if err != nil {
		return Board{}, err
	}
	hall := c.by.school.Hall
	board := Board{Learners: r.members, Census: hall.Census()}
	for _, a := range r.assignments {
		board.Columns = append(board.Columns, Column{MissionID: a.MissionID, Title: r.title(a.MissionID), Assigned: true, Due: a.Due})
	}
	standing := map[place]store.Summary{}
	for _, a := range r.attempts {
		if standing[placeOf(a)].State != store.Passed {
			standing[placeOf(a)] = a
		}
		if !slices.ContainsFunc(board.Columns, func(c Column) bool { return c.MissionID == a.MissionID }) {
			board.Columns = append(board.Columns, Column{MissionID: a.MissionID, Title: r.title(a.MissionID)})
		}
	}
	for i := range board.Columns {
		column := &board.Columns[i]
		for _, person := range r.members {
			cell := Cell{Summary: standing[place{person.ID, column.MissionID}], Person: person}
			if err := cell.fill(ctx, hall); err != nil {
				return Board{}, err
			}
			column.Cells = append(column.Cells, cell)
		}
	}
	return board, nil
}

func (c *Cell) fill(ctx context.Context, hall *attempt.Hall) (err error) {
	if c.ID == 0 || c.State == store.Passed {
		return nil
	}
	if c.Mission, err = hall.Outline(ctx, c.Version, c.Seed); err != nil {
		return err
	}
	if c.Report, err = hall.Report(ctx, c.ID, c.Mission); err != nil || c.State != store.Opened {
		return err
	}
	desk, err := hall.Desk(ctx, c.Person.ID)
	if err == nil {
		c.Sandbox = sandboxOf(desk, c.ID)
	}
	return err
}
