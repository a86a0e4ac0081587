package mission

import (
	"fmt"
	"maps"
	"reflect"
	"strings"

	"github.com/kubedrome/kubedrome/internal/match"
)

// This file looks fields up in Kubernetes' Go types.

// fieldsOf returns the JSON fields of a struct, with those that it inlines.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == "" && field.Anonymous {
			maps.Copy(fields, fieldsOf(field.Type))
		} else if name != "" && name != "-" {
			fields[name] = field.Type
		}
	}
	return fields
}

// follow returns the type of a field, and the keys of maps on the way to it, or why no object of that type can have it. A nil type may have any.
func follow(t reflect.Type, path []string) (_ reflect.Type, keys []string, _ error) {
	for i, name := range path {
		switch t = element(t); {
		case t == nil:
			return nil, keys, nil
		case t.Kind() == reflect.Map:
			t, keys = t.Elem(), append(keys, name)
		case t.Kind() != reflect.Struct:
			return nil, nil, fmt.Errorf("no field %q; %s has none under it", strings.Join(path, "."), strings.Join(path[:i], "."))
		case strings.Contains(name, "["):
			return nil, nil, fmt.Errorf("no field %q; leave the index out, as a path goes through every item of a list", name)
		case fieldsOf(t)[name] == nil:
			return nil, nil, fmt.Errorf("no field %q; %s", strings.Join(path[:i+1], "."), suggest(name, sortedKeys(fieldsOf(t))))
		default:
			t = fieldsOf(t)[name]
		}
	}
	return t, keys, nil
}

func element(t reflect.Type) reflect.Type {
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8) {
		t = t.Elem()
	}
	return t
}

// sortOf is how CEL sees a field of that type, or "" if that is not one plain thing.
func sortOf(t reflect.Type) match.Sort {
	switch t = element(t); {
	case t == nil:
		return ""
	case t == quantityType || t.Kind() == reflect.String:
		return match.Text
	case t.Kind() == reflect.Int32 || t.Kind() == reflect.Int64:
		return match.Number
	case t.Kind() == reflect.Bool:
		return match.Bool
	default:
		return ""
	}
}
