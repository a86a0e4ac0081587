package mission

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
	return Entry{}, fmt.Errorf("no mission %q; %s", id, suggest(id, ids))
}

// AddDir adds every mission in or below a folder. Links cannot lead out of it.
func (c *Catalog) AddDir(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return fmt.Errorf("cannot read missions from %s: %s", dir, cause(err))
	}
	defer root.Close()
	c.addAll(root.FS(), filepath.ToSlash(dir), true)
	return nil
}

// Add adds every built-in mission in fsys, which faults call shown.
func (c *Catalog) Add(fsys fs.FS, shown string) { c.addAll(fsys, shown, false) }

func (c *Catalog) addAll(fsys fs.FS, shown string, outside bool) {
	before := len(c.Entries) + len(c.Faults)
	_ = fs.WalkDir(fsys, ".", func(dir string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			c.Faults = append(c.Faults, Fault{File: path.Join(shown, dir), Message: cause(err)})
			return nil
		case !entry.IsDir():
			return nil
		case hidden(dir):
			return fs.SkipDir
		case slices.ContainsFunc(fileNames, func(name string) bool { _, err := fs.Lstat(fsys, path.Join(dir, name)); return err == nil }):
			c.Faults = append(c.Faults, c.add(fsys, dir, path.Join(shown, dir), outside)...)
			return fs.SkipDir
		default:
			return nil
		}
	})
	if len(c.Entries)+len(c.Faults) == before {
		c.Faults = append(c.Faults, Fault{File: shown, Message: "no mission.yaml in or below this folder"})
	}
	// Tracks stand in the order of their first missions.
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

func (c *Catalog) add(fsys fs.FS, dir, shown string, outside bool) Faults {
	source, faults := readSource(fsys, dir, shown)
	if len(faults) > 0 {
		return faults
	}
	source.Outside = outside
	m, faults := source.check()
	if len(faults) > 0 {
		return faults
	}
	if i := slices.IndexFunc(c.Entries, func(e Entry) bool { return e.ID == m.ID }); i >= 0 {
		list := faultList{file: path.Join(shown, source.missionFile())}
		list.add(m.at("id"), "id %q is taken by the mission in %s; choose another", m.ID, c.Entries[i].Source.Dir)
		return list.faults
	}
	c.Entries = append(c.Entries, Entry{Mission: m, Source: source})
	return nil
}

// Open loads the one mission at a path: its folder, or its mission.yaml.
func Open(name string) (Entry, error) {
	info, err := os.Stat(name)
	if err != nil {
		return Entry{}, Fault{File: name, Message: cause(err)}
	}
	dir := name
	if !info.IsDir() {
		dir = filepath.Dir(name)
		if !slices.Contains(fileNames, filepath.Base(name)) {
			return Entry{}, Fault{File: name, Message: "a mission is a folder with a mission.yaml; name one of those"}
		}
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Entry{}, Fault{File: dir, Message: cause(err)}
	}
	defer root.Close()
	var one Catalog
	if faults := one.add(root.FS(), ".", filepath.ToSlash(dir), true); len(faults) > 0 {
		return Entry{}, faults
	}
	return one.Entries[0], nil
}
