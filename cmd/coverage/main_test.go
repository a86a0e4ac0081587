package main

import (
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/mission"
)

func TestThePageCountsWhatIsCoveredAndShowsTheGaps(t *testing.T) {
	entry := func(m mission.Mission) mission.Entry {
		return mission.Entry{Mission: &m, Source: &mission.Source{Dir: "missions/x/" + m.ID}}
	}
	var page strings.Builder
	if err := write(&page, []mission.Entry{
		entry(mission.Mission{ID: "b", Domain: "architecture", Covers: []mission.Task{"role", "forbidden"}, Exam: true, WrittenOnly: true}),
		entry(mission.Mission{ID: "a", Domain: "architecture", Covers: []mission.Task{"role", "kubeadm-upgrade"}, Needs: []mission.Need{mission.NodeShell}}),
		entry(mission.Mission{ID: "playground", Domain: "architecture"}),
	}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"| 25% | 2 of 8 | 3 of 23 | 1 | 1 | 1 |\n",
		"| **All** | | 2 of 27 | 3 of 80 | 1 | 1 | 1 |\n",
		"| `role` | [a](../missions/x/a) *kind*, [b](../missions/x/b) *written* |\n",
		"| `kubeadm-upgrade` | [a](../missions/x/a) *kind* *approximate* |\n",
		"| `kubeadm-join` | **none** |\n",
		"| Building clusters with kubeadm | Join a worker | real nodes |\n",
	} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("want %q in:\n%s", want, &page)
		}
	}
}
