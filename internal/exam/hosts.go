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
	failures int
	fault    error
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
		// The learner's may rise while the one that it replaces is still stopping.
		full := busy >= s.room+count(s.needs(h))
		if h.stage != asleep || full && !h.realNodes || h == ahead && s.office.ahead.Swap(true) {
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
	request := s.request(h)
	s.mu.Lock()
	request.Unhurried = !s.needs(h)
	s.mu.Unlock()
	baseline, err := attempt.SetUp(ctx, h.box, engine, request)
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
	if s.needs(h) {
		s.logFailure("could not save an exam", s.save(ctx, func(ctx context.Context) error { return s.store.FailTask(ctx, h.id, err.Error()) }))
	}
}

func (s *Sitting) fall(ctx context.Context, h *host, box *sandbox.Sandbox) {
	s.logFailure("could not stop an exam's host", box.Stop(context.WithoutCancel(ctx)))
	s.update(func() { h.stage = asleep })
}
