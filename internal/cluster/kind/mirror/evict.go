package mirror

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// evict removes the files that were used longest ago, until the rest fit in that many bytes.
func (m *Mirror) evict(room int64) {
	type file struct {
		path string
		size int64
		used time.Time
	}
	var files []file
	// A file that has gone meanwhile needs no removing.
	_ = filepath.WalkDir(m.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				files = append(files, file{path, info.Size(), info.ModTime()})
			}
		}
		return nil
	})
	slices.SortFunc(files, func(a, b file) int { return b.used.Compare(a.used) })
	for _, f := range files {
		if room -= f.size; room < 0 {
			_ = os.Remove(f.path)
		}
	}
}
