package mission

import (
	"encoding"
	"reflect"

	"github.com/invopop/jsonschema"
)

// Schema describes mission.yaml to an editor. It allows a variable wherever one can stand.
func Schema() *jsonschema.Schema {
	types := func(names ...string) (choices []*jsonschema.Schema) {
		for _, name := range names {
			choices = append(choices, &jsonschema.Schema{Type: name})
		}
		return choices
	}
	variable := &jsonschema.Schema{Type: "string", Pattern: varUse.String()}
	text := types("string", "number", "boolean")
	reflector := jsonschema.Reflector{
		FieldNameTag:               "yaml",
		RequiredFromJSONSchemaTags: true,
		Anonymous:                  true,
		ExpandedStruct:             true,
		LookupComment: func(t reflect.Type, name string) string {
			if name == "" {
				return ""
			}
			field, _ := t.FieldByName(name)
			return field.Tag.Get("doc")
		},
		Mapper: func(t reflect.Type) *jsonschema.Schema {
			var choices []*jsonschema.Schema
			switch value := reflect.New(t).Interface().(type) {
			case enum:
				words := &jsonschema.Schema{}
				for _, choice := range value.choices() {
					words.Enum = append(words.Enum, choice)
				}
				choices = []*jsonschema.Schema{words, variable}
			case *Port:
				choices = types("integer", "string")
			case encoding.TextUnmarshaler:
				return &jsonschema.Schema{Type: "string"}
			case *Fragment:
				return &jsonschema.Schema{Type: "object"}
			case *VarValue:
				choices = append(types("object"), text...)
			case *Words:
				choices = append(types("array"), text...)
			case *string:
				choices = text
			case *int:
				choices = append(types("integer"), variable)
			case *bool:
				choices = append(types("boolean"), variable)
			default:
				return nil
			}
			return &jsonschema.Schema{AnyOf: choices}
		},
	}
	schema := reflector.Reflect(&Mission{})
	schema.Title = "kubedrome mission"
	return schema
}
