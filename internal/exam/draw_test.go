package exam

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/curriculum"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// poolOf has as many missions in each domain as size says. Every third is on real nodes, if any is.
func poolOf(size func() int, realNodes bool) (pool []candidate) {
	for _, domain := range curriculum.Domains {
		for i := range size() {
			m := &mission.Mission{ID: fmt.Sprint(domain.ID, i), Domain: mission.Domain(domain.ID)}
			pool = append(pool, candidate{Mission: m, realNodes: realNodes && i%3 == 2})
		}
	}
	return pool
}

func ten() int { return 10 }

func ids(tasks []candidate) (all []string) {
	for _, task := range tasks {
		all = append(all, task.ID)
	}
	return slices.Sorted(slices.Values(all))
}

func weightOf(tasks []candidate) (sum int) {
	for _, task := range tasks {
		sum += task.weight
	}
	return sum
}

func TestAFullExamHasTheOfficialWeights(t *testing.T) {
	wantTasks := map[string]int{"troubleshooting": 5, "architecture": 4, "networking": 3, "workloads": 3, "storage": 2}
	wantWeight := map[string]int{"troubleshooting": 30, "architecture": 25, "networking": 20, "workloads": 15, "storage": 10}
	draws := map[string]bool{}
	for seed := range uint64(100) {
		tasks, err := draw(Full, poolOf(ten, seed%2 == 0), rand.New(rand.NewPCG(seed, 0)))
		if err != nil {
			t.Fatal(err)
		}
		for domain, want := range wantTasks {
			if got := in(domain, tasks); len(got) != want || weightOf(got) != wantWeight[domain] {
				t.Errorf("seed %d: %s has %d tasks that weigh %d, want %d and %d", seed, domain, len(got), weightOf(got), want, wantWeight[domain])
			}
		}
		draws[fmt.Sprint(ids(tasks))] = true
	}
	if len(draws) != 100 {
		t.Errorf("100 exams had only %d sets of tasks", len(draws))
	}
}

func TestAnyDrawWeighs100AndRepeatsNoMission(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		pool := poolOf(func() int { return random.IntN(9) }, seed%2 == 0)
		for _, form := range Forms() {
			simulated, real := 0, 0
			for _, domain := range form.Domains {
				for _, c := range in(domain.ID, pool) {
					simulated, real = simulated+count(!c.realNodes), real+count(c.realNodes)
				}
			}
			want := min(form.Tasks, simulated+min(real, form.RealTasks))
			tasks, err := draw(form, pool, random)
			if want < form.LeastTasks {
				if err == nil || !strings.Contains(err.Error(), fmt.Sprint("the missions here give ", want)) {
					t.Errorf("seed %d, %s: %d missions gave the error %v", seed, form.ID, want, err)
				}
				continue
			} else if err != nil {
				t.Fatalf("seed %d, %s: %v", seed, form.ID, err)
			}
			onReal := len(slices.DeleteFunc(slices.Clone(tasks), func(c candidate) bool { return !c.realNodes }))
			weightless := slices.ContainsFunc(tasks, func(c candidate) bool { return c.weight < 1 })
			if len(slices.Compact(ids(tasks))) != want || weightOf(tasks) != 100 || onReal > form.RealTasks || weightless {
				t.Errorf("seed %d, %s: %v weigh %d, with %d on real nodes; want %d tasks", seed, form.ID, ids(tasks), weightOf(tasks), onReal, want)
			}
		}
	}
}

func TestTheNextExamHasWhatTheLastDidNot(t *testing.T) {
	pool, random := poolOf(ten, false), rand.New(rand.NewPCG(1, 2))
	first, _ := draw(Full, pool, random)
	for i := range pool {
		pool[i].seen = count(slices.Contains(ids(first), pool[i].ID))
	}
	second, _ := draw(Full, pool, random)
	if both := ids(append(first, second...)); len(slices.Compact(both)) != 2*Full.Tasks {
		t.Errorf("two exams share a mission: %v and %v", ids(first), ids(second))
	}
}
