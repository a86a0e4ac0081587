package attempt

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubedrome/kubedrome/internal/line"
)

func TestASetUpWaitsForItsTurnButNotForOneThatLingers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := &Hall{setUps: line.Line{Places: 1}}
		take := func(ctx context.Context, what string, want time.Duration) (give func()) {
			began := time.Now()
			give = h.takeTurn(ctx)
			if waited := time.Since(began); waited != want {
				t.Errorf("%s waited %v, not %v", what, waited, want)
			}
			return give
		}
		time.AfterFunc(time.Second, take(t.Context(), "the first", 0))
		lingering := take(t.Context(), "the one after a quick one", time.Second)
		take(t.Context(), "the one after one that lingers", longestTurn)

		// Neither a turn that has run out nor one that was never had frees a place.
		lingering()
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		take(impatient, "one who leaves", time.Second)()
		take(t.Context(), "the last", longestTurn-time.Second)()
	})
}
