package exam

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/nodeshell"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// abandoned is how long an exam that has not begun keeps its place with nobody there.
const abandoned = 10 * time.Minute

// sit runs the hosts until the exam is over, or ctx ends.
func (s *Sitting) sit(ctx context.Context) {
	open, shut := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() {
		if err := s.serve(open, &work); err != nil && open.Err() == nil {
			s.logFailure("could not start an exam", err)
			s.update(func() { s.fault = err.Error() })
		}
	})
	s.keepTime(ctx)
	shut()
	if ctx.Err() == nil {
		s.eachBox(func(box *sandbox.Sandbox) error {
			if box == s.base {
				return box.Remove(ctx) // For good, or a page that reconnects would start it again.
			}
			return box.StopShells()
		})
	}
	work.Wait()
}

// serve reserves all that the exam needs, and then starts the clock.
func (s *Sitting) serve(ctx context.Context, work *sync.WaitGroup) error {
	// What outlived a crash of the server is woken again as it is wanted. The base keeps its terminals.
	s.eachBox(func(box *sandbox.Sandbox) error {
		if box == s.base {
			return nil
		}
		return box.Stop(ctx)
	})
	if !s.takeSeats(ctx) {
		return ctx.Err()
	}
	listener, err := s.base.ListenForLogins()
	if err != nil {
		return err
	}
	work.Go(func() { nodeshell.Relay(ctx, listener, s.login) })
	if view, _ := s.View(); !view.Ready.IsZero() {
		s.keepHosts(ctx)
		return nil
	}
	if err := s.gather(ctx, work); err != nil {
		return err
	}
	if err := s.await(ctx, func() bool { return s.attending > 0 }); err != nil {
		return err
	}
	return s.change(ctx, func(ctx context.Context) error { return s.store.StartClock(ctx, s.ID) })
}

// gather returns once the base, the first task and all those on real nodes are up.
func (s *Sitting) gather(ctx context.Context, work *sync.WaitGroup) error {
	first := slices.DeleteFunc(slices.Clone(s.hosts), func(h *host) bool { return h != s.hosts[0] && !h.realNodes })
	if slices.ContainsFunc(first, func(h *host) bool { return h.realNodes }) {
		if err := s.office.realNodes.Take(ctx, s.reportPlace); err != nil {
			return err
		}
		defer s.office.realNodes.Give()
	}
	work.Go(func() { s.keepHosts(ctx) })
	if _, err := s.base.Workstation(ctx); err != nil {
		return err
	}
	for _, h := range first {
		if err := s.awaitHost(ctx, h); err != nil {
			return err
		}
	}
	return nil
}

// late needs the lock.
func (s *Sitting) late() bool {
	return !s.record.Ready.IsZero() && !time.Now().Before(s.record.Deadline())
}

// keepTime returns once the exam is over, or ctx ends.
func (s *Sitting) keepTime(ctx context.Context) {
	for attended := time.Now(); ; {
		s.mu.Lock()
		if s.attending > 0 {
			attended = time.Now()
		}
		if !s.over && s.late() {
			// Time that was given just as the exam began is only in the store.
			s.logFailure("could not read an exam", s.save(ctx, func(context.Context) error { return nil }))
			s.over = s.late()
		}
		// A timer stands still while the machine is suspended, and the deadline does not.
		changed, over, begun, wait := s.changed.Next(), s.over, !s.record.Ready.IsZero(), time.Second
		if begun {
			wait = min(wait, time.Until(s.record.Deadline()))
		}
		s.mu.Unlock()
		if over {
			s.ring()
			return
		} else if !begun && time.Since(attended) > abandoned {
			s.logFailure("could not cancel an exam", s.Cancel(ctx))
		}
		select {
		case <-changed:
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

// Finish ends the exam before its time.
func (s *Sitting) Finish(ctx context.Context) error {
	return s.change(ctx, func(ctx context.Context) error {
		if s.record.Ready.IsZero() {
			return errEarly
		}
		err := s.store.EndExam(ctx, s.ID, time.Now())
		s.over = err == nil
		return err
	})
}

// Cancel forgets an exam whose clock has not started.
func (s *Sitting) Cancel(ctx context.Context) (err error) {
	s.update(func() {
		if !s.record.Ready.IsZero() {
			err = errBegun
		} else if err = s.store.CancelExam(context.WithoutCancel(ctx), s.ID); err == nil {
			slog.Info("an exam was cancelled", "learner", s.learner, "exam", s.ID)
			s.over = true
		}
	})
	return err
}

// Done closes once the exam has given the desk back.
func (s *Sitting) Done() <-chan struct{} { return s.done }
