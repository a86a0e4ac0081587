package mission

import (
	"encoding"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The YAML library's own decoder stops short of columns, and forgets where a
// value came from. This one keeps both, so that later faults have a place too.

// Limits on a file once its aliases are expanded.
const (
	maxValues = 100_000
	maxDepth  = 64
)

// place records where a mapping and each of its keys stand in the file.
type place struct {
	start position
	keys  map[string]position
}

func (p *place) setPlace(to place) { *p = to }

// at is where the key stands, or the mapping if the key is absent.
func (p *place) at(key string) position {
	if at, ok := p.keys[key]; ok {
		return at
	}
	return p.start
}

func (p *place) has(key string) bool {
	_, ok := p.keys[key]
	return ok
}

// given counts those of the keys that the mapping has.
func (p *place) given(keys ...string) int {
	return len(slices.DeleteFunc(keys, func(key string) bool { return !p.has(key) }))
}

func positionOf(node *yaml.Node) position { return position{node.Line, node.Column} }

// selfDecoder is a type that may be written in several shapes.
type selfDecoder interface {
	decodeFrom(d *decoder, node *yaml.Node, name string, depth int)
}

// enum is a word from a fixed list.
type enum interface{ choices() []string }

type decoder struct {
	*faultList
	values int
}

// newDecoder allows a value for each byte on top of the limit, so that only aliases can reach that.
func newDecoder(file *faultList, text string) *decoder {
	return &decoder{faultList: file, values: -len(text)}
}

// resolve follows an alias, and returns nil once a limit is passed.
func (d *decoder) resolve(node *yaml.Node, depth int) *yaml.Node {
	if d.values++; d.values == maxValues || d.values < maxValues && depth > maxDepth {
		d.add(positionOf(node), "aliases expand the file by over %d values, or it nests over %d levels; check its aliases", maxValues, maxDepth)
		d.values = maxValues
	}
	if d.values >= maxValues {
		return nil
	}
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (d *decoder) decode(node *yaml.Node, into reflect.Value, name string, depth int) {
	if node = d.resolve(node, depth); node == nil || node.ShortTag() == "!!null" {
		return
	}
	want := func(kind yaml.Kind, words string) bool {
		if node.Kind != kind {
			if kind == yaml.ScalarNode {
				words += `; quote it if it has ": " in it or begins with a bracket, and write a variable as <<name>>`
			}
			d.add(positionOf(node), "%s must be %s", name, words)
			// Its fields would all be missing too.
			if placed, ok := into.Addr().Interface().(interface{ setPlace(place) }); ok {
				placed.setPlace(place{start: positionOf(node)})
				d.doubt(positionOf(node))
			}
		}
		return node.Kind == kind
	}
	switch special := into.Addr().Interface().(type) {
	case selfDecoder:
		special.decodeFrom(d, node, name, depth)
		return
	case encoding.TextUnmarshaler:
		if want(yaml.ScalarNode, "text") {
			if err := special.UnmarshalText([]byte(node.Value)); err != nil {
				d.add(positionOf(node), "%v", err)
			}
		}
		return
	case enum:
		if node.Kind == yaml.ScalarNode && !slices.Contains(special.choices(), node.Value) {
			d.add(positionOf(node), "unknown %s %q; %s", strings.ToLower(into.Type().Name()), node.Value, suggest(node.Value, special.choices()))
		}
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(node, into.Elem(), name, depth)
	case reflect.Struct:
		if want(yaml.MappingNode, "a mapping of fields") {
			d.decodeStruct(node, into, depth)
		}
	case reflect.Map:
		if want(yaml.MappingNode, "a mapping") {
			into.Set(reflect.MakeMap(into.Type()))
			for _, entry := range d.entries(node, depth) {
				value := reflect.New(into.Type().Elem()).Elem()
				d.decode(entry.value, value, entry.key.Value, depth+1)
				into.SetMapIndex(reflect.ValueOf(entry.key.Value), value)
			}
		}
	case reflect.Slice:
		if want(yaml.SequenceNode, "a list") {
			into.Set(reflect.MakeSlice(into.Type(), len(node.Content), len(node.Content)))
			for i, item := range node.Content {
				d.decode(item, into.Index(i), "an item of "+name, depth+1)
			}
		}
	case reflect.String:
		if want(yaml.ScalarNode, "text") {
			into.SetString(node.Value) // As typed: 1.10 is not 1.1.
		}
	default:
		d.decodePlain(node, into, name)
	}
}

// decodePlain is for a boolean or a whole number.
func (d *decoder) decodePlain(node *yaml.Node, into reflect.Value, name string) {
	failed := node.Kind != yaml.ScalarNode || node.Decode(into.Addr().Interface()) != nil
	if into.Kind() == reflect.Bool && failed {
		d.add(positionOf(node), "%s must be true or false, with no quotes", name)
	} else if into.Kind() != reflect.Bool && (failed || node.ShortTag() != "!!int") { // The library would round 1.5 down.
		d.add(positionOf(node), "%s must be a whole number, with no quotes", name)
	}
}

func (d *decoder) addUnknown(key *yaml.Node, known []string) {
	if strings.ContainsRune(key.Value, '\u00a0') {
		d.add(positionOf(key), "%q has a no-break space in it; type a plain one", key.Value)
	} else if !d.full() {
		d.add(positionOf(key), "unknown field %q; %s", key.Value, suggest(key.Value, known))
	}
}

// givenFields returns the names of a struct's fields that are set.
func givenFields[Struct any](s *Struct) (given []string) {
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		if name := field.Tag.Get("yaml"); name != "" && name != "-" && !value.IsZero() {
			given = append(given, name)
		}
	}
	return given
}

func (d *decoder) decodeStruct(node *yaml.Node, into reflect.Value, depth int) {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(into.Type()) {
		if name := field.Tag.Get("yaml"); name != "" && name != "-" {
			fields[name] = field.Index
		}
	}
	where := place{start: positionOf(node), keys: map[string]position{}}
	for _, entry := range d.entries(node, depth) {
		name := entry.key.Value
		before := len(d.faults)
		if fields[name] == nil && !d.full() {
			d.addUnknown(entry.key, sortedKeys(fields))
			// Read as what was meant, so that it is not reported as missing too.
			name = nearest(name, sortedKeys(fields))
		}
		if index := fields[name]; index != nil {
			where.keys[name] = positionOf(entry.key)
			d.decode(entry.value, into.FieldByIndex(index), name, depth+1)
		}
		if len(d.faults) > before && entry.value.Kind == yaml.ScalarNode {
			d.doubt(positionOf(entry.key))
		}
	}
	if placed, ok := into.Addr().Interface().(interface{ setPlace(place) }); ok {
		placed.setPlace(where)
	}
}

type entry struct{ key, value *yaml.Node }

// entries lists a mapping's own keys, then those that "<<" merges in and it does not have.
func (d *decoder) entries(mapping *yaml.Node, depth int) (entries []entry) {
	seen := map[string]int{}
	var merged []*yaml.Node
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := d.resolve(pair[0], depth), pair[1]
		switch {
		case key == nil:
			return nil
		case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.ShortTag() == "!!merge":
			merged = append(merged, value)
		case seen[key.Value] > 0 && key.Value == "apiVersion":
			d.add(positionOf(key), "%q is given twice; put a line of --- between two objects", key.Value)
			return entries
		case seen[key.Value] > 0:
			d.add(positionOf(key), "%q is given twice; keep this one or that on line %d", key.Value, seen[key.Value])
		default:
			seen[key.Value] = key.Line
			entries = append(entries, entry{key, value})
		}
	}
	for _, other := range merged {
		if other = d.resolve(other, depth); other == nil {
			return nil
		} else if other.Kind != yaml.MappingNode {
			d.add(positionOf(other), "<< must name a mapping")
			continue
		}
		for _, e := range d.entries(other, depth+1) {
			if seen[e.key.Value] == 0 {
				seen[e.key.Value] = e.key.Line
				entries = append(entries, e)
			}
		}
	}
	return entries
}
