package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

// subject is a server on a data folder of its own.
type subject struct {
	*drive.Server
	program, data string
	flags         []string
}

// withServer runs on embedded, unless the flags say otherwise.
func (b *bench) withServer(ctx context.Context, measure func(context.Context, *subject) error, flags ...string) error {
	address, err := freeAddress(ctx)
	if err != nil {
		return err
	}
	return inScratch(func(data string) error {
		s := &subject{program: b.program, data: data, flags: append([]string{"--engine", "embedded", "--listen", address, "--data", data}, flags...)}
		if err := s.up(ctx); err != nil {
			return err
		}
		ctx, cancel := context.WithCancel(ctx)
		err := measure(ctx, s)
		cancel()
		if err != nil {
			err = errors.Join(append([]error{err}, s.complaints()...)...)
		}
		return errors.Join(err, s.End(os.Interrupt))
	})
}

// up keeps the cookies of any earlier server.
func (s *subject) up(ctx context.Context) error {
	server, err := drive.Serve(ctx, exec.Command(s.program, s.flags...), nil) //nolint:noctx // A kill would leave its sandboxes running.
	if err != nil {
		return err
	} else if s.Server != nil {
		server.Client = s.Client
	}
	s.Server = server
	return nil
}

// complaints are the errors that the server has logged, and the limits that it has enforced.
func (s *subject) complaints() (all []error) {
	for line := range strings.Lines(s.Log()) {
		if strings.Contains(line, "level=ERROR") || strings.Contains(line, "a limit was enforced") {
			all = append(all, errors.New(strings.TrimSpace(line)))
		}
	}
	return all
}

// awaitSpares returns once the pool has made that many since the server started.
func (s *subject) awaitSpares(ctx context.Context, count int) error {
	return drive.Until(ctx, func() error {
		if made := strings.Count(s.Log(), pool.SpareReady); made < count {
			return fmt.Errorf("%d spares came, of %d", made, count)
		}
		return nil
	})
}

// owners is the folder of the solo learner's sandbox.
func (s *subject) owners() string { return filepath.Join(s.data, "sandboxes", "1") }

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func inScratch(use func(dir string) error) error {
	dir, err := os.MkdirTemp("", "kubedrome-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return use(dir)
}

// run attaches to the shell for one script, since a terminal that is not read is taken to have gone.
func run(ctx context.Context, browser *drive.Server, script string) (string, error) {
	terminal, err := browser.Terminal(ctx)
	if err != nil {
		return "", err
	}
	defer terminal.Close()
	return terminal.Run(ctx, script)
}

func builtIn() *mission.Catalog {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	return &catalog
}

// writeMission puts files in dir.
func writeMission(dir string, files map[string][]byte) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, text, 0o600)); err != nil {
			return err
		}
	}
	return nil
}
