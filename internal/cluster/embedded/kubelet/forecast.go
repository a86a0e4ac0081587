package kubelet

import (
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
)

const (
	// A container that fails within failsSoon of its start, or ends within endsSoon and is restarted, is never Ready.
	failsSoon, endsSoon = 2 * time.Minute, 10 * time.Second
	// starvesAfter is how long a container lasts with too little memory.
	starvesAfter = 300 * time.Millisecond
	// mostRounds bounds how often containers can answer each other through files.
	mostRounds = 6
	// mostEarlier is how many writes of forgotten lives are kept.
	mostEarlier = 2000
)

// cast is a copy of all that a pod's traces follow from, so it can be played without the kubelet's lock.
type cast struct {
	earlier []process.Write
	lives   []life
}

func (run *runningPod) cast() cast {
	all := cast{earlier: run.Earlier}
	for _, name := range slices.Sorted(maps.Keys(run.Containers)) {
		for _, l := range []*life{run.Containers[name].Previous, run.Containers[name].Current} {
			if l != nil {
				all.lives = append(all.lives, *l)
			}
		}
	}
	slices.SortStableFunc(all.lives, func(a, b life) int { return a.At.Compare(b.At) })
	return all
}

// play follows every life until the horizon. They read each other's files, so it goes round until none has more to learn.
func (c cast) play(horizon time.Time) map[string]process.Trace {
	traces, heard := map[string]process.Trace{}, map[string][]process.Write{}
	for round, news := 0, true; news && round < mostRounds; round++ {
		news = false
		for _, l := range c.lives {
			others := c.writes(traces, func(id string, w process.Write) bool { return id != l.ID && w.Shared() })
			if round == 0 || !slices.Equal(others, heard[l.ID]) {
				heard[l.ID], traces[l.ID], news = others, l.play(others, horizon), true
			}
		}
	}
	return traces
}

func (c cast) writes(traces map[string]process.Trace, wanted func(id string, w process.Write) bool) []process.Write {
	writes := slices.Clone(c.earlier)
	for _, l := range c.lives {
		for _, w := range traces[l.ID].Writes {
			if wanted(l.ID, w) {
				writes = append(writes, w)
			}
		}
	}
	slices.SortStableFunc(writes, func(a, b process.Write) int { return a.At.Compare(b.At) })
	return writes
}

func (l life) play(others []process.Write, horizon time.Time) process.Trace {
	end := l.End
	if end == nil && l.Starved {
		end = &process.End{At: l.At.Add(starvesAfter), Status: killed, Reason: "OOMKilled"}
	}
	if end == nil || end.At.After(horizon) {
		return process.Play(l.Start, others, horizon)
	}
	trace := process.Play(l.Start, others, end.At)
	if trace.Whole = true; trace.End == nil {
		trace.End = end
	}
	return trace
}

// forecast is what the pod's containers will do if the kubelet leaves them alone.
type forecast struct {
	// until is when it must be made again, or zero for never.
	until time.Time
	// traces have no log, and no writes: those are kept only if a probe could read them.
	traces map[string]process.Trace
	writes []process.Write
	judged bool
}

func (run *runningPod) foresee(now time.Time) *forecast {
	if f := run.forecast; f != nil && (f.until.IsZero() || now.Before(f.until)) {
		return f
	}
	// Doubling keeps the cost of playing from the start in proportion to the pod's age.
	until := now.Add(max(failsSoon, now.Sub(run.Admitted.Time)))
	all := run.cast()
	f := &forecast{traces: all.play(until.Add(failsSoon))}
	for spec := range run.specs() {
		if f.writes == nil && slices.ContainsFunc([]*corev1.Probe{spec.StartupProbe, spec.LivenessProbe, spec.ReadinessProbe}, isExec) {
			f.writes = all.writes(f.traces, func(string, process.Write) bool { return true })
		}
	}
	for id, trace := range f.traces {
		if !trace.Whole {
			f.until = until
		}
		if end := trace.End; end != nil {
			end.Message = strings.ToValidUTF8(end.Message, "?")
		}
		trace.Lines, trace.Writes = nil, nil
		f.traces[id] = trace
	}
	run.forecast = f
	return f
}

// lookAhead sets the alarm for the next end or probe, and marks the containers that are about to fail.
func (run *runningPod) lookAhead(now time.Time) {
	var f *forecast
	for spec := range run.specs() {
		c := run.Containers[spec.Name]
		if !c.runs() {
			continue
		}
		l := c.Current
		f = run.foresee(now)
		if !f.until.IsZero() {
			run.lookAgain(f.until)
		}
		if end := f.traces[l.ID].End; end != nil {
			run.lookAgain(end.At)
		}
		if due, ok := l.Probes.next(spec, l.At); ok {
			run.lookAgain(due)
		}
		if !f.judged {
			l.Doomed = run.doomed(spec, now)
		}
	}
	if f != nil {
		f.judged = true
	}
}

func (run *runningPod) doomed(spec *corev1.Container, now time.Time) bool {
	l := run.Containers[spec.Name].Current
	last := l.At.Add(failsSoon)
	if end := run.foresee(now).traces[l.ID].End; end != nil && !end.At.After(last) {
		if end.Status != 0 || end.At.Sub(l.At) <= endsSoon && run.restartsAfter(spec, 0) {
			return true
		}
		last = end.At
	}
	rehearsal, target := l.Probes, run.target(spec, now)
	for {
		due, ok := rehearsal.next(spec, l.At)
		// A probe that the startup probe has held off is overdue, and time does not run back for it.
		if due.After(now) {
			now = due
		}
		if !ok || now.After(last) {
			return false
		} else if _, fatal := rehearsal.step(spec, target, now); fatal != "" {
			return true
		}
	}
}

// retire keeps what a life wrote to the volumes, before it is forgotten.
func (run *runningPod) retire(l *life, now time.Time) {
	if l == nil || !slices.ContainsFunc(l.Mounts, func(m process.Mount) bool { return !m.ReadOnly }) {
		return
	}
	all := run.cast()
	earlier := all.writes(all.play(now), func(id string, w process.Write) bool { return id == l.ID && w.Shared() })
	run.Earlier = slices.Clone(earlier[max(0, len(earlier)-mostEarlier):])
}
