package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"time"
)

// commands times the command line on copies of one mission.
func (b *bench) commands(ctx context.Context) error {
	entry, err := builtIn().Find(gradedMission)
	if err != nil {
		return err
	}
	t := b.table("The command line, ms", "small", "ten times as large")
	for _, c := range []struct {
		name     string
		missions int
		runs     int
		time     func(dir string) (time.Duration, error)
	}{
		{"Server start, with 10 and 100 more missions", 10, b.runs, func(dir string) (took time.Duration, err error) {
			err = b.withServer(ctx, func(_ context.Context, s *subject) error { took = time.Since(s.Began); return nil }, "--missions", dir)
			return took, err
		}},
		{"mission lint, of 10 and 100", 10, b.runs, b.command(ctx, "mission", "lint")},
		{"mission test --smoke, of 1 and 10", 1, 1, b.command(ctx, "mission", "test", "--smoke", "--engine", "embedded")},
	} {
		var medians []float64
		for _, copies := range []int{c.missions, 10 * c.missions} {
			if err := inScratch(func(dir string) error {
				for i := range copies {
					id, files := fmt.Sprint("copy-", i), maps.Clone(entry.Source.Files)
					files["mission.yaml"] = bytes.Replace(files["mission.yaml"], []byte("id: "+gradedMission), []byte("id: "+id), 1)
					if err := writeMission(filepath.Join(dir, id), files); err != nil {
						return err
					}
				}
				times := make([]time.Duration, c.runs)
				for i := range times {
					if times[i], err = c.time(dir); err != nil {
						return err
					}
				}
				medians = append(medians, ms(quantile(times, 0.5)))
				return nil
			}); err != nil {
				return err
			}
		}
		t.add(c.name, medians...)
	}
	return nil
}

func (b *bench) command(ctx context.Context, args ...string) func(dir string) (time.Duration, error) {
	return func(dir string) (time.Duration, error) {
		return timed(func() error {
			if output, err := exec.CommandContext(ctx, b.program, append(args, dir)...).CombinedOutput(); err != nil {
				return fmt.Errorf("%v: %w: %s", args, err, output)
			}
			return nil
		})
	}
}
