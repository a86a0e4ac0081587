package account

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/line"
)

const (
	// A guesser has freeTries wrong ones, and gains another every tryEvery.
	freeTries, tryEvery = 10, time.Minute
	// mostInLine is far more than a class sends at once.
	mostInLine = 300
)

// throttle limits guesses at each username, and never refuses an address for its failures: a whole class may be behind one.
// An address only waits its turn, so that one that floods slows no other.
type throttle struct {
	hashing line.Line

	mu    sync.Mutex
	lines map[string]*addressLine
	// owed is when each guesser will have all their tries again.
	owed  map[guesser]time.Time
	swept time.Time
}

type addressLine struct {
	line.Line
	users int
}

// guesser is all who try a username from browsers that have signed in as it, or from those that have not.
type guesser struct {
	username string
	marked   bool
}

func newThrottle() *throttle {
	return &throttle{hashing: line.Line{Places: 2}, lines: map[string]*addressLine{}, owed: map[guesser]time.Time{}}
}

// inTurn runs work, which hashes a password.
func (t *throttle) inTurn(ctx context.Context, address string, work func() error) error {
	t.mu.Lock()
	own := t.lines[address]
	if own == nil {
		own = &addressLine{Places: 1}
		t.lines[address] = own
	}
	own.users++
	flood := own.users > mostInLine
	t.mu.Unlock()
	defer func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if own.users--; own.users == 0 {
			delete(t.lines, address)
		}
	}()
	if flood {
		return ErrThrottled
	}
	for _, l := range []*line.Line{&own.Line, &t.hashing} {
		if err := l.Take(ctx, func(int) {}); err != nil {
			return err
		}
		defer l.Give()
	}
	return work()
}

// try charges for the guess first, so that many at once count as many. A right one costs nothing.
func (t *throttle) try(who guesser, right func() bool) error {
	if !t.charge(who, tryEvery) {
		return ErrThrottled
	} else if !right() {
		return ErrWrong
	}
	t.charge(who, -tryEvery)
	return nil
}

func (t *throttle) charge(who guesser, amount time.Duration) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.swept) > tryEvery {
		t.swept = time.Now()
		maps.DeleteFunc(t.owed, func(_ guesser, until time.Time) bool { return until.Before(t.swept) })
	}
	owed := max(time.Until(t.owed[who]), 0) + amount
	if owed > freeTries*tryEvery {
		return false
	}
	t.owed[who] = time.Now().Add(owed)
	return true
}
