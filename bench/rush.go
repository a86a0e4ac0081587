package main

import (
	"context"
	"fmt"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/store"
)

// rush has a class take each step at the same instant, which is the worst that one can do.
func (b *bench) rush(ctx context.Context) error {
	const size = 30
	const alone, beside, warming = "One learner's kubectl, with no warming", "The same, while the pool is warmed", "Warming a cluster for each"
	const prompt, ready, solved, submit = "Start, to a prompt", "Start, until set up", "The solution, until every check is met", "Submit"
	entry, err := builtIn().Find(gradedMission)
	if err != nil {
		return err
	}
	return b.withClass(ctx, size, func(ctx context.Context, l *lesson) error {
		defer l.tell(b.timesTable(fmt.Sprint(size, " learners at the same instant")), alone, beside, warming, prompt, ready, solved, submit)
		// The instructor is the one at work.
		if _, err := l.Start(ctx, "playground"); err != nil {
			return err
		}
		work := func(name string) error {
			defer time.Sleep(thinkTime)
			return l.time(name, func() error { _, err := run(ctx, l.Server, "kubectl get pods -A"); return err })
		}
		for range samples {
			if err := work(alone); err != nil {
				return err
			}
		}
		warmed := make(chan error, 1)
		go func() { warmed <- l.time(warming, func() error { return l.warm(ctx, entry.ID) }) }()
		for len(warmed) == 0 {
			if err := work(beside); err != nil {
				return err
			}
		}
		if err := <-warmed; err != nil {
			return err
		}

		attempts, pages := make([]string, size), ctx
		if err := l.together(ctx, func(ctx context.Context, i int, pupil *drive.Server) error {
			attempt, toPrompt, toReady, err := toPrompt(ctx, pupil, "/missions/"+entry.ID+"/start")
			l.note(prompt, toPrompt)
			l.note(ready, toReady)
			attempts[i] = attempt
			go keepPageOpen(pages, pupil, attempt)
			return err
		}); err != nil {
			return err
		}
		if err := l.together(ctx, func(ctx context.Context, i int, pupil *drive.Server) error {
			return l.time(solved, func() error {
				if _, err := run(ctx, pupil, entry.Solution()); err != nil {
					return err
				}
				_, err := pupil.Await(ctx, attempts[i], "#submit[data-post]")
				return err
			})
		}); err != nil {
			return err
		}
		return l.together(ctx, func(ctx context.Context, i int, pupil *drive.Server) error {
			return l.time(submit, func() error { return l.submit(ctx, pupil, attempts[i], store.Passed) })
		})
	}, "--pool", "0", "--capacity", fmt.Sprint(size+1))
}
