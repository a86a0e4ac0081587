package mission_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	catalog.Add(fstest.MapFS{
		"mission.yaml": {Data: []byte(missionFile)},
		"pod.yaml":     {Data: []byte(pod)},
		"brief.md":     {Data: []byte("Help <<team>>.\n")},
	}, "m")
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
	for _, c := range []struct{ old, edit, want string }{
		{"format: 1\n", "", `m/mission.yaml:1:1: a mission needs the line "format: 1"`},
		{"format: 1", "format: 2\nnovel: true", ":1:1: format 2 is newer than this kubedrome"},
		{"id: sample", "id: Sample", `:2:1: id "Sample" must be lower-case`},
		{"id: sample", "id: sample\nid: again", `:3:1: "id" is given twice; the first is on line 2`},
		{"title: Café 1.10\n", "", ":1:1: title is missing"},
		{"workloads", "workload", `:4:1: unknown domain "workload"; did you mean "workloads"?`},
		{"brief.md", "../brief.md", `:5:1: no file "../brief.md" in the mission's folder`},
		{"green", `"$(id)"`, `:6:1: value "$(id)" of variable "team" may have only`},
		{"green", "Green_.x/y", ":12:38: taint"},
		{"for <<team>>", "for <<taem>>", `:11:28: no variable "taem" under vars; did you mean "team"?`},
		{"    title: worker", "\ttitle: worker", ":11: a tab indents this line"},
		{"    title: worker", "    points: 1.5\n    title: worker", ":11:13: points must be a whole number"},
		{"    title: worker", "    hints: one\n    title: worker", ":11:12: hints must be a list"},
		{"node: worker-1", "node: worker-3", `:12:15: unknown node "worker-3"`},
		{":NoSchedule", ":Noschedule", "must end in :NoSchedule"},
		{"    tainted:", "    pending: {of: pod/a}\n    tainted:", "tainted and pending are two conditions"},
		{"setup:", "rules:\n  - {title: t, unchanged: {of: nodes, fields: [spec.taint]}}\nsetup:", `:8:39: a node has no field "spec.taint"`},
		{"setup:", "answers:\n  - {name: a, run: x, fails: [tainted]}\nsetup:", ":8:5: the first answer is shown as the worked solution"},
		{"setup:", "---\nsetup:", ":7:1: a second YAML document begins here"},
		{"  - apply: pod.yaml", "  - run: {of: nodes, script: x}", ":8:11: name one node"},
		{"  - apply: pod.yaml", "  - run: {of: node/cp-1}", ":8:10: script is missing"},
		{"  - apply: pod.yaml", "  - {apply: pod.yaml, run: {of: pod/a, script: x}}", ":8:5: a set-up step has one of apply, run and expect"},
		{sound, "", ":1: the file is empty"},
		{sound, "- a\n", ":1:1: a mission must be a mapping"},
	} {
		wantFault(t, load(strings.Replace(sound, c.old, c.edit, 1), soundPod), c.want)
	}
	wantFault(t, load(sound, soundPod+"---\n"+strings.Replace(soundPod, "image", "imag", 1)),
		`m/pod.yaml:7:1: Pod red: unknown field "spec.containers[0].imag"`)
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

func TestInputPastALimitIsRefused(t *testing.T) {
	wantFault(t, load(sound+strings.Repeat("#", 1<<20), soundPod), "over 1 MiB")

	bomb := sound + "rules:\n  - &l0 {title: t, pending: {of: pod/a}}\n"
	for i := range 9 {
		bomb += fmt.Sprintf("  - &l%d {all: [%s]}\n", i+1, strings.Repeat(fmt.Sprintf("*l%d,", i), 10))
	}
	wantFault(t, load(strings.Replace(bomb, "title: t, ", "", 1), soundPod), "the file expands to over 100000 values")
	wantFault(t, load(sound+"rules: [&loop {all: [*loop]}]\n", soundPod), "32 levels")
}

func TestALinkCannotLeaveTheMissionsFolder(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"m/mission.yaml": sound, "m/pod.yaml": soundPod, "secret": "hush"} {
		if err := os.CopyFS(dir, fstest.MapFS{name: {Data: []byte(text)}}); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("../secret", filepath.Join(dir, "m", "brief.md")); err != nil {
		t.Fatal(err)
	}
	if _, err := mission.Open(filepath.Join(dir, "m")); err == nil || !strings.Contains(err.Error(), "brief.md: path escapes") {
		t.Errorf("the error is %v", err)
	}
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
