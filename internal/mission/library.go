package mission

import (
	"slices"
	"sync"
)

// Library is the built-in missions, and those in an instructor's folders as they are now.
//
// It reads the folders when it is asked. That needs no watcher, and so works on mounted and
// shared folders too, and costs nothing while no page is open.
type Library struct {
	builtIn Found
	dirs    []string

	mu      sync.Mutex
	found   []Found
	catalog *Catalog
}

// NewLibrary fails if one of the folders cannot be read.
func NewLibrary(builtIn Found, dirs []string) (*Library, error) {
	l := &Library{builtIn: builtIn, dirs: dirs}
	for _, dir := range dirs {
		if _, err := folderOf(dir); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Editable reports whether the catalog can ever change.
func (l *Library) Editable() bool { return len(l.dirs) > 0 }

// Catalog returns the same catalog for as long as no file changes.
func (l *Library) Catalog() *Catalog {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := []Found{l.builtIn}
	for _, dir := range l.dirs {
		found, err := FindAt(dir)
		if err != nil {
			found.Faults = Faults{{File: dir, Message: "this folder is gone; put it back, or start without it"}}
		}
		all = append(all, found)
	}
	if slices.EqualFunc(all, l.found, func(a, b Found) bool {
		return slices.Equal(a.Faults, b.Faults) && slices.EqualFunc(a.Sources, b.Sources, func(a, b *Source) bool { return a.Dir == b.Dir && a.Same(b) })
	}) {
		return l.catalog
	}
	var earlier []Entry
	if l.catalog != nil {
		earlier = l.catalog.Entries
	}
	l.found, l.catalog = all, &Catalog{}
	for _, found := range all {
		l.catalog.add(found, earlier)
	}
	return l.catalog
}
