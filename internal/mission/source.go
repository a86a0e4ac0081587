package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a mission's folder.
const (
	maxFileSize = 1 << 20
	maxFiles    = 64
	// maxRead counts a file each time that it is named.
	maxRead = 8 << 20
)

// fileNames are the names of the file that makes a folder a mission.
var fileNames = []string{"mission.yaml", "mission.yml"}

// Source is a mission's folder, held in memory. An attempt stores it, and so
// keeps the version that it began with.
type Source struct {
	// Dir names the folder in faults.
	Dir   string            `json:"dir"`
	Files map[string][]byte `json:"files"`
	// Outside marks a mission that is not built in.
	Outside bool `json:"outside,omitempty"`
}

// readSource reads a mission's folder, which faults call shown.
func readSource(folder fs.FS, shown string) (*Source, Faults) {
	source := &Source{Dir: shown, Files: map[string][]byte{}}
	var faults Faults
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case hidden(name) && entry.IsDir():
			return fs.SkipDir
		case hidden(name) || entry.IsDir():
			return nil
		case len(source.Files) == maxFiles:
			faults = append(faults, Fault{File: shown, Message: fmt.Sprintf("a mission may have %d files at most", maxFiles)})
			return fs.SkipAll
		default:
			source.Files[name], err = readFile(folder, name)
		}
		if err != nil {
			faults = append(faults, Fault{File: path.Join(shown, name), Message: cause(err)})
		}
		return nil
	})
	if source.Files[fileNames[0]] != nil && source.Files[fileNames[1]] != nil {
		faults = append(faults, Fault{File: shown, Message: "this folder has both mission.yaml and mission.yml; remove one"})
	}
	return source, faults
}

// hidden covers editors' backups too, which come and go on each save.
func hidden(name string) bool {
	return name != "." && (strings.HasPrefix(path.Base(name), ".") || strings.HasSuffix(name, "~"))
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > maxFileSize:
		return nil, errors.New("over 1 MiB, the limit for a mission's file; split it, or move it out of the folder")
	default:
		return fs.ReadFile(fsys, name)
	}
}

// cause drops the path from a file error, since the fault names it.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return strings.Replace(pathErr.Err.Error(), "path escapes from parent", "this link leaves the mission's folder; copy the file into it", 1)
	}
	return err.Error()
}

// Text reads a file as editors save it: with or without a byte order mark, and with either line ending.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // Bad bytes become U+FFFD.
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// Draw returns the mission for a seed. Seed 0 takes the first value of every
// variable. The error, if any, is Faults.
func (s *Source) Draw(seed int64) (*Mission, error) {
	m, faults := s.build(func(name string, count int) int { return drawIndex(seed, name, count) })
	if len(faults) > 0 {
		return nil, faults
	}
	return m, nil
}

// Draws builds the mission with every value of every variable, seed 0 first. One with faults is incomplete, or nil.
func (s *Source) Draws() iter.Seq2[*Mission, Faults] {
	return func(yield func(*Mission, Faults) bool) {
		for round, rounds := 0, 1; round < rounds; round++ {
			if !yield(s.build(func(_ string, count int) int {
				rounds = max(rounds, count)
				return round % count
			})) {
				return
			}
		}
	}
}

func (s *Source) missionFile() string {
	for _, name := range fileNames {
		if _, ok := s.Files[name]; ok {
			return name
		}
	}
	return ""
}
