package mission_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

const sound = `format: 1
id: sample
title: Café 1.10
domain: workloads
brief: brief.md
vars: {team: [red, blue, green]}
setup:
  - apply: pod.yaml
checks:
  - id: tainted
    title: worker-1 is for <<team>>
    tainted: {node: worker-1, taint: "team=<<team>>:NoSchedule"}
`

const soundPod = `apiVersion: v1
kind: Pod
metadata: {name: <<team>>}
spec:
  containers: [{name: web, image: nginx}]
`

func load(missionFile, pod string) *mission.Catalog {
	catalog := &mission.Catalog{}
	found := mission.FindIn(fstest.MapFS{
		"mission.yaml": {Data: []byte(missionFile)},
		"pod.yaml":     {Data: []byte(pod)},
		"brief.md":     {Data: []byte("Help team <<team>>.\n")},
	}, "m")
	for _, source := range found.Sources {
		source.Outside = true
	}
	catalog.Add(found)
	return catalog
}

func only(t *testing.T, catalog *mission.Catalog) mission.Entry {
	t.Helper()
	if len(catalog.Faults) > 0 || len(catalog.Entries) != 1 {
		t.Fatalf("%d missions loaded, with the faults:\n%v", len(catalog.Entries), catalog.Faults)
	}
	return catalog.Entries[0]
}

func wantFault(t *testing.T, catalog *mission.Catalog, want string) {
	t.Helper()
	if got := catalog.Faults.Error(); !strings.Contains(got, want) || len(catalog.Entries) > 0 {
		t.Errorf("the faults are\n\t%s\nwant\n\t%s", got, want)
	}
}

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	const tainted = `tainted: {node: worker-1, taint: "team=<<team>>:NoSchedule"}`
	for _, c := range []struct{ old, edit, want string }{
		{"format: 1\n", "", `m/mission.yaml:1:1: a mission needs the line "format: 1"`},
		{"format: 1", "format: 2\nnovel: true", ":1:1: format 2 is newer than this kubedrome"},
		{"id: sample", "id: Sample", `:2:1: id "Sample" must be lower-case`},
		{"id: sample", "id: sample\nid: again", `:3:1: "id" is given twice; keep this one or that on line 2`},
		{"title: Café 1.10\n", "", ":1:1: title is missing"},
		{"workloads", "workload", `:4:9: unknown domain "workload"; did you mean "workloads"?`},
		{"brief.md", "../brief.md", `:5:1: "../brief.md" leaves the mission's folder`},
		{"green", `"$(id)"`, `:6:26: value "$(id)" of variable "team" may have only`},
		{"green", "Green_.x/y", ":12:38: taint"},
		{"for <<team>>", "for <<taem>>", `:11:28: no variable "taem" under vars; did you mean "team"?`},
		{"    title: worker", "\ttitle: worker", ":11:1: a tab indents this line"},
		{"    title: worker", "    points: 1.5\n    title: worker", ":11:13: points must be a whole number"},
		{"    title: worker", "    hints: one\n    title: worker", ":11:12: hints must be a list"},
		{"node: worker-1", "node: worker-3", `:12:15: unknown node "worker-3"`},
		{":NoSchedule", ":Noschedule", "must end in :NoSchedule"},
		{"    tainted:", "    pending: {of: pod/a}\n    tainted:", "tainted and pending are two conditions"},
		{"setup:", "rules:\n  - {title: t, unchanged: {of: nodes, fields: [spec.taint]}}\nsetup:", `:8:39: a node has no field "spec.taint"; did you mean "taints"?`},
		{"setup:", "answers:\n  - {name: a, run: x, fails: [tainted]}\nsetup:", ":8:5: the first answer is shown as the worked solution"},
		{"setup:", "---\nsetup:", ":8:1: a second YAML document begins here"},
		{"  - apply: pod.yaml", "  - run: {of: nodes, script: x}", ":8:11: name one node"},
		{"  - apply: pod.yaml", "  - run: {of: node/cp-1}", ":8:10: script is missing"},
		{"  - apply: pod.yaml", "  - {apply: pod.yaml, run: {of: pod/a, script: x}}", ":8:5: an action of set-up has one of"},
		{"title: Café", "title:\u00a0Café", ":3:7: this is a no-break space"},
		{"format: 1", "```yaml\nformat: 1", ":1:1: this is a Markdown fence"},
		{"worker-1 is for", "worker-1: for", `:11:5: not valid YAML: mapping values are not allowed in this context; check the indentation, and quote`},
		{"  - apply: pod.yaml", "  - {apply: pod.yaml, when: {team: pink}}", `:8:23: unknown value "pink"`},
		{"  - apply: pod.yaml", "  - node: {name: worker-1, pressure: [cpu]}", `:8:39: unknown pressure "cpu"`},
		{"  - apply: pod.yaml", "  - expect: {file: {path: a}}", "set-up cannot expect it"},
		{"setup:", "nodes: [{name: worker-1, role: control-plane, capacity: {gpu: 1}}]\nsetup:", `:7:47: unknown resource "gpu"`},
		{"setup:", "steps: [{title: t, checks: []}]\nsetup:", "a mission has checks or steps"},
		{tainted, "matches: {of: deploymnet/a}", `:12:19: unknown kind "deploymnet"; did you mean "deployment"?`},
		{tainted, "matches: {of: pod/<<team>>, cel: 'object.spec.x =='}", ":12:33: bad CEL: Syntax error"},
		{tainted, "matches: {of: pods, cel: \"object.spec.containers.all(c, c.imag == 'a')\"}", `a pod has no field "spec.containers.imag"; did you mean "image"?`},
		{tainted, "matches: {of: pods, cel: '1 + 1'}", "cel must give true or false"},
		{tainted, "matches: {of: pods, manifest: {spec: {replicas: 1}}}", `:12:43: unknown field "replicas"`},
		{tainted, "access: {user: a, mayNot: [delte pods]}", `unknown verb "delte"; did you mean "delete"?`},
		{tainted, "file: {path: ../../etc/passwd}", "path must be a file within the home folder"},
		{tainted, "matches:\n      of: cm/a\n      cel: !has(object.data.a)", ":14:12: YAML takes a leading ! for a tag"},
		{tainted, "matches:\n      of: cm/a\n      cel: ! has(object.data.a)", ":14:12: YAML takes a leading ! for a tag"},
		{tainted, "matches: {of: cm/a, cel: \"object.data['a'] == 5\"}", "data.a is text, and is compared with a number"},
		{tainted, "matches: {of: cm/a, cel: object.data.a}", "cel must give true or false"},
		{tainted, "unchanged: {of: pod/a, fields: ['spec.containers[0].image']}", "leave the index out"},
		{"Café 1.10", "Ticket #42", `:3:8: YAML takes "#42" for a comment`},
		{"for <<team>>", "for << team >>", ":11:28: << team >> is no variable; write <<team>>"},
		{sound, "", ":1:1: the file is empty"},
		{sound, "- a\n", ":1:1: a mission must be a mapping"},
	} {
		wantFault(t, load(strings.Replace(sound, c.old, c.edit, 1), soundPod), c.want)
	}
}

