package mission_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubedrome/kubedrome/internal/match"
)

func TestAPartialManifestIsComparedByMeaning(t *testing.T) {
	var pod match.Object
	if err := yaml.Unmarshal([]byte(`
metadata: {labels: {version: "1.10", lit: "true", blank: ""}}
spec:
  containers:
    - {name: a, image: nginx, args: [p, q], resources: {requests: {cpu: 500m, memory: 1Gi}}}
    - {name: b, image: nginx, ports: [{containerPort: 80}]}`), &pod); err != nil {
		t.Fatal(err)
	}
	for manifest, want := range map[string]string{
		`{spec: {containers: [{name: b}, {name: a}]}}`:                                "",
		`{spec: {containers: [{resources: {requests: {cpu: 0.5, memory: 1024Mi}}}]}}`: "",
		`{spec: {containers: [{image: nginx}, {name: a}]}}`:                           "",
		`{apiVersion: v1, kind: Pod, metadata: {labels: {version: 1.10, lit: true}}}`: "",
		`{spec: {hostNetwork: false, nodeName: null, tolerations: []}}`:               "",
		`{metadata: {labels: {version: 1.1}}}`:                                        "has metadata.labels.version 1.10; it needs 1.1",
		`{metadata: {labels: {other: ""}}}`:                                           `has no metadata.labels.other; it needs ""`,
		`{metadata: {labels: {blank: null}}}`:                                         `has metadata.labels.blank ""; it needs none`,
		`{spec: {automountServiceAccountToken: false}}`:                               "has no spec.automountServiceAccountToken; it needs false",
		`{spec: {containers: [{name: a, resources: {requests: {memory: 1G}}}]}}`:      "has spec.containers[0].resources.requests.memory 1Gi; it needs 1G",
		`{spec: {containers: [{name: a, args: [q, p]}]}}`:                             "has spec.containers[0].args [p, q]; it needs [q, p]",
		`{spec: {containers: [{name: b, ports: [{containerPort: 81}]}]}}`:             "has spec.containers[1].ports[0].containerPort 80; it needs 81",
		`{spec: {containers: [{image: nginx}, {image: nginx}, {image: nginx}]}}`:      "it needs an item {image: nginx}",
		`{spec: {tolerations: [{key: k}]}}`:                                           "has no spec.tolerations; it needs an item {key: k}",
	} {
		m := only(t, load(sound+"  - {id: m, title: t, matches: {of: pod/red, manifest: "+manifest+"}}\n", soundPod))
		var got []string
		for _, difference := range m.Checks[1].Matches.Manifest.Tree.Compare(pod) {
			got = append(got, difference.Clause())
		}
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.HasSuffix(got[0], want)) {
			t.Errorf("%s gives %q; want %q", manifest, got, want)
		}
	}
}
