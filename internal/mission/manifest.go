package mission

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubedrome/kubedrome/internal/match"
)

// Manifest is one object of a set-up file.
type Manifest struct {
	*unstructured.Unstructured
	file string
	tree *match.Tree
}

// FaultAt places a fault as near as it can to a field, such as spec.containers[0].image.
func (m Manifest) FaultAt(field, message string) Fault {
	near := m.tree.Nearest(field)
	return Fault{File: m.file, Line: near.Line, Column: near.Column, Message: message}
}

// words is all that the learner can read in the object.
func (m Manifest) words() (words []string) {
	var collect func(*match.Tree)
	collect = func(tree *match.Tree) {
		words = append(words, tree.Key, tree.Text)
		for _, child := range tree.Children {
			collect(child)
		}
	}
	collect(m.tree)
	return words
}

// parseManifests reads the objects in a set-up file, and leaves out those with a fault.
func parseManifests(file *faultList, text string) (objects []Manifest) {
	d := newDecoder(file, text)
	for _, document := range file.documents(text) {
		for _, object := range d.manifests(document, 0) {
			if object.GetName() == "" {
				d.add(position{object.tree.Line, object.tree.Column}, "%s needs metadata.name", object.GetKind())
			} else {
				objects = append(objects, object)
			}
		}
	}
	if len(objects) == 0 && len(file.faults) == 0 {
		file.add(position{1, 1}, "the file holds no object; write one, or do not apply it")
	}
	return objects
}

// manifests reads an object, or each item of a List.
func (d *decoder) manifests(node *yaml.Node, depth int) (objects []Manifest) {
	if node = d.resolve(node, depth); node == nil {
		return nil
	}
	before := len(d.faults)
	head := map[string]*yaml.Node{"apiVersion": node, "kind": node}
	if node.Kind == yaml.MappingNode {
		for _, entry := range d.entries(node, depth) {
			if value := d.resolve(entry.value, depth); value != nil {
				head[entry.key.Value] = value
			}
		}
	}
	kind := schema.FromAPIVersionAndKind(head["apiVersion"].Value, head["kind"].Value)
	switch items := head["items"]; {
	case node.Kind != yaml.MappingNode || kind.Version == "" || kind.Kind == "":
		d.add(positionOf(node), "an object needs apiVersion and kind")
		return nil
	case strings.HasSuffix(kind.Kind, "List") && items != nil:
		for _, item := range items.Content {
			objects = append(objects, d.manifests(item, depth+1)...)
		}
		return objects
	case !served(kind):
		d.add(positionOf(head["kind"]), "there is no %s in %s; %s", kind.Kind, kind.GroupVersion(), suggestKind(kind))
		return nil
	}
	tree := d.objectTree(node, typeOf(kind))
	if len(d.faults) > before || d.values >= maxValues {
		return nil
	}
	object := Manifest{Unstructured: &unstructured.Unstructured{Object: tree.JSON().(match.Object)}, file: d.file, tree: tree}
	if object.GetUID() != "" || object.GetResourceVersion() != "" {
		forgetCluster(object.Unstructured)
	}
	return []Manifest{object}
}

// served is false of a kind that is neither built in today nor could be a custom one.
func served(kind schema.GroupVersionKind) bool {
	if !scheme.Scheme.IsGroupRegistered(kind.Group) {
		return strings.Contains(kind.Group, ".")
	}
	// client-go still has the types of versions that are gone, or off by default.
	return typeOf(kind) != nil && !strings.Contains(kind.Version, "alpha") && !strings.Contains(kind.Version, "beta")
}

func suggestKind(kind schema.GroupVersionKind) string {
	if known, ok := Resources[Kind(strings.ToLower(kind.Kind))]; ok && known.GroupVersion() != kind.GroupVersion() {
		return "use apiVersion: " + known.GroupVersion().String()
	}
	if near := nearest(kind.Kind, sortedKeys(scheme.Scheme.KnownTypes(kind.GroupVersion()))); near != "" && near != kind.Kind {
		return "did you mean " + near + "?"
	}
	return `"kubectl api-resources" lists the kinds`
}

// forgetCluster drops what "kubectl get -o yaml" adds, and another cluster would refuse or act on.
func forgetCluster(object *unstructured.Unstructured) {
	drop := func(parent string, names ...string) {
		for _, name := range names {
			unstructured.RemoveNestedField(object.Object, append(strings.Fields(parent), name)...)
		}
	}
	drop("", "status")
	drop("metadata", "uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "managedFields", "ownerReferences")
	drop("metadata annotations", corev1.LastAppliedConfigAnnotation, "deployment.kubernetes.io/revision")
	switch object.GetKind() {
	case "Pod":
		drop("spec", "nodeName", "priority")
	case "Service":
		if addresses, _, _ := unstructured.NestedStringSlice(object.Object, "spec", "clusterIPs"); !slices.Contains(addresses, corev1.ClusterIPNone) {
			drop("spec", "clusterIP", "clusterIPs")
		}
	case "PersistentVolumeClaim":
		drop("spec", "volumeName")
		drop("metadata annotations", "pv.kubernetes.io/bind-completed", "pv.kubernetes.io/bound-by-controller")
	case "PersistentVolume":
		drop("spec claimRef", "uid", "resourceVersion")
	case "Job":
		drop("spec", "selector")
		drop("spec template metadata labels", batchv1.ControllerUidLabel, "controller-uid")
	}
}
