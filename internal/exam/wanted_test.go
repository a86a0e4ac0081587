package exam

import (
	"slices"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// atFirstTask returns an exam of five tasks with two seats, whose learner is at work on the first. The fourth is slow to set up.
func atFirstTask() *Sitting {
	s := &Sitting{office: &Office{}, room: 2, record: store.Exam{Current: 1, Ready: time.Now()}}
	for i := range 5 {
		id := store.TaskID{Number: i + 1}
		s.record.Tasks = append(s.record.Tasks, store.Task{TaskID: id})
		s.hosts = append(s.hosts, &host{id: id, entry: mission.Entry{Mission: &mission.Mission{}}})
	}
	s.hosts[3].entry.AddOns = []mission.AddOn{mission.GatewayAPI}
	s.hosts[0].stage, s.record.Tasks[0].HasCluster = awake, true
	return s
}

func TestWantedHosts(t *testing.T) {
	setUp := func(s *Sitting, numbers ...int) {
		for _, n := range numbers {
			s.record.Tasks[n-1].HasCluster = true
		}
	}
	for name, c := range map[string]struct {
		change func(*Sitting)
		want   []int
	}{
		"the next goes first":                      {func(*Sitting) {}, []int{1, 2}},
		"then the slow one":                        {func(s *Sitting) { setUp(s, 2) }, []int{1, 4}},
		"then the rest":                            {func(s *Sitting) { setUp(s, 2, 4) }, []int{1, 3}},
		"and then the next is woken":               {func(s *Sitting) { setUp(s, 2, 3, 4, 5) }, []int{1, 2}},
		"one at a time, whatever the room":         {func(s *Sitting) { s.room = 3 }, []int{1, 2}},
		"one seat is the current task's":           {func(s *Sitting) { s.room = 1 }, []int{1}},
		"none starts before the clock":             {func(s *Sitting) { s.record.Ready = time.Time{} }, []int{1}},
		"none starts while the learner waits":      {func(s *Sitting) { s.room, s.record.Current = 3, 3 }, []int{3, 1}},
		"it is not given up for the next":          {func(s *Sitting) { s.hosts[4].stage = rising }, []int{1, 5}},
		"just one goes on while the learner waits": {func(s *Sitting) { s.room, s.record.Current, s.hosts[3].stage, s.hosts[4].stage = 3, 3, rising, rising }, []int{3, 4, 1}},
		"another exam is setting up ahead":         {func(s *Sitting) { setUp(s, 2); s.office.ahead.Store(true) }, []int{1, 2}},
		"the slow one keeps failing":               {func(s *Sitting) { setUp(s, 2); s.hosts[3].failures = mostFailures }, []int{1, 3}},
		"a broken task does not hold others up":    {func(s *Sitting) { s.record.Current, s.hosts[2].failures = 3, mostFailures }, []int{4, 1}},
		"a login comes before all":                 {func(s *Sitting) { s.hosts[4].logins = 1 }, []int{5, 1}},
	} {
		s := atFirstTask()
		c.change(s)
		wanted, _ := s.wanted()
		var got []int
		for _, h := range wanted {
			got = append(got, h.id.Number)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: tasks %v are wanted, not %v", name, got, c.want)
		}
	}
}
