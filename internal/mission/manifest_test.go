package mission_test

import (
	"reflect"
	"strings"
	"testing"
)

const pasted = `apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  generation: 1
  managedFields:
  - fieldsType: FieldsV1
    fieldsV1:
      f:metadata: {.: {}}
  name: red
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7d1c}
  resourceVersion: "512"
  uid: 0b5e
spec:
  containers:
  - image: nginx
    name: web
  nodeName: far-away
status:
  phase: Running
  startTime: 2026-01-01T00:00:00Z
`

func TestAPastedManifestReadsLikeACleanOne(t *testing.T) {
	clean := only(t, load(sound, soundPod)).Setup[0].Objects[0].Object
	for name, text := range map[string]string{
		"pasted":  pasted,
		"a List":  "apiVersion: v1\nkind: List\nmetadata: {resourceVersion: \"\"}\nitems:\n- " + strings.ReplaceAll(pasted, "\n", "\n  "),
		"JSON":    `{"apiVersion": "v1", "kind": "Pod",` + "\n\t" + `"metadata": {"name": "red"}, "spec": {"containers": [{"name": "web", "image": "nginx"}]}}`,
		"anchors": "apiVersion: v1\nkind: Pod\nmetadata: {<<: &named {name: red}}\nspec: {containers: [{<<: *named, name: web, image: nginx}]}",
	} {
		if got := only(t, load(sound, text)).Setup[0].Objects[0].Object; !reflect.DeepEqual(got, clean) {
			t.Errorf("%s reads as %v, want %v", name, got, clean)
		}
	}
}

func TestWhatIsMeantAsTextIsKeptAsTyped(t *testing.T) {
	object := only(t, load(sound, strings.Replace(soundPod, "<<team>>}", "007, labels: {a: true, b: 1.10, c: no, 80: 2026-01-01}}", 1))).Setup[0].Objects[0]
	if want := map[string]string{"a": "true", "b": "1.10", "c": "no", "80": "2026-01-01"}; object.GetName() != "007" || !reflect.DeepEqual(object.GetLabels(), want) {
		t.Errorf("the metadata is %v", object.Object["metadata"])
	}
}

func TestAFaultInAManifestHasItsPlace(t *testing.T) {
	for _, c := range []struct{ old, edit, want string }{
		{"image", "imag", `m/pod.yaml:5:28: unknown field "imag"; did you mean "image"?`},
		{"<<team>>}", "<<team>>, label: {}}", `:3:28: unknown field "label"`},
		{"kind: Pod", "kind: Deployment", ":2:7: there is no Deployment in v1; use apiVersion: apps/v1"},
		{"kind: Pod", "kind: Pod\nkind: Pod", `:3:1: "kind" is given twice`},
		{"v1\nkind: Pod", "extensions/v1beta1\nkind: Deployment", "there is no Deployment in extensions/v1beta1; use apiVersion: apps/v1"},
		{"v1\nkind: Pod", "rbac/v1\nkind: Role", "use apiVersion: rbac.authorization.k8s.io/v1"},
		{soundPod, soundPod + soundPod, `:6:1: "apiVersion" is given twice; put a line of ---`},
		{soundPod, "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {p: hunter2!}}", "p must be base64"},
		{"  containers", "\tcontainers", ":5:1: a tab indents this line"},
		{"spec:", "spec:\n  priority: high", ":5:13: priority must be a whole number"},
		{"nginx}", "nginx, resources: {limits: {memory: 1GB}}}", `memory "1GB" is no quantity`},
		{"[{name: web, image: nginx}]", "{name: web}", ":5:15: containers must be a list"},
		{soundPod, "{apiVersion: example.com/v1, kind: App, metadata: {name: a}, spec: {version: 1.10}}", `:1:78: version could be text or a number; write "1.10" or 1.1`},
		{soundPod, "{apiVersion: example.com/v1, kind: App, metadata: {name: a}, spec: &a [*a, *a]}", "check its aliases"},
	} {
		wantFault(t, load(sound, strings.Replace(soundPod, c.old, c.edit, 1)), c.want)
	}
}
