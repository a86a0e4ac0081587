package exam

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// mostFailures is how often a host is tried before it waits for the learner to call on it again.
const mostFailures = 3

type stage int

const (
	asleep stage = iota
	rising
	awake
	falling
)

// host is one task's sandbox.
type host struct {
	id        store.TaskID
	name      string
	entry     mission.Entry
	realNodes bool

	box   *sandbox.Sandbox
	stage stage
	// giveUp ends its rising.
	giveUp   context.CancelFunc
	progress cluster.Progress
	// stale says that what runs of it is to be replaced.
	stale    bool
	logins   int
	called   time.Time
	failures int
	fault    error
}

// call says that the learner wants it.
func (h *host) call() { h.called, h.failures = time.Now(), 0 }

// slowToSetUp is true of one that has add-ons to install, or programs such as helm to run.
func (h *host) slowToSetUp() bool {
	return len(h.entry.AddOns) > 0 || slices.ContainsFunc(h.entry.Setup, func(a mission.Action) bool { return a.Shell != "" })
}

// HostState is how a task's host stands, to the learner.
type HostState int

// The states.
const (
	Waking HostState = iota
	Up
	Broken
)

func (h *host) shown() HostState {
	switch {
	case h.stage == awake && !h.stale:
		return Up
	case h.failures >= mostFailures:
		return Broken
	default:
		return Waking
	}
}

func (s *Sitting) task(h *host) store.Task { return s.record.Tasks[h.id.Number-1] }

func (s *Sitting) awaitHost(ctx context.Context, h *host) (fault error) {
	err := s.await(ctx, func() bool {
		if h.shown() == Broken {
			fault = h.fault
		}
		return h.shown() != Waking
	})
	if err != nil {
		return err
	}
	return fault
}

// keepHosts has the wanted hosts awake and the others asleep, until ctx ends.
func (s *Sitting) keepHosts(ctx context.Context) {
	var moving sync.WaitGroup
	defer moving.Wait()
	// A crash rings no bell, nor does the end of another exam's set-up.
	for tick := time.Tick(time.Second); ctx.Err() == nil; {
		s.mu.Lock()
		changed := s.changed.Next()
		s.arrange(ctx, &moving)
		s.mu.Unlock()
		select {
		case <-changed:
		case <-tick:
		case <-ctx.Done():
		}
	}
}

// wanted returns the hosts that should be awake, the most urgent first. One of them may be ahead: set up though nobody waits for it.
func (s *Sitting) wanted() (wanted []*host, ahead *host) {
	places := s.room
	// want adds those that pass and fit, from the current task round.
	want := func(passes func(*host) bool) {
		for i := range s.hosts {
			h := s.hosts[(s.record.Current-1+i)%len(s.hosts)]
			if (places > 0 || h.realNodes) && h.failures < mostFailures && !slices.Contains(wanted, h) && passes(h) {
				wanted, places = append(wanted, h), places-count(!h.realNodes)
			}
		}
	}
	want(func(h *host) bool { return h.logins > 0 || h.realNodes })
	want(func(h *host) bool { return h.id.Number == s.record.Current })
	want(func(h *host) bool { return h.stage == rising && !s.task(h).HasCluster })
	wantAhead := func(slow bool) {
		want(func(h *host) bool {
			if ahead == nil && h.slowToSetUp() == slow && !s.task(h).HasCluster && !s.office.ahead.Load() {
				ahead = h
			}
			return h == ahead
		})
	}
	// The slow go first, since the learner could turn to any.
	wantAhead(true)
	if s.record.Ready.IsZero() {
		return wanted, ahead
	}
	isNext := func(h *host) bool { return h.id.Number == s.record.Current+1 }
	want(func(h *host) bool { return isNext(h) && !s.task(h).HasCluster })
	wantAhead(false)
	want(isNext)
	want(func(h *host) bool { return h.stage == awake })
	return wanted, ahead
}

// arrange needs the lock.
func (s *Sitting) arrange(ctx context.Context, moving *sync.WaitGroup) {
	wanted, ahead := s.wanted()
	busy := 0
	for _, h := range s.hosts {
		keep := slices.Contains(wanted, h) && !h.stale
		switch {
		case h.stage == asleep:
			h.stale = false
		case h.stage == rising && !keep:
			h.giveUp()
		case h.stage == awake && !keep:
			h.stage = falling
			box := h.box
			moving.Go(func() { s.fall(ctx, h, box) })
		case h.stage == awake && h.box.ClusterCrashed():
			h.failures, h.fault = h.failures+1, fmt.Errorf("the cluster of %s keeps stopping", h.name)
			s.raise(ctx, moving, h, func() {})
		}
		busy += count(h.stage != asleep && !h.realNodes)
	}
	for _, h := range wanted {
		// One may rise while the one that it replaces is still stopping.
		if h.stage != asleep || busy > s.room && !h.realNodes || h == ahead && s.office.ahead.Swap(true) {
			continue
		}
		busy += count(!h.realNodes)
		s.raise(ctx, moving, h, func() {
			if h == ahead {
				s.office.ahead.Store(false)
			}
		})
	}
}

// raise needs the lock.
func (s *Sitting) raise(ctx context.Context, moving *sync.WaitGroup, h *host, then func()) {
	ctx, giveUp := context.WithCancel(ctx)
	h.stage, h.giveUp = rising, giveUp
	task := s.task(h)
	s.ring()
	moving.Go(func() {
		defer giveUp()
		err := s.rise(ctx, h, task)
		then()
		s.update(func() {
			if h.progress = (cluster.Progress{}); err == nil {
				h.stage = awake
			} else if h.stage = falling; ctx.Err() == nil {
				s.fail(ctx, h, err)
			}
		})
		if err != nil {
			s.fall(ctx, h, h.box)
		}
	})
}

// rise wakes the host, or sets it up.
func (s *Sitting) rise(ctx context.Context, h *host, task store.Task) error {
	// A backup has no clusters. Only a task that was worked on has lost anything.
	if task.HasCluster && (task.Entered || h.box.Engine() != nil) {
		if _, err := h.box.ResumeCluster(ctx, s.request(h)); err != nil || task.Fault == "" {
			return err
		}
		return s.change(ctx, func(ctx context.Context) error { return s.store.FailTask(ctx, h.id, "") })
	}
	// No file and no program of an earlier try is to be there.
	if err := h.box.Remove(ctx); err != nil {
		return err
	}
	s.update(func() { h.box = s.desk.Sandbox().Host(h.name) })
	engine, err := s.desk.EngineFor(ctx, h.entry, task.Version)
	if err != nil {
		return err
	}
	baseline, err := attempt.SetUp(ctx, h.box, engine, s.request(h))
	if err != nil {
		return err
	}
	return s.change(ctx, func(ctx context.Context) error { return s.store.HandOverTask(ctx, h.id, baseline) })
}

// fail needs the lock. A failure is stored only if it kept the learner from the task.
func (s *Sitting) fail(ctx context.Context, h *host, err error) {
	if s.over || s.late() {
		return
	}
	s.logFailure("could not start an exam's host", err)
	h.failures, h.fault = h.failures+1, err
	if h.logins > 0 || h.id.Number == s.record.Current {
		s.logFailure("could not save an exam", s.save(ctx, func(ctx context.Context) error { return s.store.FailTask(ctx, h.id, err.Error()) }))
	}
}

func (s *Sitting) fall(ctx context.Context, h *host, box *sandbox.Sandbox) {
	s.logFailure("could not stop an exam's host", box.Stop(context.WithoutCancel(ctx)))
	s.update(func() { h.stage = asleep })
}
