package attempt

import (
	"context"
	"sync"
	"time"
)

// longestTurn ends the turn of a set-up that mostly waits, as for a container to crash.
const longestTurn = 2 * time.Second

// takeTurn waits for a turn at setting a mission up, or until ctx ends. A whole class's set-ups at once would all
// end last, and take the CPU from those who have yet to get a prompt.
func (h *Hall) takeTurn(ctx context.Context) (give func()) {
	if h.setUps.Take(ctx, func(int) {}) != nil {
		return func() {}
	}
	give = sync.OnceFunc(h.setUps.Give)
	time.AfterFunc(longestTurn, give)
	return give
}
