package exam

import (
	"context"
	"fmt"
	"net"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// login is a nodeshell.Reach. A host stays awake while anyone is logged in to it.
func (s *Sitting) login(ctx context.Context, name string) (net.Conn, error) {
	i := slices.IndexFunc(s.hosts, func(h *host) bool { return h.name == name })
	if view, _ := s.View(); view.Ready.IsZero() {
		return nil, errEarly
	} else if i < 0 {
		return nil, fmt.Errorf("there is no host %.40q; that of task %d is %s, and a task's nodes are reached from its host", name, view.Current, view.Task().Host)
	}
	h := s.hosts[i]
	if err := s.desk.MayHaveShell(); err != nil {
		return nil, fmt.Errorf("no shell can start now: %w", err)
	} else if err := s.hold(ctx, h); err != nil {
		return nil, err
	} else if err := s.Turn(ctx, h.id.Number); err != nil {
		return nil, err
	}
	// The cause could tell what the task's checks look for.
	if s.awaitHost(ctx, h) != nil {
		return nil, fmt.Errorf("%s could not be started, which does not count against you; try again, or start the task over", name)
	}
	box := s.base
	if err := s.change(ctx, func(ctx context.Context) error {
		box = h.box
		return s.store.Enter(ctx, h.id)
	}); err != nil {
		return nil, err
	}
	station, err := box.Workstation(ctx)
	if err != nil {
		return nil, err
	}
	return station.Login(ctx)
}

// hold counts a login until ctx ends, if there is room for its host.
func (s *Sitting) hold(ctx context.Context, h *host) error {
	// The end of the last login may not have reached us yet.
	waiting, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	var others []string
	if s.await(waiting, func() bool {
		others = nil
		for _, other := range s.hosts {
			if other != h && other.logins > 0 && !other.realNodes {
				others = append(others, other.name)
			}
		}
		fits := h.realNodes || len(others) < s.room
		h.logins += count(fits)
		return fits
	}) != nil {
		return fmt.Errorf("you are logged in to %s, which is as many hosts as can be awake; type exit on one of them first", prose.And(others))
	}
	context.AfterFunc(ctx, func() { s.update(func() { h.logins-- }) })
	return nil
}
