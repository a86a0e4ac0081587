package mission

import (
	"encoding"
	"maps"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"
)

// The YAML library's own decoder stops short of columns, and forgets where a
// value came from. This one keeps both, so that later faults have a place too.

// Limits on a mission file once its aliases are expanded.
const (
	maxValues = 100_000
	maxDepth  = 32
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

func positionOf(node *yaml.Node) position { return position{node.Line, node.Column} }

type decoder struct {
	*faultList
	values int
}

// resolve follows an alias, and returns nil once a limit is passed.
func (d *decoder) resolve(node *yaml.Node, depth int) *yaml.Node {
	if d.values++; d.values == maxValues || d.values < maxValues && depth > maxDepth {
		d.add(positionOf(node), "the file expands to over %d values or %d levels; check its aliases", maxValues, maxDepth)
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
			d.add(positionOf(node), "%s must be %s", name, words)
		}
		return node.Kind == kind
	}
	if text, ok := into.Addr().Interface().(encoding.TextUnmarshaler); ok {
		if want(yaml.ScalarNode, "text") {
			if err := text.UnmarshalText([]byte(node.Value)); err != nil {
				d.add(positionOf(node), "%v", err)
			}
		}
		return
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
	case reflect.Int:
		// The library would round 1.5 down.
		if node.ShortTag() != "!!int" || node.Decode(into.Addr().Interface()) != nil {
			d.add(positionOf(node), "%s must be a whole number", name)
		}
	default:
		if node.Decode(into.Addr().Interface()) != nil {
			d.add(positionOf(node), "%s must be true or false", name)
		}
	}
}

func (d *decoder) decodeStruct(node *yaml.Node, into reflect.Value, depth int) {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(into.Type()) {
		if name := field.Tag.Get("yaml"); name != "" {
			fields[name] = field.Index
		}
	}
	where := place{start: positionOf(node), keys: map[string]position{}}
	for _, entry := range d.entries(node, depth) {
		name := entry.key.Value
		if index, known := fields[name]; known {
			where.keys[name] = positionOf(entry.key)
			d.decode(entry.value, into.FieldByIndex(index), name, depth+1)
		} else if len(d.faults) < maxFaults {
			d.add(positionOf(entry.key), "unknown field %q; %s", name, suggest(name, slices.Sorted(maps.Keys(fields))))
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
		case seen[key.Value] > 0:
			d.add(positionOf(key), "%q is given twice; the first is on line %d", key.Value, seen[key.Value])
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
