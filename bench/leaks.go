package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/pause"
)

var holdings = []string{"Processes", "Goroutines", "Descriptors", "Folders in the data folder", "Folders of sockets", "cgroups"}

// leaks starts and stops clusters, and then waits for the server to hold no more than it did before.
func (b *bench) leaks(ctx context.Context) error {
	const size = 4
	cycles := 100 * b.runs
	metrics, err := freeAddress(ctx)
	if err != nil {
		return err
	}
	return b.withClass(ctx, size, func(ctx context.Context, l *lesson) error {
		cycle := func(each int) error {
			return l.together(ctx, func(ctx context.Context, _ int, pupil *drive.Server) error {
				for n := range each {
					attempt, _, _, err := toPrompt(ctx, pupil, "/missions/playground/start")
					if err != nil {
						return err
					}
					go keepPageOpen(ctx, pupil, attempt)
					if _, err := pupil.Post(ctx, attempt+"/leave", nil); err != nil {
						return err
					}
					// Now and then the pool catches up, so that its clusters are among those that are stopped.
					if n%25 == 0 {
						pause.For(ctx, 5*time.Second)
					}
				}
				return nil
			})
		}
		if err := cycle(1); err != nil {
			return err
		}
		// Idle connections last for 90 seconds, so some are in this count and none need be in the last.
		before, err := l.holdings(ctx, metrics)
		if err := errors.Join(err, cycle(cycles/size)); err != nil {
			return err
		}
		var after []int
		patient, cancel := context.WithTimeout(ctx, 150*time.Second)
		defer cancel()
		err = drive.Until(patient, func() (err error) {
			pause.For(ctx, time.Second)
			if after, err = l.holdings(ctx, metrics); err == nil && slices.CompareFunc(after, before, func(a, b int) int { return max(a-b, 0) }) != 0 {
				return errors.New("something has leaked")
			}
			return err
		})
		t := b.table(fmt.Sprint(cycles, " starts and stops"), "before", "after")
		for i := range after {
			t.add(holdings[i], float64(before[i]), float64(after[i]))
		}
		return errors.Join(append(l.complaints(), err)...)
	}, "--metrics-listen", metrics, "--pool", "1")
}

// holdings are in the order of their names.
func (l *lesson) holdings(ctx context.Context, metrics string) ([]int, error) {
	scraper := l.Stranger()
	scraper.URL = "http://" + metrics
	text, scrapeErr := scraper.Fetch(ctx, "/metrics")
	used, usageErr := usageOf(ctx, l.PID())
	if err := errors.Join(scrapeErr, usageErr); err != nil {
		return nil, err
	}
	gauge := func(name string) int {
		value, _ := strconv.Atoi(string(regexp.MustCompile(`(?m)^` + name + ` (\d+)`).FindSubmatch(text)[1])) // They are digits.
		return value
	}
	return []int{used.sandboxes.processes, gauge("go_goroutines"), gauge("process_open_fds"),
		countFolders(l.data, "*"), countFolders("/tmp", "kubedrome-sockets-*"), countFolders("/sys/fs/cgroup", "kubedrome-*")}, nil
}

func countFolders(root, pattern string) (count int) {
	_ = filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error { // It goes on past every error.
		if err == nil && entry.IsDir() {
			if matches, _ := filepath.Match(pattern, entry.Name()); matches {
				count++
			}
		}
		return nil
	})
	return count
}
