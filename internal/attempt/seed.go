package attempt

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// seedFor is 0 until the learner has seen the mission's solution. After that it draws other values than they last saw it with.
func (d *Desk) seedFor(ctx context.Context, entry mission.Entry) (int64, error) {
	summaries, err := d.store.Summaries(ctx, d.learner)
	if err != nil {
		return 0, err
	}
	seen := slices.DeleteFunc(summaries, func(a store.Summary) bool {
		return a.MissionID != entry.ID || !a.State.Submitted() && !a.SawSolution
	})
	if len(seen) == 0 {
		return 0, nil
	}
	return OtherSeed(entry, seen[len(seen)-1].Seed)
}

// OtherSeed is a random one that draws other values than that one does.
func OtherSeed(entry mission.Entry, than int64) (int64, error) {
	var before mission.Values
	if last, err := entry.Source.Draw(than); err == nil {
		before = last.Values
	}
	// A mission may have nothing else to draw.
	for tries := 30; ; tries-- {
		seed := 1 + rand.Int64N(1_000_000)
		drawn, err := entry.Source.Draw(seed)
		if err != nil {
			return 0, prose.Refuse("The mission has a fault at seed %d: %v", seed, err)
		} else if tries == 0 || len(before) == 0 || !maps.Equal(drawn.Values, before) {
			return seed, nil
		}
	}
}
