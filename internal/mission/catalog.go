package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Entry is a mission that loaded, drawn at seed 0, with the source to draw it again.
type Entry struct {
	*Mission
	Source *Source
}

// Catalog is the missions that loaded, in teaching order, and the faults of those that did not.
type Catalog struct {
	Entries []Entry
	Faults  Faults
}

// Find returns the mission with that id.
func (c *Catalog) Find(id string) (Entry, error) {
	var ids []string
	for _, entry := range c.Entries {
		if entry.ID == id {
			return entry, nil
		}
		ids = append(ids, entry.ID)
	}
	if near := nearest(id, ids); near != "" {
		return Entry{}, fmt.Errorf("no mission %q; did you mean %q?", id, near)
	}
	return Entry{}, fmt.Errorf("no mission %q; \"kubedrome mission list\" has the ids", id)
}

// Add loads what was found.
func (c *Catalog) Add(found Found) { c.add(found, nil) }

// add takes a mission from earlier if its files are the same.
func (c *Catalog) add(found Found, earlier []Entry) {
	c.Faults = append(c.Faults, found.Faults...)
	for _, source := range found.Sources {
		var m *Mission
		var faults Faults
		if i := slices.IndexFunc(earlier, func(e Entry) bool { return e.Source.Dir == source.Dir && e.Source.Same(source) }); i >= 0 {
			m = earlier[i].Mission
		} else if m, faults = source.load(); len(faults) > 0 {
			c.Faults = append(c.Faults, faults...)
			continue
		}
		if i := slices.IndexFunc(c.Entries, func(e Entry) bool { return e.ID == m.ID }); i >= 0 {
			c.Faults = append(c.Faults, m.FaultAtID(fmt.Sprintf("id %q is taken by the mission in %s; choose another", m.ID, c.Entries[i].Source.Dir)))
		} else {
			c.Entries = append(c.Entries, Entry{Mission: m, Source: source})
		}
	}
	c.sort()
}

// With returns a copy that also has those of the entries whose ids are free.
func (c *Catalog) With(entries []Entry) *Catalog {
	wider := &Catalog{Entries: slices.Clone(c.Entries), Faults: c.Faults}
	for _, entry := range entries {
		if !slices.ContainsFunc(c.Entries, func(e Entry) bool { return e.ID == entry.ID }) {
			wider.Entries = append(wider.Entries, entry)
		}
	}
	wider.sort()
	return wider
}

// sort puts the tracks in the order of their first missions.
func (c *Catalog) sort() {
	first := map[string]int{}
	for _, entry := range c.Entries {
		if order, ok := first[entry.Track]; !ok || entry.Order < order {
			first[entry.Track] = entry.Order
		}
	}
	slices.SortFunc(c.Entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(first[a.Track], first[b.Track]), cmp.Compare(a.Track, b.Track),
			cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
}

// load returns the mission at seed 0, or the faults of the first draw that has any.
func (s *Source) load() (first *Mission, _ Faults) {
	for m, faults := range s.Draws() {
		if len(faults) > 0 {
			return nil, faults
		}
		// A built-in mission's other draws are tested, and every command would wait for them.
		if first = cmp.Or(first, m); !s.Outside {
			break
		}
	}
	return first, nil
}

// Same reports whether both have the same files.
func (s *Source) Same(other *Source) bool { return maps.EqualFunc(s.Files, other.Files, slices.Equal) }

func (m *Mission) faultAt(at position, message string) Fault {
	return Fault{File: m.file, Line: at.line, Column: at.column, Message: message}
}

// Fault is one of the mission as a whole, placed at its answers.
func (m *Mission) Fault(message string) Fault { return m.faultAt(m.at("answers"), message) }

// FaultAtID is one of its id.
func (m *Mission) FaultAtID(message string) Fault { return m.faultAt(m.at("id"), message) }

// FaultInAction is one in an action of set-up.
func (m *Mission) FaultInAction(action Action, message string) Fault {
	return m.faultAt(action.at(action.Verb()), message)
}

// FaultIn is one in an answer's script.
func (m *Mission) FaultIn(answer Answer, message string) Fault {
	return m.faultAt(answer.at("run"), message)
}
