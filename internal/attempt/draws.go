package attempt

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// draw names a mission as an attempt was given it. Every retake has a seed of its own, but a mission has few sets of values.
type draw struct {
	version store.Digest
	// picks is "" for the first value of each variable.
	picks string
}

// Draw returns a stored mission. The latest are kept.
func (h *Hall) Draw(ctx context.Context, version store.Digest, seed int64) (mission.Entry, error) {
	key, err := h.drawOf(ctx, version, seed)
	if err != nil {
		return mission.Entry{}, err
	} else if kept, ok := h.draws.Get(key); ok {
		return kept.(mission.Entry), nil
	}
	var entry mission.Entry
	stored, err := h.options.Store.Version(ctx, version)
	if err == nil {
		err = json.Unmarshal(stored, &entry.Source)
	}
	if err == nil {
		entry.Mission, err = entry.Source.Draw(seed)
	}
	if err != nil {
		return entry, fmt.Errorf("read an attempt's mission: %w", err)
	}
	h.draws.Add(key, entry)
	return entry, nil
}

// Outline returns only the title, variables, checks, rules and steps of a stored mission.
// Those of thousands of draws are kept, since a class's grid and exports ask for every attempt's.
func (h *Hall) Outline(ctx context.Context, version store.Digest, seed int64) (*mission.Mission, error) {
	key, err := h.drawOf(ctx, version, seed)
	if err != nil {
		return nil, err
	} else if kept, ok := h.outlines.Get(key); ok {
		return kept.(*mission.Mission), nil
	}
	m, err := h.Draw(ctx, version, seed)
	if err != nil {
		return nil, err
	}
	outline := &mission.Mission{ID: m.ID, Title: m.Title, Vars: m.Vars, Checks: m.Checks, Rules: m.Rules, Steps: m.Steps}
	h.outlines.Add(key, outline)
	return outline, nil
}

func (h *Hall) drawOf(ctx context.Context, version store.Digest, seed int64) (draw, error) {
	if seed == 0 {
		return draw{version: version}, nil
	}
	first, err := h.Outline(ctx, version, 0)
	if err != nil {
		return draw{}, err
	}
	return draw{version, first.Picks(seed)}, nil
}
