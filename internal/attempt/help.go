package attempt

import (
	"context"
	"slices"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Hint shows a check's hint with that number, if it is the next one.
func (d *Desk) Hint(ctx context.Context, id store.AttemptID, checkID string, number int) error {
	return d.during(ctx, id, func(ctx context.Context, s *session) error {
		view := s.snapshot()
		i := slices.IndexFunc(view.Mission.Checks, func(c mission.Check) bool { return c.ID == checkID })
		if i < 0 || number < 1 || number > len(view.Mission.Checks[i].Hints) || number > view.Hints[checkID]+1 {
			return prose.Refusal("That is not the next hint.")
		}
		if err := d.store.UseHint(ctx, id, checkID, number); err != nil {
			return err
		}
		hints, err := d.store.Hints(ctx, id)
		if err == nil {
			s.update(func(v *View) { v.Hints = hints })
		}
		return err
	})
}

// ShowSolution shows the worked solution, once it is on record that the learner asked.
func (d *Desk) ShowSolution(ctx context.Context, id store.AttemptID) error {
	return d.during(ctx, id, func(ctx context.Context, s *session) error {
		if s.snapshot().Mission.Solution() == "" {
			return prose.Refusal("This mission has no worked solution.")
		}
		err := d.store.ShowSolution(ctx, id)
		if err == nil {
			s.update(func(v *View) { v.SawSolution = true })
		}
		return err
	})
}
