package grader

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// NoteFiles marks the learner's files, as they are now, as left over from before.
func (g *Grader) NoteFiles(ctx context.Context) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	files := g.readHome(ctx)
	if files == nil {
		return errNoHome
	}
	g.oldFiles, g.staged = map[string]int64{}, map[string]bool{}
	for path, file := range files {
		g.oldFiles[path] = file.Modified
	}
	return nil
}

// Staging runs an action of set-up, and marks the files that change meanwhile as none of the learner's work.
func (g *Grader) Staging(ctx context.Context, act func() error) error {
	before := g.readHome(ctx)
	if err := act(); err != nil {
		return err
	}
	after := g.readHome(ctx)
	if before == nil || after == nil {
		return errNoHome
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.oldFiles == nil {
		// A step of an attempt that was resumed.
		g.oldFiles, g.staged = map[string]int64{}, map[string]bool{}
		maps.Copy(g.oldFiles, g.baseline.Files)
		maps.Copy(g.staged, g.baseline.Staged)
		g.baseline.Files, g.baseline.Staged = g.oldFiles, g.staged
	}
	for path, file := range after {
		if file != before[path] {
			g.oldFiles[path], g.staged[path] = file.Modified, true
		}
	}
	return nil
}

// BeforeOutage is for when set-up may be about to take the API server down. It keeps what it can still see.
func (g *Grader) BeforeOutage(ctx context.Context) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.Reads.Outages && g.baseline == nil {
		// Otherwise it is down already, or set-up has yet to make what a key is about.
		if seen, _, err := g.survey(ctx); err == nil {
			g.lastSeen = seen
		}
	}
}

// TakeBaseline records the cluster as it is now, for later grades to compare with.
func (g *Grader) TakeBaseline(ctx context.Context) (*Snapshot, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for {
		baseline, soon, err := g.survey(ctx)
		if errors.Is(err, errUnreachable) && g.lastSeen != nil {
			baseline, err = g.lastSeen, nil
		}
		if err == nil {
			baseline.Files, baseline.Staged, g.baseline = g.oldFiles, g.staged, baseline
			return baseline, nil
		} else if !soon || !pause.For(ctx, 200*time.Millisecond) {
			return nil, err
		}
	}
}

// survey returns the cluster with each key's answer. If one has none, it also says whether that may soon change.
func (g *Grader) survey(ctx context.Context) (_ *Snapshot, soon bool, _ error) {
	seen, _, err := g.gather(ctx)
	if err != nil {
		return nil, false, err
	} else if seen.down {
		return nil, false, errUnreachable
	}
	now := seen.now
	seen.baseline, now.Keys, now.Ranks = now, map[string][]string{}, map[string][]int{}
	for _, key := range g.Reads.Keys {
		answer, found, err := seen.key(ctx, key)
		if err == nil && !found.met {
			err = errors.New(found.observed)
		}
		if err != nil {
			return nil, found.settling, fmt.Errorf("the key at %s has no answer: %w", key.ID(), err)
		}
		now.Keys[key.ID()], now.Ranks[key.ID()] = answer.values, answer.ranks
	}
	return now, false, nil
}
