package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/store"
)

// markMission can be solved twice over, as it must be by one who cannot tell whether their command got through.
const markMission = `format: 1
id: mark
title: Leave a mark
domain: workloads
brief: brief.md
checks:
  - {id: marked, title: The Deployment mark is Ready, running: {of: deployment/mark}}
`

// chaos kills things at random under a class that works without a pause. An object that kubectl has acknowledged
// must earn its pass, and a verdict that was shown must be in the export.
func (b *bench) chaos(ctx context.Context) error {
	const size, kills, between = 12, 50, 3 * time.Second
	return inScratch(func(dir string) error {
		if err := writeMission(dir, map[string][]byte{"mission.yaml": []byte(markMission), "brief.md": []byte("Deploy `mark`.")}); err != nil {
			return err
		}
		return b.withClass(ctx, size, func(ctx context.Context, l *lesson) error {
			var wires wires
			for _, pupil := range l.pupils {
				pupil.Client.Transport = &http.Transport{DialContext: wires.dial}
			}
			var calm atomic.Bool
			done, random := map[string]int{}, rand.New(rand.NewPCG(1, 0))
			harms := []struct {
				name string
				do   func(context.Context) (bool, error)
			}{
				{"The server killed", func(ctx context.Context) (bool, error) {
					_ = l.End(os.Kill) // Its error is the signal.
					return true, l.up(ctx)
				}},
				{"A control plane killed", func(context.Context) (bool, error) {
					dirs, err := filepath.Glob(filepath.Join(l.data, "sandboxes", "*", "clusters", "*"))
					for _, i := range random.Perm(len(dirs)) {
						if child.Alive(dirs[i]) {
							child.Kill(dirs[i])
							return true, nil
						}
					}
					return false, err
				}},
				{"Every browser's sockets cut", func(context.Context) (bool, error) { wires.cut(); return true, nil }},
			}
			all, working := errgroup.WithContext(ctx)
			all.Go(func() error {
				defer calm.Store(true)
				for count := 0; count < kills && pause.For(working, time.Duration(random.Int64N(int64(2*between)))); {
					harm := harms[random.IntN(len(harms))]
					if did, err := harm.do(ctx); err != nil {
						return err
					} else if did {
						count, done[harm.name] = count+1, done[harm.name]+1
					}
				}
				return nil
			})
			all.Go(func() error {
				return l.together(working, func(ctx context.Context, i int, pupil *drive.Server) error {
					for round := i; !calm.Load(); round++ {
						if err := l.persevere(ctx, pupil, round%4 > 0); err != nil {
							return err
						}
					}
					return nil
				})
			})
			err := all.Wait()
			t := b.table(fmt.Sprint(size, " learners, and things killed at random"), "")
			for _, harm := range harms {
				t.add(harm.name, float64(done[harm.name]))
			}
			return errors.Join(err, l.audit(ctx, t))
		}, "--missions", dir)
	})
}

// persevere takes one attempt to its verdict, and tries each step again as a person would.
func (l *lesson) persevere(ctx context.Context, pupil *drive.Server, solves bool) error {
	ctx, cancel := context.WithTimeout(ctx, 4*time.Minute)
	defer cancel()
	var attempt string
	var wrong error
	deserves, steps := store.Failed, []func() error{func() error {
		page, err := pupil.Post(ctx, "/missions/mark/start", nil)
		attempt = page.Path
		return err
	}}
	ready := func() error {
		view, err := pupil.Await(ctx, attempt, drive.Ready)
		if view.Document != nil && view.Has("#restart") {
			_, _ = pupil.Post(ctx, attempt+"/restart", nil) // The page offers it, after a start that was killed.
		}
		return err
	}
	if steps = append(steps, ready); solves {
		deserves, steps = store.Passed, append(steps, func() error {
			if err := ready(); err != nil {
				return err
			}
			_, err := run(ctx, pupil, "kubectl create deployment mark --image nginx || kubectl get deployment mark")
			return err
		})
	}
	for _, step := range append(steps, func() error {
		_, _ = pupil.Post(ctx, attempt+"/submit", nil) // The page tells whether it got through.
		err := l.wantVerdict(ctx, pupil, attempt, deserves)
		if errors.As(err, new(wrongVerdict)) {
			wrong, err = err, nil
		} else if err != nil {
			_ = ready() // The next try tells.
		}
		return err
	}) {
		if err := drive.Until(ctx, func() error {
			err := step()
			if err != nil {
				pause.For(ctx, thinkTime)
			}
			return err
		}); err != nil {
			return fmt.Errorf("%s: %w", attempt, err)
		}
	}
	return wrong
}

// wires are the learners' connections.
type wires struct {
	mu   sync.Mutex
	open []net.Conn
}

func (w *wires) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err == nil {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.open = append(w.open, conn)
	}
	return conn, err
}

func (w *wires) cut() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.open {
		conn.Close()
	}
	w.open = nil
}
