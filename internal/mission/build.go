package mission

import (
	"errors"
	"io"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// builder makes one Mission from a Source.
type builder struct {
	*faultList // of the mission file
	source     *Source
	values     values
	mission    *Mission
}

func (s *Source) build(pick func(name string, count int) int) (*Mission, Faults) {
	file := s.missionFile()
	if file == "" {
		return nil, Faults{{File: s.Dir, Message: "no mission.yaml in this folder"}}
	}
	b := &builder{faultList: &faultList{file: path.Join(s.Dir, file)}, source: s, mission: &Mission{}}
	text := Text(s.Files[file])

	// The header comes first: a newer format's fields would all be faults, and the rest needs the variables.
	var header struct {
		place
		Format int                 `yaml:"format"`
		Vars   map[string][]string `yaml:"vars"`
	}
	if b.parse(text, &header, "format", "vars"); len(b.faults) > 0 {
		return nil, b.faults
	}
	if header.Format > Format {
		b.add(header.at("format"), "format %d is newer than this kubedrome, which reads format %d; upgrade it", header.Format, Format)
	} else if header.Format != Format {
		b.add(header.at("format"), "a mission needs the line \"format: %d\"", Format)
	}
	b.values = drawValues(b.faultList, header.at("vars"), header.Vars, pick)
	if len(b.faults) == 0 {
		text = b.values.expand(b.faultList, text)
	}
	if len(b.faults) == 0 {
		b.parse(text, b.mission)
	}
	if len(b.faults) == 0 {
		b.complete()
	}
	return b.mission, b.faults
}

// parse decodes the mission file into a struct: all of it, or only some top-level keys.
func (b *builder) parse(text string, into interface{ setPlace(place) }, only ...string) {
	var document, second yaml.Node
	reader := yaml.NewDecoder(strings.NewReader(text))
	err := reader.Decode(&document)
	if errors.Is(err, io.EOF) {
		b.add(position{line: 1}, "the file is empty")
		return
	}
	if err == nil {
		if err = reader.Decode(&second); err == nil && second.Content[0].ShortTag() != "!!null" {
			b.add(positionOf(&second), "a second YAML document begins here; a mission is one document")
			return
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		b.addYAML(err, text, position{line: 1})
		return
	}
	root := document.Content[0]
	if len(only) > 0 && root.Kind == yaml.MappingNode {
		pairs := slices.Collect(slices.Chunk(root.Content, 2))
		root.Content = slices.Concat(slices.DeleteFunc(pairs, func(pair []*yaml.Node) bool { return !slices.Contains(only, pair[0].Value) })...)
	}
	(&decoder{faultList: b.faultList}).decode(root, reflect.ValueOf(into).Elem(), "a mission", 0)
}

// read hands use the text of a file that the mission names, and a list for that file's faults.
func (b *builder) read(at position, name string, use func(*faultList, string)) {
	data, ok := b.source.Files[path.Clean(name)]
	if !ok {
		b.add(at, "no file %q in the mission's folder; %s", name, suggest(name, slices.Sorted(maps.Keys(b.source.Files))))
		return
	}
	list := &faultList{file: path.Join(b.source.Dir, name)}
	if text := b.values.expand(list, Text(data)); len(list.faults) == 0 {
		use(list, text)
	}
	b.faults = append(b.faults, list.faults...)
}
