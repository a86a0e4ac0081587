package proof_test

import (
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/proof"
	"github.com/kubedrome/kubedrome/missions"
)

func TestASmokeTestPlaysTheSolutionAndAWrongAnswerOfEachMission(t *testing.T) {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	for _, entry := range catalog.Entries {
		cases, err := proof.Plan(entry, proof.Options{Smoke: true})
		if err != nil {
			t.Fatal(err)
		}
		if !entry.Graded() {
			continue
		}
		if len(cases) != 2 || cases[0].Name != entry.Answers[0].Name+" passes" || !strings.Contains(cases[1].Name, " fails ") {
			t.Errorf("%s has the cases %v", entry.ID, cases)
		}
	}
}
