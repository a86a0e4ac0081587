package mission

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/match"
)

// Fragment is part of a manifest within mission.yaml. It is read once its kind is known.
type Fragment struct {
	node *yaml.Node
	Tree *match.Tree
}

func (f *Fragment) decodeFrom(_ *decoder, node *yaml.Node, _ string, _ int) { f.node = node }

var (
	quantityType    = reflect.TypeFor[resource.Quantity]()
	metadataType    = reflect.TypeFor[metav1.ObjectMeta]()
	unmarshalerType = reflect.TypeFor[json.Unmarshaler]()
)

// objectTree reads an object by its Go type, which tells text from numbers. The type may be nil.
func (d *decoder) objectTree(node *yaml.Node, t reflect.Type) *match.Tree {
	if node.Kind != yaml.MappingNode {
		d.add(positionOf(node), "a manifest must be a mapping")
		return &match.Tree{Shape: match.Mapping}
	}
	return d.tree(node, t, "", 0)
}

func (d *decoder) tree(node *yaml.Node, t reflect.Type, name string, depth int) *match.Tree {
	tree := &match.Tree{Line: node.Line, Column: node.Column}
	if node = d.resolve(node, depth); node == nil || node.ShortTag() == "!!null" {
		return tree
	}
	tree.Omitted = t != nil && t.Kind() != reflect.Pointer
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	ownFormat := t != nil && reflect.PointerTo(t).Implements(unmarshalerType)
	switch {
	case t == quantityType && node.Kind == yaml.ScalarNode:
		tree.Shape, tree.Text, tree.Value, tree.Quantity = match.Scalar, node.Value, node.Value, true
		if _, err := resource.ParseQuantity(node.Value); err != nil {
			d.add(positionOf(node), "%s %q is no quantity; write one such as 2, 500m or 128Mi", name, node.Value)
		}
	case ownFormat:
		tree = d.tree(node, nil, name, depth)
		if raw, _ := json.Marshal(tree.JSON()); json.Unmarshal(raw, reflect.New(t).Interface()) != nil {
			d.add(positionOf(node), "%s is not a valid %s; see \"kubectl explain\"", name, t.Name())
		}
	case t != nil && node.Kind != yamlKind(t):
		d.add(positionOf(node), "%s must be %s", name, map[yaml.Kind]string{
			yaml.ScalarNode: "a single value", yaml.SequenceNode: "a list", yaml.MappingNode: "a mapping"}[yamlKind(t)])
	case node.Kind == yaml.MappingNode:
		d.fillMapping(tree, node, t, name, depth)
	case node.Kind == yaml.SequenceNode:
		tree.Shape = match.List
		if t != nil {
			t = t.Elem()
		}
		for _, item := range node.Content {
			tree.Children = append(tree.Children, d.tree(item, t, "an item of "+name, depth+1))
		}
	default:
		tree.Shape, tree.Text, tree.Value = match.Scalar, node.Value, d.scalar(node, t, name)
	}
	return tree
}

func yamlKind(t reflect.Type) yaml.Kind {
	switch {
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Map:
		return yaml.MappingNode
	case t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8:
		return yaml.SequenceNode
	default:
		return yaml.ScalarNode
	}
}

func (d *decoder) fillMapping(tree *match.Tree, node *yaml.Node, t reflect.Type, name string, depth int) {
	tree.Shape = match.Mapping
	var fields map[string]reflect.Type
	if t != nil && t.Kind() == reflect.Struct {
		fields = fieldsOf(t)
	}
	for _, entry := range d.entries(node, depth) {
		key := entry.key.Value
		var inner reflect.Type
		switch {
		case fields != nil:
			if inner = fields[key]; inner == nil {
				d.addUnknown(entry.key, sortedKeys(fields))
				continue
			}
		case t != nil:
			inner = t.Elem()
		case depth == 0 && key == "metadata":
			inner = metadataType
		}
		child := d.tree(entry.value, inner, key, depth+1)
		child.Key, child.Line, child.Column = key, entry.key.Line, entry.key.Column
		// A label that is empty is still there.
		child.Omitted = child.Omitted && fields != nil
		// A custom kind does not say which of its fields are quantities, but follows the custom.
		if _, err := resource.ParseQuantity(child.Text); t == nil && err == nil && slices.Contains([]string{"requests", "limits", "capacity"}, name) {
			child.Quantity = true
		}
		tree.Children = append(tree.Children, child)
	}
}

// scalar keeps what is meant as text as it was typed: 1.10 is not 1.1, and true is no boolean.
func (d *decoder) scalar(node *yaml.Node, t reflect.Type, name string) any {
	wanted := node.ShortTag()
	if t != nil {
		wanted = map[reflect.Kind]string{reflect.Bool: "!!bool", reflect.Int32: "!!int", reflect.Int64: "!!int", reflect.Float64: "!!float"}[t.Kind()]
	}
	switch wanted {
	case "!!bool":
		var value bool
		d.decodePlain(node, reflect.ValueOf(&value).Elem(), name)
		return value
	case "!!int":
		var value int64
		d.decodePlain(node, reflect.ValueOf(&value).Elem(), name)
		return value
	case "!!float":
		var value float64
		if node.Decode(&value) != nil || math.IsInf(value, 0) || math.IsNaN(value) {
			d.add(positionOf(node), "%s must be a number", name)
			return 0.0
		}
		if short := strconv.FormatFloat(value, 'f', -1, 64); t == nil && short != node.Value {
			d.add(positionOf(node), "%s could be text or a number; write \"%s\" or %s", name, node.Value, short)
		}
		return value
	default:
		if _, err := base64.StdEncoding.DecodeString(node.Value); t != nil && t.Kind() == reflect.Slice && err != nil {
			d.add(positionOf(node), "%s must be base64; a Secret takes plain text under stringData", name)
		}
		return node.Value
	}
}
