package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a mission's folder.
const (
	maxFileSize = 1 << 20
	maxFiles    = 64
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

// readSource reads the folder dir of fsys, which faults call shown.
func readSource(fsys fs.FS, dir, shown string) (*Source, Faults) {
	source := &Source{Dir: shown, Files: map[string][]byte{}}
	folder, err := fs.Sub(fsys, dir)
	if err != nil {
		return nil, Faults{{File: shown, Message: err.Error()}}
	}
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
	return source, faults
}

func hidden(name string) bool { return name != "." && strings.HasPrefix(path.Base(name), ".") }

func readFile(fsys fs.FS, name string) ([]byte, error) {
	switch info, err := fs.Stat(fsys, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > maxFileSize:
		return nil, errors.New("over 1 MiB, the limit for a mission's file")
	default:
		return fs.ReadFile(fsys, name)
	}
}

// cause drops the path from a file error, since the fault names it.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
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

// check builds the mission with every value of every variable, and returns it at seed 0.
func (s *Source) check() (*Mission, Faults) {
	var first *Mission
	for round, rounds := 0, 1; round < rounds; round++ {
		m, faults := s.build(func(_ string, count int) int {
			rounds = max(rounds, count)
			return round % count
		})
		if len(faults) > 0 {
			return nil, faults
		}
		if round == 0 {
			first = m
		}
	}
	return first, nil
}

func (s *Source) missionFile() string {
	for _, name := range fileNames {
		if _, ok := s.Files[name]; ok {
			return name
		}
	}
	return ""
}
