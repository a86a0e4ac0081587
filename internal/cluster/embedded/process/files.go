package process

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Mount is a volume in a container.
type Mount struct {
	Path     string `json:"path"`
	Volume   string `json:"volume"`
	SubPath  string `json:"subPath"`
	ReadOnly bool   `json:"readOnly"`
	Contents
}

// Contents is what a volume has at first.
type Contents struct {
	Files map[string]File `json:"files"`
	// Partial says that it may have more, which only a real one could show.
	Partial bool `json:"partial"`
}

// File is a key of a ConfigMap or the like.
type File struct {
	Text       string `json:"text"`
	Executable bool   `json:"executable"`
}

// Write is a change to a file, which has the same key in each container that sees it.
type Write struct {
	At   time.Time `json:"at"`
	Key  string    `json:"key"`
	Op   op        `json:"op"`
	Text string    `json:"text"`
}

// Shared reports whether the file is in a volume.
func (w Write) Shared() bool { return !strings.HasPrefix(w.Key, ":") }

type op int

const (
	appendTo op = iota
	truncate
	makeDir
	remove
)

type file struct {
	text            []byte
	dir, executable bool
}

// disk is the files as they are now.
type disk struct {
	files  map[string]*file
	coming []Write
}

//nolint:staticcheck // They are the C library's words.
var (
	errNoFile   = errors.New("No such file or directory")
	errReadOnly = errors.New("Read-only file system")
	errDenied   = errors.New("Permission denied")
	errIsDir    = errors.New("Is a directory")
)

// imageDirs are those that any image has, with files that are not known. emptyDirs have none.
var (
	imageDirs = []string{"/bin", "/dev", "/etc", "/lib", "/proc", "/run", "/sbin", "/sys", "/usr", "/var"}
	emptyDirs = []string{"/home", "/mnt", "/opt", "/root", "/tmp", "/var/log"}
)

func under(name, dir string) bool {
	return name == dir || strings.HasPrefix(name, strings.TrimSuffix(dir, "/")+"/")
}

func underAny(name string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return under(name, dir) })
}

func (m *machine) mountFiles() {
	for _, mount := range m.Mounts {
		m.files[path.Join(mount.Volume, mount.SubPath)] = &file{dir: true}
		for name, f := range mount.Files {
			key := path.Join(mount.Volume, name)
			m.files[key] = &file{text: []byte(f.Text), executable: f.Executable}
			for key = path.Dir(key); m.files[key] == nil && key != "."; key = path.Dir(key) {
				m.files[key] = &file{dir: true}
			}
		}
	}
}

// spot is where a name leads.
type spot struct {
	name, key string
	mount     *Mount // nil in the container's own files
}

// locate also brings the files up to now.
func (sh *shell) locate(name string) spot {
	if sh.inBackground && !sh.inImage {
		panic(unsimulated("using a file in the background"))
	} else if strings.ContainsAny(name, "*?") {
		panic(unsimulated("the pattern " + name))
	}
	for len(sh.coming) > 0 && !sh.coming[0].At.After(sh.now) {
		sh.apply(sh.coming[0])
		sh.coming = sh.coming[1:]
	}
	if !path.IsAbs(name) {
		name = path.Join(sh.dir, name)
	}
	sh.charge(len(name) + len(sh.Mounts))
	s := spot{name: path.Clean(name), key: ":" + sh.ID + path.Clean(name)}
	for i, mount := range sh.Mounts {
		if under(s.name, mount.Path) && (s.mount == nil || len(mount.Path) > len(s.mount.Path)) {
			s.mount, s.key = &sh.Mounts[i], path.Join(mount.Volume, mount.SubPath, strings.TrimPrefix(s.name, mount.Path))
		}
	}
	return s
}

