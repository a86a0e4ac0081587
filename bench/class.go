package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

// pupil is one learner's browser.
type pupil struct {
	*drive.Server
	attempt string
}

// keepPageOpen reads the events of the workspace, with its map, until they end.
func (p *pupil) keepPageOpen(ctx context.Context) {
	_, _ = p.Get(ctx, p.attempt+"/events?map") // It is only load.
}

// run attaches each time, since a terminal that is not read is taken to have gone.
func (p *pupil) run(ctx context.Context, script string) error {
	terminal, err := p.Terminal(ctx)
	if err != nil {
		return err
	}
	defer terminal.Close()
	_, err = terminal.Run(ctx, script)
	return err
}

// lesson has a class take each step at the same instant, which is the worst that one can do.
type lesson struct {
	subject
	table  io.Writer
	pupils []*pupil
}

func (l *lesson) together(ctx context.Context, step string, do func(context.Context, int, *pupil) error) error {
	took := make([]float64, len(l.pupils))
	all, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for i, p := range l.pupils {
		all.Go(func() error {
			defer func() { took[i] = time.Since(began).Seconds() }()
			return do(ctx, i, p)
		})
	}
	if err := all.Wait(); err != nil {
		return fmt.Errorf("%s: %w", step, err)
	}
	fmt.Fprintf(l.table, "%s, s\t%.2f\t%.2f\t%.2f\n", step, quantile(took, 0), quantile(took, 0.5), quantile(took, 0.999))
	return nil
}

func (l *lesson) repeat(step string, do func() error) error {
	var took []float64
	for range 20 {
		began := time.Now()
		if err := do(); err != nil {
			return fmt.Errorf("%s: %w", step, err)
		}
		took = append(took, time.Since(began).Seconds())
	}
	fmt.Fprintf(l.table, "%s, s\t%.3f\t%.3f\t%.3f\n", step, quantile(took, 0), quantile(took, 0.5), quantile(took, 0.999))
	return nil
}

func measureClass(ctx context.Context, program string, size int, table io.Writer) error {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	entry, err := catalog.Find(gradedMission)
	if err != nil {
		return err
	}
	fmt.Fprintf(table, "A class of %d\tfirst\tmedian\tlast\n", size)
	return withServer(ctx, program, func(ctx context.Context, s subject) error {
		l := &lesson{subject: s, table: table}
		for range size {
			l.pupils = append(l.pupils, &pupil{Server: s.Stranger()})
		}
		return l.give(ctx, entry.Mission)
	}, "--mode", "class", "--capacity", fmt.Sprint(size))
}

func (l *lesson) give(ctx context.Context, m *mission.Mission) error {
	if err := l.Enrol(ctx, l.Link, "Instructor", "instructor"); err != nil {
		return err
	}
	class, link, err := l.NewClass(ctx, "Benchmark")
	if err != nil {
		return err
	}
	if _, err := l.Post(ctx, class+"/assignments", url.Values{"mission": {m.ID}}); err != nil {
		return err
	}
	if err := l.together(ctx, "Join", func(ctx context.Context, i int, p *pupil) error {
		return p.Enrol(ctx, link, fmt.Sprint("Learner ", i), fmt.Sprint("learner", i))
	}); err != nil {
		return err
	}
	pages := ctx
	if err := l.together(ctx, "Start, until set up", func(ctx context.Context, _ int, p *pupil) (err error) {
		if p.attempt, err = p.Start(ctx, m.ID); err != nil {
			return err
		}
		go p.keepPageOpen(pages)
		return p.run(ctx, ":")
	}); err != nil {
		return err
	}
	if err := l.rest(ctx); err != nil {
		return err
	}
	get := func(path string) func() error { return func() error { _, err := l.Get(ctx, path); return err } }
	kubectl, hog := func() error { return l.pupils[0].run(ctx, "kubectl get pods -A") }, l.pupils[len(l.pupils)-1]
	if err := errors.Join(
		l.repeat("One learner's kubectl get pods", kubectl),
		hog.run(ctx, `for i in {1..50}; do timeout 12 sh -c 'while :; do :; done' & done`),
		l.repeat("The same, beside another's 50 spinners", kubectl),
		hog.run(ctx, "wait"),
		l.repeat("The grid", get(class)), l.repeat("The CSV", get(class+"/results.csv")),
		l.together(ctx, "The solution, until every check is met", func(ctx context.Context, _ int, p *pupil) error {
			if err := p.run(ctx, m.Solution()); err != nil {
				return err
			}
			_, err := p.Await(ctx, p.attempt, "#submit[data-post]")
			return err
		}),
		l.together(ctx, "Submit", func(ctx context.Context, _ int, p *pupil) error {
			_, err := p.Post(ctx, p.attempt+"/submit", nil)
			return err
		}),
	); err != nil {
		return err
	}
	board, err := l.Get(ctx, class)
	if err == nil {
		fmt.Fprintf(l.table, "Passed\t%d\nLimits enforced\t%d\n", board.Find("#grid .badge.good").Length(), strings.Count(l.Log(), "a limit was enforced"))
	}
	return err
}

func (l *lesson) rest(ctx context.Context) error {
	var f footprint
	err := f.idle(ctx, l.PID())
	fmt.Fprintf(l.table, "Private memory for each, MiB\t%.0f\nIdle CPU of all, %% of a core\t%.0f\n", f.PrivateMiB/float64(len(l.pupils)), f.IdleCPUPercent)
	return err
}
