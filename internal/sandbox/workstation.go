package sandbox

import (
	"context"
	"time"

	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// Workstation returns the workstation, and starts it again if it has died.
func (s *Sandbox) Workstation(ctx context.Context) (*workstation.Workstation, error) {
	return s.ensureWorkstation(ctx, nil)
}

func (s *Sandbox) ensureWorkstation(ctx context.Context, report func(words string)) (*workstation.Workstation, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func(stopped <-chan struct{}) {
		select {
		case <-stopped:
			cancel()
		case <-ctx.Done():
		}
	}(s.stops.Next())
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.turn.Release(1)
	if station := s.Started(); station != nil && station.Ping(ctx) == nil {
		return station, nil
	}
	s.mu.Lock()
	sockets, err := s.sockets()
	s.mu.Unlock()
	if err != nil {
		return nil, err
	}
	station, err := workstation.Start(ctx, s.launcher, workstation.Spec{
		Dir:           s.workstationDir(),
		Home:          HomeDir(s.dir),
		ControlSocket: sockets.private("workstation"),
		Clusters:      sockets.clusters(),
		Host:          s.host,
		Plain:         s.plain.Load(),
		Full:          s.homeFull(),
		Report:        report,
	})
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.connection != nil {
		if err := station.Connect(ctx, *s.connection); err != nil {
			return nil, err
		}
	}
	s.workstation = station
	s.plain.Store(false)
	return station, nil
}

// Started returns the workstation that was started last, or nil if it has been stopped. It starts none.
func (s *Sandbox) Started() *workstation.Workstation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.workstation
}

// StopShells ends the workstation, with all that the learner has running in it.
func (s *Sandbox) StopShells() error {
	return s.withoutWorkstation(func() error { return s.launcher.Stop(s.workstationDir()) })
}

// withoutWorkstation calls off its starts, and lets none begin until stop has returned.
func (s *Sandbox) withoutWorkstation(stop func() error) error {
	for s.stops.Ring(); !s.turn.TryAcquire(1); s.stops.Ring() {
		time.Sleep(5 * time.Millisecond)
	}
	defer s.turn.Release(1)
	s.mu.Lock()
	s.workstation = nil
	s.mu.Unlock()
	return stop()
}

// ReadFiles reads files in the learner's home folder.
func (s *Sandbox) ReadFiles(ctx context.Context, paths []string) (homefile.Files, error) {
	station, err := s.Workstation(ctx)
	if err != nil {
		return nil, err
	}
	return station.ReadFiles(ctx, paths)
}
