// Package match holds an object against a partial manifest or a CEL expression,
// and says what it found and what was wanted.
package match

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Object is a Kubernetes object as decoded JSON.
type Object = map[string]any

// Shape is what a Tree holds.
type Shape int

// The shapes. Null asks for a field to be absent.
const (
	Null Shape = iota
	Scalar
	List
	Mapping
)

// Tree is a manifest, or a part of one, as its author wrote it.
type Tree struct {
	Shape Shape
	// Key is its name in its parent, if that is a Mapping.
	Key      string
	Children []*Tree
	// Text is a Scalar as it was typed, and Value the string, int64, float64 or bool that it stands for.
	Text  string
	Value any
	// Quantity says that the scalar is compared by value. Omitted says that the API leaves out its zero value.
	Quantity, Omitted bool
	Line, Column      int
}

// JSON returns the tree as decoded JSON.
func (t *Tree) JSON() any {
	switch t.Shape {
	case List:
		items := make([]any, len(t.Children))
		for i, child := range t.Children {
			items[i] = child.JSON()
		}
		return items
	case Mapping:
		fields := Object{}
		for _, child := range t.Children {
			fields[child.Key] = child.JSON()
		}
		return fields
	default:
		return t.Value
	}
}

// Nearest follows a path such as spec.containers[0].image for as long as the tree has it.
func (t *Tree) Nearest(path string) *Tree {
	for i, child := range t.Children {
		name := child.Key
		if t.Shape == List {
			name = strconv.Itoa(i)
		}
		for _, step := range []string{name + ".", name + "[", name + "]"} {
			if rest, ok := strings.CutPrefix(path+".", step); ok {
				return child.Nearest(strings.Trim(rest, ".["))
			}
		}
	}
	return t
}

// String spells the tree as flow-style YAML.
func (t *Tree) String() string { return Spell(t.JSON()) }

// mostSpelled bounds a value in a sentence, in characters.
const mostSpelled = 160

var unquoter = strings.NewReplacer(`\"`, `"`, `""`, `""`, `":`, ": ", `,"`, ", ", `"`, "")

// Spell writes decoded JSON for a sentence.
func Spell(value any) string {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It came from JSON.
	text := unquoter.Replace(strings.TrimSpace(encoded.String()))
	if short := fmt.Sprintf("%.*s", mostSpelled, text); short != text {
		return short + "…"
	}
	return text
}

// At follows a path through decoded JSON, and through every item of a list on the way.
func At(value any, path []string) (found []any) {
	if value == nil {
		return nil
	} else if len(path) == 0 {
		return []any{value}
	}
	switch value := value.(type) {
	case Object:
		return At(value[path[0]], path[1:])
	case []any:
		for _, item := range value {
			found = append(found, At(item, path)...)
		}
	}
	return found
}
