package placement_test

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubedrome/kubedrome/internal/placement"
)

func parse[Object any](t *testing.T, text string) *Object {
	t.Helper()
	var object Object
	if err := yaml.UnmarshalStrict([]byte(text), &object); err != nil {
		t.Fatal(err)
	}
	return &object
}

func TestEachObstacleIsNamedAndKnownToLastOrNot(t *testing.T) {
	const gpu = "taints: [{key: gpu, value: 'yes', effect: NoSchedule}]"
	resident := parse[corev1.Pod](t, `{metadata: {name: db, uid: db, labels: {app: db}}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: 1}}}]}}`)
	for _, c := range []struct {
		node, pod, why string
		barred         bool
	}{
		{"", "", "", false},
		{gpu, "", "a has the taint gpu=yes:NoSchedule, and the pod has no toleration for gpu", true},
		{gpu, "tolerations: [{key: gpu, value: 'yes', effect: NoExecute}]", "the toleration's effect is NoExecute", true},
		{gpu, "tolerations: [{key: gpu, value: 'Yes'}]", `the toleration's value is "Yes"`, true},
		{gpu, "tolerations: [{key: gpu, value: 'no', effect: NoExecute}]", `the toleration's value is "no" and its effect is NoExecute`, true},
		{gpu, "tolerations: [{operator: Exists}]", "", false},
		{gpu, "nodeName: a", "", false},
		{"taints: [{key: gpu, effect: PreferNoSchedule}]", "", "", false},
		{"taints: [{key: gpu, effect: NoExecute}]", "nodeName: a", "a has the taint gpu:NoExecute", true},
		{"unschedulable: true", "", "a is cordoned", false},
		{"", "nodeSelector: {zone: west}", "its nodeSelector wants zone=west, and a has zone=east", true},
		{"", "containers: [{resources: {requests: {cpu: 1500m}}}]", "it requests 1500m cpu, and a has 1 free of 2", false},
		{"", "containers: [{resources: {requests: {cpu: 3}}}]", "it requests 3 cpu, and a has 1 free of 2", true},
		{"", `affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}`,
			"its required anti-affinity shuns pods with app=db, and a's zone (east) has db", false},
	} {
		node := parse[corev1.Node](t, "{metadata: {name: a, labels: {zone: east}}, status: {allocatable: {cpu: 2, pods: 10}}, spec: {"+c.node+"}}")
		verdicts, err := placement.Explain(t.Context(), placement.Cluster{Nodes: []*corev1.Node{node}, Pods: []*corev1.Pod{resident}},
			parse[corev1.Pod](t, "spec: {"+c.pod+"}"))
		if err != nil {
			t.Fatal(err)
		}
		if v := verdicts[0]; !strings.Contains(v.Why(), c.why) || v.Open() != (c.why == "") || v.Barred() != c.barred {
			t.Errorf("{%s} on {%s}: %q, barred %v; want %q, barred %v", c.pod, c.node, v.Why(), v.Barred(), c.why, c.barred)
		}
	}
}

func TestTheFirstMatchOfEachTaintCountsAndTheShortestWins(t *testing.T) {
	taints := *parse[[]corev1.Taint](t, "[{key: a, effect: NoExecute}, {key: b, effect: NoExecute}, {key: c, effect: NoSchedule}]")
	for tolerations, want := range map[string]time.Duration{
		"[{operator: Exists, tolerationSeconds: 9999999999}]": placement.Forever,
		"[{key: a}]":           0,
		"[{operator: Exists}]": placement.Forever,
		"[{operator: Exists}, {key: a, tolerationSeconds: 5}]":             placement.Forever,
		"[{key: a, tolerationSeconds: 9}, {key: b, tolerationSeconds: 5}]": 5 * time.Second,
		"[{key: a, tolerationSeconds: -1}, {key: b}]":                      0,
	} {
		if got := placement.Stay(*parse[[]corev1.Toleration](t, tolerations), taints); got != want {
			t.Errorf("%s stays %v, want %v", tolerations, got, want)
		}
	}
}

func TestARunningTimerIsKeptUnlessThePodGoesAtOnceOrStaysForGood(t *testing.T) {
	taints := *parse[[]corev1.Taint](t, "[{key: a, effect: NoExecute}]")
	now, running := time.Unix(100, 0), time.Unix(130, 0)
	for _, c := range []struct {
		tolerations  string
		running, due time.Time
	}{
		{"[{key: a, tolerationSeconds: 5}]", time.Time{}, time.Unix(105, 0)},
		{"[{key: a, tolerationSeconds: 5}]", running, running},
		{"[{key: a, tolerationSeconds: 0}]", running, running},
		{"[{key: b}]", running, now},
		{"[{key: a}]", running, time.Time{}},
	} {
		if got := placement.Due(c.running, now, *parse[[]corev1.Toleration](t, c.tolerations), taints); !got.Equal(c.due) {
			t.Errorf("%s, with a timer for %v, is due at %v; want %v", c.tolerations, c.running, got, c.due)
		}
	}
}