func TestEveryFaultIsReportedAndEachOnce(t *testing.T) {
	text := strings.NewReplacer("title: Café", "titel: Café", "workloads", "work", "for <<team>>", "for <<taem>>", ":NoSchedule", ":Never").Replace(sound)
	var got []string
	for _, fault := range load(text, strings.Replace(soundPod, "image", "imag", 1)).Faults {
		got = append(got, fmt.Sprint(fault.File, ":", fault.Line))
	}
	if want := "[m/mission.yaml:3 m/mission.yaml:4 m/mission.yaml:11 m/mission.yaml:12 m/pod.yaml:5]"; fmt.Sprint(got) != want {
		t.Errorf("the faults are at %v, want %v", got, want)
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for name, save := range map[string]func(string) string{
		"plain":            func(text string) string { return text },
		"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"BOM":              func(text string) string { return "\ufeff" + text },
		"UTF-16":           utf16,
		"document markers": func(text string) string { return "# a comment\n---\n" + text + "---\n" },
		"no last newline":  strings.TrimSpace,
	} {
		m := only(t, load(save(sound), save(soundPod)))
		got := fmt.Sprint(m.Title, "|", m.Checks[0].Tainted.Taint, "|", m.Setup[0].Objects[0].GetName())
		if want := "Café 1.10|team=red:NoSchedule|red"; got != want {
			t.Errorf("%s reads as %s, want %s", name, got, want)
		}
	}
}

func TestAScriptAddsWhatItNeeds(t *testing.T) {
	m := only(t, load(strings.Replace(sound, "setup:", "setup:\n  - run: {of: pod/a, script: x}", 1)+"  - {id: a, title: t, succeeds: {of: node/cp-1, script: x}}\n", soundPod))
	if got := fmt.Sprint(m.Needs); got != "[containers node-shell]" {
		t.Errorf("it needs %s", got)
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	wantFault(t, load(sound+strings.Repeat("#", 1<<20), soundPod), "over 1 MiB")

	wantFault(t, load(strings.Replace(sound, "red", strings.Repeat("r", 60), 1), strings.Repeat("#<<team>>\n", 50_000)), "over 2 MiB with its variables")

	bomb := sound + "rules:\n  - &l0 {title: t, pending: {of: pod/a}}\n"
	for i := range 9 {
		bomb += fmt.Sprintf("  - &l%d {all: [%s]}\n", i+1, strings.Repeat(fmt.Sprintf("*l%d,", i), 10))
	}
	wantFault(t, load(strings.Replace(bomb, "title: t, ", "", 1), soundPod), "aliases expand the file by over 100000 values")
	wantFault(t, load(sound+"rules: [&loop {all: [*loop]}]\n", soundPod), "64 levels")
}

func FuzzMission(f *testing.F) {
	f.Add(sound, soundPod)
	files, _ := fs.Glob(missions.FS, "*/*/mission.yaml")
	for _, name := range files {
		text, _ := fs.ReadFile(missions.FS, name)
		f.Add(string(text), "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Namespace, metadata: {name: a}}]}")
	}
	f.Fuzz(func(t *testing.T, missionFile, pod string) {
		catalog := load(missionFile, pod)
		if (len(catalog.Entries) == 1) == (len(catalog.Faults) > 0) {
			t.Fatalf("%d missions loaded, with %d faults", len(catalog.Entries), len(catalog.Faults))
		}
		for _, fault := range catalog.Faults {
			if fault.File == "" || fault.Message == "" {
				t.Errorf("a fault says too little: %#v", fault)
			}
		}
	})
}
