package missions_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryDrawShipsRightAnswersAndCheats(t *testing.T) {
	scheduling := 0
	for _, source := range missions.BuiltIn().Sources {
		for m, faults := range source.Draws() {
			if len(faults) > 0 {
				t.Fatal(faults)
			}
			counts := map[bool]int{}
			for _, answer := range m.Answers {
				counts[answer.Passes]++
			}
			if m.Graded() && (counts[true] < 2 || counts[false] < 3 || m.Debrief == "" || m.Track == "scheduling" && m.Lesson == "") {
				t.Errorf("%s (%s) has %d right answers and %d wrong; it needs 2 and 3, a debrief and a lesson", m.ID, m.Values, counts[true], counts[false])
			}
		}
		if strings.HasPrefix(source.Dir, "missions/scheduling/") {
			scheduling++
		}
	}
	if scheduling < 22 {
		t.Errorf("the scheduling track has %d missions", scheduling)
	}
}

// The scheduling track teaches one thing at a time, and only those of its missions that exams draw need to vary.
func TestEveryCKAMissionSaysWhatItCoversAndVaries(t *testing.T) {
	for _, source := range missions.BuiltIn().Sources {
		m, err := source.Draw(0)
		check(t, err)
		if !m.Graded() || m.Track == "scheduling" && !m.Exam {
			continue
		}
		if len(m.Covers) == 0 || m.Minutes == 0 {
			t.Errorf("%s needs covers and minutes", m.ID)
		}
		if len(m.Seeds(2)) < 2 {
			t.Errorf("%s asks the same question every time; it needs a variable with two values", m.ID)
		}
	}
}

// With ^ and $, a file that lists every possible answer would pass.
func TestNoPatternForAFileIsContentWithOneOfItsLines(t *testing.T) {
	for _, source := range missions.BuiltIn().Sources {
		if found := regexp.MustCompile(`pattern: '(\(\?i\))?\^.*`).Find(source.Files["mission.yaml"]); found != nil {
			t.Errorf("%s has %s", source.Dir, found)
		}
	}
}

func TestTheSchemaTakesEveryMissionAndRefusesSlips(t *testing.T) {
	asJSON := func(value any) any {
		raw, err := json.Marshal(value)
		check(t, err)
		decoded, err := jsonschema.UnmarshalJSON(bytes.NewReader(raw))
		check(t, err)
		return decoded
	}
	compiler := jsonschema.NewCompiler()
	check(t, compiler.AddResource("mission.json", asJSON(mission.Schema())))
	schema, err := compiler.Compile("mission.json")
	check(t, err)
	validate := func(text string) error {
		var value any
		check(t, yaml.Unmarshal([]byte(text), &value))
		return schema.Validate(asJSON(value))
	}
	for _, source := range missions.BuiltIn().Sources {
		text := string(source.Files["mission.yaml"])
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", source.Dir, err)
		}
		for old, slip := range map[string]string{"\ndomain: ": "\ndomain: x", "\ntitle: ": "\ntitel: ", " namespace: ": " namespase: "} {
			if strings.Contains(text, old) && validate(strings.ReplaceAll(text, old, slip)) == nil {
				t.Errorf("%s is valid with %q", source.Dir, slip)
			}
		}
	}
}
