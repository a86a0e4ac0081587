// Package line shares out a number of places, first come first served, and tells each who waits where they stand.
package line

import (
	"context"
	"slices"
	"sync"

	"github.com/kubedrome/kubedrome/internal/bell"
)

// Line with no Places has one for everybody.
type Line struct {
	// Places is how many there are at first.
	Places int

	mu      sync.Mutex
	taken   int
	waiting []*int
	moved   bell.Bell
}

// Take waits for a place. Meanwhile it reports the position in line, from 1, and then 0 if it had to wait.
func (l *Line) Take(ctx context.Context, report func(position int)) error {
	return l.TakeSome(ctx, 1, report)
}

// TakeSome waits for that many places at once, which must be no more than there are.
func (l *Line) TakeSome(ctx context.Context, places int, report func(position int)) error {
	me := &places
	l.mu.Lock()
	l.waiting = append(l.waiting, me)
	l.mu.Unlock()
	for told := 0; ; {
		moved := l.moved.Next()
		position, err := l.advance(ctx, me)
		if position != told && err == nil {
			report(position)
		}
		if told = position; position == 0 {
			return err
		}
		select {
		case <-moved:
		case <-ctx.Done():
		}
	}
}

// advance returns 0 once me is out of the line, with a place or with an error.
func (l *Line) advance(ctx context.Context, me *int) (position int, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.Index(l.waiting, me)
	if err = ctx.Err(); err == nil {
		wanted := l.taken
		for _, places := range l.waiting[:i+1] {
			if wanted += *places; l.Places > 0 && wanted > l.Places {
				position++
			}
		}
		if position > 0 {
			return position, nil
		}
		l.taken += *me
	}
	l.waiting = slices.Delete(l.waiting, i, i+1)
	l.moved.Ring()
	return 0, err
}

// Give returns a place.
func (l *Line) Give() { l.GiveSome(1) }

// GiveSome returns that many.
func (l *Line) GiveSome(places int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.taken -= places
	l.moved.Ring()
}

// Count returns how many have a place, and how many wait.
func (l *Line) Count() (taken, waiting int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.taken, len(l.waiting)
}

// Size returns how many places there are.
func (l *Line) Size() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.Places
}

// Resize takes no place from one who has it.
func (l *Line) Resize(places int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.Places = places
	l.moved.Ring()
}
