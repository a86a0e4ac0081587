package e2e

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// spending is what the server has used so far, in seconds of CPU, and what it holds.
type spending struct{ cpu, resident, live, descriptors float64 }

func (s *school) spending() spending {
	s.t.Helper()
	page, err := drive.At(fmt.Sprint("http://", s.address, ":", metricsPort)).Fetch(patient(s.t), "/metrics")
	check(s.t, err)
	read := func(name string) float64 {
		value, err := strconv.ParseFloat(string(regexp.MustCompile(`(?m)^` + name + ` (\S+)`).FindSubmatch(page)[1]), 64)
		check(s.t, err)
		return value
	}
	const mib = 1 << 20
	return spending{read("process_cpu_seconds_total"), read("process_resident_memory_bytes") / mib,
		(read("go_memstats_next_gc_bytes") + read("go_memstats_stack_inuse_bytes")) / mib, read("process_open_fds")}
}

// measure only logs. Each learner keeps the page's events open, types two keys a second, and every 15 seconds changes the cluster and loads a page.
func (s *school) measure() {
	const span = 90 * time.Second
	before := s.spending()
	var during spending
	s.each(func(learner *site, i int) {
		ctx, cancel := context.WithTimeout(learner.t.Context(), span)
		defer cancel()
		go learner.Follow(ctx, learner.attempt+"/events") //nolint:errcheck // It ends with ctx.
		terminal, err := learner.Terminal(patient(learner.t))
		check(learner.t, err)
		defer terminal.Close()
		for tick := 3 * i; pause.For(ctx, 500*time.Millisecond); tick++ {
			if check(learner.t, terminal.Type(patient(learner.t), " ")); tick%30 == 0 {
				_, err := terminal.Run(patient(learner.t), "k annotate --overwrite namespace kube-public tick=$RANDOM; k get pods -A")
				check(learner.t, err)
				learner.get(learner.attempt)
				if i == 0 {
					during = s.spending()
				}
			}
		}
	})
	learners := float64(len(s.learners))
	s.t.Logf("for each learner the server spent %.2f%% of a core", 100*(s.spending().cpu-before.cpu)/span.Seconds()/learners)
	s.t.Logf("with %.0f learners it had %.0f MiB resident, %.0f MiB of heap and stacks at the collector's mark, and %.0f descriptors; with none, %.0f MiB, %.0f MiB and %.0f",
		learners, during.resident, during.live, during.descriptors, s.bare.resident, s.bare.live, s.bare.descriptors)
}
