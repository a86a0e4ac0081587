package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/store"
)

// lesson is a class, whose instructor's browser is the subject's.
type lesson struct {
	*subject
	class, joinLink string
	// pupils are the learners' browsers.
	pupils []*drive.Server

	mu    sync.Mutex
	times map[string][]time.Duration
	// verdicts are those that learners were shown, by the attempt's path.
	verdicts map[string]store.State
}

func (b *bench) withClass(ctx context.Context, size int, give func(context.Context, *lesson) error, flags ...string) error {
	return b.withServer(ctx, func(ctx context.Context, s *subject) (err error) {
		l := &lesson{subject: s, times: map[string][]time.Duration{}, verdicts: map[string]store.State{}}
		if err := l.Enrol(ctx, l.Link, "Instructor", "instructor"); err != nil {
			return err
		} else if l.class, l.joinLink, err = l.NewClass(ctx, "Benchmark"); err != nil {
			return err
		}
		for i := range size {
			l.pupils = append(l.pupils, s.Stranger())
			if err := l.pupils[i].Enrol(ctx, l.joinLink, fmt.Sprint("Learner ", i), fmt.Sprint("learner", i)); err != nil {
				return err
			}
		}
		return give(ctx, l)
	}, append(flags, "--mode", "class")...)
}

func (l *lesson) together(ctx context.Context, do func(ctx context.Context, number int, pupil *drive.Server) error) error {
	all, ctx := errgroup.WithContext(ctx)
	for i, pupil := range l.pupils {
		all.Go(func() error { return do(ctx, i, pupil) })
	}
	return all.Wait()
}

func (l *lesson) note(name string, took time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.times[name] = append(l.times[name], took)
}

func (l *lesson) time(name string, do func() error) error {
	took, err := timed(do)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	l.note(name, took)
	return nil
}

func (l *lesson) tell(t *table, names ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, name := range names {
		t.addTimes(name, l.times[name])
	}
}

// warm presses the instructor's button, and waits for a cluster for each learner.
func (l *lesson) warm(ctx context.Context, mission string) error {
	if _, err := l.Post(ctx, l.class+"/assignments", url.Values{"mission": {mission}}); err != nil {
		return err
	} else if _, err := l.Post(ctx, l.class+"/assignments/"+mission+"/warm", nil); err != nil {
		return err
	}
	return l.awaitSpares(ctx, len(l.pupils))
}

// submit fails on any verdict but the one that the work deserves.
func (l *lesson) submit(ctx context.Context, pupil *drive.Server, attempt string, deserves store.State) error {
	if _, err := pupil.Post(ctx, attempt+"/submit", nil); err != nil {
		return err
	}
	return l.wantVerdict(ctx, pupil, attempt, deserves)
}

// wrongVerdict is never worth another try.
type wrongVerdict struct{ error }

func (l *lesson) wantVerdict(ctx context.Context, pupil *drive.Server, attempt string, deserves store.State) error {
	page, err := pupil.Get(ctx, attempt)
	if err != nil {
		return err
	} else if page.Has("#workspace") {
		return fmt.Errorf("%s is still open", attempt)
	} else if !page.Has(drive.Verdict(deserves)) {
		return wrongVerdict{fmt.Errorf("%s should have %s, and says: %.600s", attempt, deserves, page.Words("main"))}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.verdicts[attempt] = deserves
	return nil
}

// audit holds the instructor's export against what the learners were shown.
func (l *lesson) audit(ctx context.Context, t *table) error {
	var results classroom.Results
	export, err := l.Fetch(ctx, l.class+"/results.json")
	if err != nil {
		return err
	} else if err := json.Unmarshal(export, &results); err != nil {
		return err
	}
	lost := len(l.verdicts)
	for _, a := range results.Attempts {
		if l.verdicts[fmt.Sprint("/attempts/", a.Attempt)] == a.State {
			lost--
		}
	}
	t.add("Verdicts shown, each the right one", float64(len(l.verdicts)))
	if t.add("Of those, missing from the export", float64(lost)); lost > 0 {
		return fmt.Errorf("%d results were lost", lost)
	}
	return nil
}
