package mission_test

import (
	"fmt"
	"strings"
	"testing"
)

// Attempts store a seed, so these draws must never change.
func TestASeedAlwaysDrawsTheSameValues(t *testing.T) {
	source := only(t, load(sound, soundPod)).Source
	var drawn []string
	for seed := range int64(6) {
		m, err := source.Draw(seed)
		if err != nil {
			t.Fatal(err)
		}
		drawn = append(drawn, m.Setup[0].Objects[0].GetName())
	}
	if got, want := strings.Join(drawn, " "), "red red green green blue red"; got != want {
		t.Errorf("seeds 0 to 5 draw %s, want %s", got, want)
	}
}

func TestSeedsDrawEveryValueAndWhenFollowsThem(t *testing.T) {
	entry := only(t, load(strings.NewReplacer(
		"green]}", "green], pick: [{a: x, b: y}, {a: y, b: x}]}",
		"  - apply: pod.yaml", "  - {apply: pod.yaml, when: {team: [blue, green], pick.a: y}}").Replace(sound), soundPod))
	seen := map[string]bool{}
	for _, seed := range entry.Seeds(3) {
		m, err := entry.Source.Draw(seed)
		if err != nil {
			t.Fatal(err)
		}
		v := m.Values
		seen[v["team"]], seen[v["pick.a"]+v["pick.b"]] = true, true
		if planted := v["team"] != "red" && v["pick.a"] == "y"; planted != (len(m.Setup) == 1) {
			t.Errorf("%s has %d actions", v, len(m.Setup))
		}
	}
	if got := fmt.Sprint(seen); got != "map[blue:true green:true red:true xy:true yx:true]" {
		t.Errorf("three seeds draw %s", got)
	}
	if got := entry.Seeds(50); len(got) != 6 || got[0] != 0 {
		t.Errorf("the seeds of six draws are %v", got)
	}
}

func TestACheckMayDemandOnlyWhatTheLearnerIsTold(t *testing.T) {
	for check, want := range map[string]string{
		`matches: {of: pod/<<team>>, manifest: {spec: {containers: [{image: nginx}]}}}`: "",
		`matches: {of: pod/<<team>>, manifest: {status: {phase: Running}}}`:             "",
		`matches: {of: configmap/secret-name, which: none}, discover: [secret-name]`:    "",
		`matches: {of: pods, manifest: {spec: {priority: 3, overhead: {cpu: 500m}}}}`:   "",
		`matches: {of: configmap/settings}`:                                             "settings",
		`matches: {of: pods, manifest: {spec: {containers: [{image: "nginx:1.27"}]}}}`:  "nginx:1.27",
		`matches: {of: pods, manifest: {metadata: {labels: {tier: web}}}}`:              "tier",
		`matches: {of: pods, cel: "object.spec.priority == 40"}`:                        "40",
		`tainted: {node: worker-1, taint: "tea:NoSchedule"}, hints: [Use tea.]`:         "tea",
		`unchanged: {of: pod/<<team>>, fields: [metadata.labels.tire]}`:                 "tire",
		`question: {select: {of: pods, value: object.metadata.labels.tire}}`:            "tire",
		`file: {path: ~/out.txt}`:              "out.txt",
		`access: {user: ada, may: [get pods]}`: "ada",
		`evicted: {of: pod/<<team>>, node: worker-1, taint: "<<team>>:NoExecute", afterSeconds: 25}`: "25",
	} {
		faults := only(t, load(sound+"  - {id: c, title: Three of 0.5, "+check+"}\n", soundPod)).Untold()
		if want == "" && len(faults) > 0 || want != "" && (len(faults) != 1 || !strings.Contains(faults[0].Message, fmt.Sprintf("c demands %q", want))) {
			t.Errorf("%s gives %v; want %q untold", check, faults, want)
		}
	}
}
