package classroom

import (
	"context"
	"log/slog"
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// MostMinutes bounds a paper's time, and each gift of more.
const MostMinutes = 480

func checkMinutes(minutes int) error {
	if minutes < 1 || minutes > MostMinutes {
		return prose.Refuse("Give the time as a whole number of minutes, from 1 to %d.", MostMinutes)
	}
	return nil
}

func (s *School) plan(paper store.Paper) (exam.Plan, error) {
	form, err := exam.FindForm(paper.Form)
	form.Title, form.Minutes = paper.Title, paper.Minutes
	plan := exam.Plan{Form: form, RealNodes: paper.RealNodes, Paper: paper.ID}
	if !paper.Private {
		plan.Missions = s.Shelf.library.Catalog().Entries
		return plan, err
	}
	for _, upload := range *s.Shelf.uploads.Load() {
		if upload.Owner == paper.Instructor {
			plan.Missions = append(plan.Missions, upload.Entry)
		}
	}
	return plan, err
}

// Sit starts the learner's one sitting of a paper of their class.
func (s *School) Sit(ctx context.Context, learner store.LearnerID, id store.PaperID, leave store.AttemptID) (store.ExamID, error) {
	due, err := s.Store.PapersDue(ctx, learner)
	if err != nil {
		return 0, err
	}
	i := slices.IndexFunc(due, func(p store.Paper) bool { return p.ID == id })
	if i < 0 {
		return 0, prose.Refusal("That exam is not open to you. It may be closed, or you have sat it.")
	}
	plan, err := s.plan(due[i])
	if err != nil {
		return 0, err
	}
	desk, err := s.Hall.Desk(ctx, learner)
	if err != nil {
		return 0, err
	}
	return s.Office.Candidate(learner, desk).Start(ctx, plan, leave)
}

// Papers returns the class's, newest first.
func (c *Class) Papers(ctx context.Context) ([]store.Paper, error) { return c.store.Papers(ctx, c.ID) }

// SetPaper takes a paper's Form, RealNodes and Private. Its Title and Minutes are the form's unless given.
func (c *Class) SetPaper(ctx context.Context, paper store.Paper) (store.PaperID, error) {
	school := c.by.school
	form, err := exam.FindForm(paper.Form)
	if err != nil {
		return 0, err
	}
	if strings.TrimSpace(paper.Title) == "" {
		paper.Title = form.Title
	} else if paper.Title, err = account.CleanName(paper.Title); err != nil {
		return 0, err
	}
	if paper.Minutes == 0 {
		paper.Minutes = form.Minutes
	} else if err := checkMinutes(paper.Minutes); err != nil {
		return 0, err
	}
	paper.Class, paper.Instructor = c.ID, c.Instructor
	plan, err := school.plan(paper)
	if err != nil {
		return 0, err
	}
	desk, err := school.Hall.Desk(ctx, c.by.ID)
	if err != nil {
		return 0, err
	} else if err := school.Office.Candidate(c.by.ID, desk).Try(ctx, plan); err != nil {
		return 0, err
	}
	id, err := c.store.AddPaper(ctx, paper)
	return id, c.did("set an exam", err, slog.Any("paper", id))
}

// Paper is one of a class's.
type Paper struct {
	store.Paper
	class *Class
}

// Paper returns one.
func (c *Class) Paper(ctx context.Context, id store.PaperID) (*Paper, error) {
	paper, err := c.store.Paper(ctx, id)
	if err != nil {
		return nil, err
	} else if paper.Class != c.ID {
		return nil, store.ErrNotFound
	}
	return &Paper{paper, c}, nil
}

// Close lets nobody more begin it, or lets them again. Those who are sitting it go on.
func (p *Paper) Close(ctx context.Context, closed bool) error {
	return p.class.did("closed or opened an exam", p.class.store.ClosePaper(ctx, p.ID, closed), slog.Any("paper", p.ID), slog.Bool("closed", closed))
}

// Seat is how a learner stands with a paper. Exam is nil until they begin.
type Seat struct {
	store.Person
	Exam *store.Exam
	// Extra is the minutes that they have been given.
	Extra int
}

// Seats has one for each learner of the class, by name.
func (p *Paper) Seats(ctx context.Context) (seats []Seat, _ error) {
	members, err := p.class.Members(ctx)
	if err != nil {
		return nil, err
	}
	sittings, err := p.class.store.Sittings(ctx, p.ID)
	if err != nil {
		return nil, err
	}
	byLearner := map[store.LearnerID]*store.Exam{}
	for i, sitting := range sittings {
		byLearner[sitting.Learner] = &sittings[i]
	}
	extra, err := p.class.store.ExtraTime(ctx, p.ID)
	for _, member := range members {
		seats = append(seats, Seat{member, byLearner[member.ID], extra[member.ID]})
	}
	return seats, err
}

// AddTime gives a learner more, before they begin or while they sit it.
func (p *Paper) AddTime(ctx context.Context, member *Member, minutes int) error {
	if err := checkMinutes(minutes); err != nil {
		return err
	}
	return p.class.did("gave a learner more time", p.class.by.school.Office.AddTime(ctx, p.ID, member.ID, minutes),
		slog.Any("paper", p.ID), slog.Any("learner", member.ID), slog.Int("minutes", minutes))
}

func (p *Paper) sitting(ctx context.Context, member *Member) (store.Exam, error) {
	exams, err := p.class.store.Exams(ctx, member.ID)
	if i := slices.IndexFunc(exams, func(e store.Exam) bool { return e.Paper == p.ID && e.State == store.Graded }); i >= 0 {
		return exams[i], nil
	} else if err != nil {
		return store.Exam{}, err
	}
	return store.Exam{}, prose.Refuse("%s has no result in this exam yet.", member.Name)
}

// Report returns a learner's.
func (p *Paper) Report(ctx context.Context, member *Member) (exam.Report, error) {
	sitting, err := p.sitting(ctx, member)
	if err != nil {
		return exam.Report{}, err
	}
	return p.class.by.school.Office.Report(ctx, sitting)
}

// CheckAgain looks once more at a learner's tasks that could not be checked.
func (p *Paper) CheckAgain(ctx context.Context, member *Member) error {
	sitting, err := p.sitting(ctx, member)
	if err != nil {
		return err
	}
	return p.class.by.school.Office.CheckAgain(ctx, sitting)
}
