package mission

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/kubernetes/scheme"
)

var strict = serializer.NewCodecFactory(scheme.Scheme, serializer.EnableStrict).UniversalDeserializer()

// parseManifests reads the objects in a set-up file. A fault in an object is placed at its first line.
func parseManifests(faults *faultList, text string) (objects []*unstructured.Unstructured) {
	reader := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := reader.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			faults.addYAML(err, text, position{line: 1})
			return nil
		}
		at := positionOf(document.Content[0])
		object := &unstructured.Unstructured{}
		if err := document.Decode(&object.Object); err != nil {
			faults.addYAML(err, text, at)
		} else if len(object.Object) > 0 {
			items, err := flatten(object)
			if err != nil {
				faults.add(at, "%v", err)
			}
			objects = append(objects, items...)
		}
	}
	if len(objects) == 0 && len(faults.faults) == 0 {
		faults.add(position{line: 1}, "the file holds no object")
	}
	return objects
}

// flatten checks an object, or each item of a List, against its built-in type if it has one.
func flatten(object *unstructured.Unstructured) (objects []*unstructured.Unstructured, err error) {
	if object.GetAPIVersion() == "" || object.GetKind() == "" {
		return nil, errors.New("an object needs apiVersion and kind")
	}
	raw, err := json.Marshal(object.Object)
	if err != nil {
		return nil, errors.New("every key must be text; quote those that look like numbers")
	}
	// Through JSON, since Unstructured can hold only JSON's types.
	if err := object.UnmarshalJSON(raw); err != nil {
		return nil, err
	}
	if object.IsList() {
		list, err := object.ToList()
		if err != nil {
			return nil, err
		}
		for i := range list.Items {
			items, err := flatten(&list.Items[i])
			if err != nil {
				return nil, err
			}
			objects = append(objects, items...)
		}
		return objects, nil
	}
	if _, _, err := strict.Decode(raw, nil, nil); err != nil && !runtime.IsNotRegisteredError(err) {
		return nil, errors.New(object.GetKind() + " " + object.GetName() + ": " + strings.TrimPrefix(err.Error(), "strict decoding error: "))
	}
	if object.GetName() == "" {
		return nil, errors.New(object.GetKind() + " needs metadata.name")
	}
	// What "kubectl get -o yaml" adds, and a new cluster would refuse.
	object.SetResourceVersion("")
	object.SetUID("")
	object.SetManagedFields(nil)
	return []*unstructured.Unstructured{object}, nil
}