func (m *machine) apply(w Write) {
	switch f := m.files[w.Key]; {
	case w.Op == remove:
		m.charge(len(m.files))
		maps.DeleteFunc(m.files, func(key string, _ *file) bool { return under(key, w.Key) })
	case f == nil || w.Op == truncate || f.dir && w.Op == appendTo:
		m.files[w.Key] = &file{dir: w.Op == makeDir, text: []byte(w.Text)}
	default:
		f.text = append(f.text, w.Text...)
	}
}

func (m *machine) write(s spot, op op, text string) {
	m.charge(len(s.key) + len(text))
	w := Write{m.now, s.key, op, text}
	m.apply(w)
	m.trace.Writes = append(m.trace.Writes, w)
}

// known reports whether every file there is one that the model has.
func (s spot) known() bool {
	if s.mount != nil {
		return !s.mount.Partial
	}
	return s.name != "/" && (underAny(s.name, emptyDirs) || !underAny(s.name, imageDirs))
}

// stat returns nil if there is no such file.
func (sh *shell) stat(name string) *file {
	s := sh.locate(name)
	switch f := sh.files[s.key]; {
	case f != nil:
		return f
	case s.name == "/dev/null":
		return &file{}
	case s.name == "/" || slices.Contains(imageDirs, s.name) || slices.Contains(emptyDirs, s.name) || s.name == sh.workDir() ||
		slices.ContainsFunc(sh.Mounts, func(m Mount) bool { return under(m.Path, s.name) }):
		return &file{dir: true}
	// An image's own script says all that there is to say of that image.
	case !s.known() && (s.mount != nil || !sh.inImage):
		panic(unsimulated("reading " + s.name))
	}
	return nil
}

func (sh *shell) read(name string) (string, error) {
	switch f := sh.stat(name); {
	case f == nil:
		return "", errNoFile
	case f.dir:
		return "", errIsDir
	default:
		sh.charge(len(f.text))
		return string(f.text), nil
	}
}

func (sh *shell) writable(s spot) error {
	switch {
	case s.mount != nil && s.mount.ReadOnly, s.mount == nil && sh.ReadOnlyRoot:
		return errReadOnly
	case s.mount == nil && sh.UID != 0 && !under(s.name, "/tmp"):
		return errDenied
	}
	return nil
}

// create opens a file for writing.
func (sh *shell) create(name string, keep bool) (sink, error) {
	if device := map[string]sink{"/dev/null": discard, "/dev/termination-log": discard, "/dev/stdout": sh.out, "/dev/stderr": sh.err, "/proc/1/fd/1": sh.log}[name]; device != nil {
		return device, nil
	}
	s := sh.locate(name)
	if parent := path.Dir(s.name); sh.locate(parent).known() && sh.stat(parent) == nil {
		return nil, errNoFile
	} else if err := sh.writable(s); err != nil {
		return nil, err
	} else if f := sh.files[s.key]; f != nil && f.dir && (s.mount == nil || s.mount.SubPath == "") {
		return nil, errIsDir
	}
	if !keep {
		sh.write(s, truncate, "")
	} else if sh.files[s.key] == nil {
		sh.write(s, appendTo, "")
	}
	return func(text string) { sh.write(s, appendTo, text) }, nil
}

// names lists a folder.
func (sh *shell) names(dir string) (names []string) {
	s := sh.locate(dir)
	if !s.known() {
		panic(unsimulated("listing " + s.name))
	}
	sh.charge(len(sh.files))
	for key := range sh.files {
		if path.Dir(key) == s.key {
			names = append(names, path.Base(key))
		}
	}
	slices.Sort(names)
	return names
}

// follow prints what the pod's other containers write to the files, and never returns.
func (sh *shell) follow(names []string) {
	followed := map[string]bool{}
	for _, name := range names {
		if name != "/dev/null" {
			followed[sh.locate(name).key] = true
		}
	}
	if len(followed) == 0 {
		panic(blocked{})
	}
	for _, w := range sh.coming {
		if sh.waitUntil(w.At); followed[w.Key] && w.Text != "" {
			sh.out(w.Text)
		}
	}
	panic(pastHorizon{})
}
