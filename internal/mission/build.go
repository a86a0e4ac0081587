package mission

import (
	"io/fs"
	"path"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"
)

// builder makes one Mission from a Source.
type builder struct {
	*decoder // of the mission file
	source   *Source
	mission  *Mission
	// elsewhere has the faults of the other files.
	elsewhere Faults
	// skipping is true within an action that this draw leaves out.
	skipping bool
	// check is the check or rule that is being completed, or nil.
	check     *Check
	bytesRead int
}

// build returns as much of the mission as could be read, which may be nil if there are faults.
func (s *Source) build(pick func(name string, count int) int) (*Mission, Faults) {
	name := s.missionFile()
	if name == "" {
		return nil, Faults{{File: s.Dir, Message: "no mission.yaml in this folder"}}
	}
	file := newFaultList(path.Join(s.Dir, name))
	text := Text(s.Files[name])

	// The header comes first: a newer format's fields would all be faults, and the rest needs the variables.
	var header struct {
		place
		Format int                   `yaml:"format"`
		Vars   map[string][]VarValue `yaml:"vars"`
	}
	if !newDecoder(file, text).parse(text, &header, "format", "vars") {
		return nil, file.faults
	}
	if header.Format > Format {
		file.add(header.at("format"), "format %d is newer than this kubedrome, which reads format %d; upgrade it", header.Format, Format)
		return nil, file.faults
	} else if header.Format != Format {
		file.add(header.at("format"), "a mission needs the line \"format: %d\"", Format)
	}
	before := len(file.faults)
	m := &Mission{file: file.file, Values: drawValues(file, header.at("vars"), header.Vars, pick)}
	b := &builder{decoder: newDecoder(file, text), source: s, mission: m}
	if len(file.faults) > before || !b.parse(m.Values.expand(file, text), m) {
		return nil, file.faults.Sorted()
	}
	b.complete()
	return m, slices.Concat(file.faults, b.elsewhere).Sorted()
}

// parse decodes the mission file into a struct: all of it, or only some top-level keys. It reports whether there is any use in going on.
func (d *decoder) parse(text string, into interface{ setPlace(place) }, only ...string) bool {
	before := len(d.faults)
	roots := d.documents(text)
	switch {
	case len(roots) == 0 && len(d.faults) == before:
		d.add(position{1, 1}, "the file is empty; \"kubedrome mission new\" writes one to start from")
	case len(roots) > 1:
		d.add(positionOf(roots[1]), "a second YAML document begins here; a mission is one document")
	}
	if len(roots) != 1 {
		return false
	}
	root := roots[0]
	if len(only) > 0 && root.Kind == yaml.MappingNode {
		pairs := slices.Collect(slices.Chunk(root.Content, 2))
		root.Content = slices.Concat(slices.DeleteFunc(pairs, func(pair []*yaml.Node) bool { return !slices.Contains(only, pair[0].Value) })...)
	}
	d.decode(root, reflect.ValueOf(into).Elem(), "a mission", 0)
	return root.Kind == yaml.MappingNode && d.values < maxValues
}

// read hands use the text of a file that the mission names, and a list for that file's faults.
func (b *builder) read(at position, name string, use func(*faultList, string)) {
	data, ok := b.source.Files[path.Clean(name)]
	switch {
	case !fs.ValidPath(path.Clean(name)):
		b.add(at, "%q leaves the mission's folder; copy the file into it", name)
	case !ok:
		b.add(at, "no file %q in the mission's folder; %s", name, suggest(name, sortedKeys(b.source.Files)))
	case b.bytesRead > maxRead:
	default:
		if b.bytesRead += len(data); b.bytesRead > maxRead {
			b.add(at, "the mission names over %d MiB of files in all; make it smaller", maxRead>>20)
			return
		}
		file := newFaultList(path.Join(b.source.Dir, name))
		use(file, b.mission.Values.expand(file, Text(data)))
		b.elsewhere = append(b.elsewhere, file.faults...)
	}
}
