package exam

import (
	"slices"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// atFirstTask returns an exam of five tasks with two seats, whose clock has not started. The fourth is slow to set up.
func atFirstTask() *Sitting {
	s := &Sitting{office: &Office{}, room: 2, record: store.Exam{Current: 1}}
	for i := range 5 {
		id := store.TaskID{Number: i + 1}
		s.record.Tasks = append(s.record.Tasks, store.Task{TaskID: id})
		s.hosts = append(s.hosts, &host{id: id, entry: mission.Entry{Mission: &mission.Mission{}}})
	}
	s.hosts[3].entry.AddOns = []mission.AddOn{mission.GatewayAPI}
	return s
}

func TestWantedHosts(t *testing.T) {
	begin := func(s *Sitting) { s.record.Ready, s.record.Tasks[0].HasCluster = time.Now(), true }
	for name, c := range map[string]struct {
		change func(*Sitting)
		want   []int
	}{
		"the slow one starts before the clock": {func(*Sitting) {}, []int{1, 4}},
		"no other starts before the clock":     {func(s *Sitting) { s.record.Tasks[3].HasCluster = true }, []int{1}},
		"one seat is the current task's":       {func(s *Sitting) { s.room = 1 }, []int{1}},
		"another exam is setting up ahead":     {func(s *Sitting) { s.office.ahead.Store(true) }, []int{1}},
		"the slow one keeps failing":           {func(s *Sitting) { s.hosts[3].failures = mostFailures }, []int{1}},
		"the slow one goes before the next":    {begin, []int{1, 4}},
		"then comes the next":                  {func(s *Sitting) { begin(s); s.record.Tasks[3].HasCluster = true }, []int{1, 2}},
		"a set-up is not given up for the next": {func(s *Sitting) {
			begin(s)
			s.office.ahead.Store(true)
			s.hosts[3].stage = rising
		}, []int{1, 4}},
		"a login comes before all": {func(s *Sitting) { begin(s); s.hosts[4].logins = 1 }, []int{5, 1}},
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
