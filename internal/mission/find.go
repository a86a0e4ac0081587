package mission

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Found is the missions' folders in some place, and the faults of those that could not be read.
type Found struct {
	Sources []*Source
	Faults  Faults
}

// FindIn reads every mission in fsys, which faults call shown.
func FindIn(fsys fs.FS, shown string) Found {
	return find(fsys, shown, func(dir, shown string) (*Source, Faults) {
		folder, _ := fs.Sub(fsys, dir) // The walk gave that path.
		return readSource(folder, shown)
	})
}

// FindAt reads every mission in or below a folder, or the one that a mission.yaml belongs to.
func FindAt(name string) (Found, error) {
	name, err := folderOf(name)
	if err != nil {
		return Found{}, err
	}
	return find(os.DirFS(name), filepath.ToSlash(name), func(dir, shown string) (*Source, Faults) {
		// As a root, so that no link leads out of it.
		root, err := os.OpenRoot(filepath.Join(name, dir))
		if err != nil {
			return nil, Faults{{File: shown, Message: cause(err)}}
		}
		defer root.Close()
		source, faults := readSource(root.FS(), shown)
		source.Outside = true
		return source, faults
	}), nil
}

// folderOf returns the folder to search for a path that the user gave.
func folderOf(name string) (string, error) {
	switch info, err := os.Stat(name); {
	case err != nil:
		return "", fmt.Errorf("cannot read missions from %s: %s", name, cause(err))
	case info.IsDir():
		return name, nil
	case slices.Contains(fileNames, filepath.Base(name)):
		return filepath.Dir(name), nil
	default:
		return "", Fault{File: name, Message: "a mission is a folder with a mission.yaml; name one of those"}
	}
}

// maxEntries keeps a folder such as a whole home from being searched on every page.
const maxEntries = 50_000

func find(fsys fs.FS, shown string, read func(dir, shown string) (*Source, Faults)) (found Found) {
	entries := 0
	_ = fs.WalkDir(fsys, ".", func(dir string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil:
			found.Faults = append(found.Faults, Fault{File: path.Join(shown, dir), Message: cause(err)})
		case entries > maxEntries:
			found.Faults = append(found.Faults, Fault{File: shown, Message: fmt.Sprintf("over %d files to search; name the folder that has the missions", maxEntries)})
			return fs.SkipAll
		case !entry.IsDir():
		case hidden(dir):
			return fs.SkipDir
		case slices.ContainsFunc(fileNames, func(name string) bool { _, err := fs.Lstat(fsys, path.Join(dir, name)); return err == nil }):
			if source, faults := read(dir, path.Join(shown, dir)); len(faults) > 0 {
				found.Faults = append(found.Faults, faults...)
			} else {
				found.Sources = append(found.Sources, source)
			}
			return fs.SkipDir
		}
		return nil
	})
	if len(found.Sources)+len(found.Faults) == 0 {
		found.Faults = Faults{{File: shown, Message: "no mission.yaml in or below this folder; \"kubedrome mission new\" writes one"}}
	}
	return found
}
