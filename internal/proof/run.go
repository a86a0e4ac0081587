package proof

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Verdict is how a case came out.
type Verdict string

// A case is Failed through the mission's fault, and Broken through ours or the machine's.
const (
	Proved  Verdict = "ok"
	Failed  Verdict = "FAIL"
	Broken  Verdict = "ERROR"
	Skipped Verdict = "skip"
)

// Result is a case with its verdict.
type Result struct {
	Case
	Verdict Verdict
	// Why is empty for a case that is proved. Log has the script's output, and what each check saw.
	Why, Log string
	Took     time.Duration
}

// Stage sets a mission up in a sandbox of its own for as long as use runs.
type Stage func(ctx context.Context, entry mission.Entry, use func(*attempt.Trial) error) error

// Run proves that many cases at a time, and tells done of each, one call at a time. A case that ctx cuts short has no result.
func Run(ctx context.Context, stage Stage, cases []Case, parallel int, done func(Result)) {
	var turn sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(parallel)
	for _, c := range cases {
		workers.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			result := c.run(ctx, stage)
			turn.Lock()
			defer turn.Unlock()
			if ctx.Err() == nil {
				done(result)
			}
			return nil
		})
	}
	_ = workers.Wait() // Each has told done.
}

func (c Case) run(ctx context.Context, stage Stage) Result {
	began := time.Now()
	var log tail
	err := stage(ctx, c.Entry, func(trial *attempt.Trial) error { return c.prove(ctx, trial, &log) })
	result := Result{Case: c, Verdict: Proved, Log: string(log), Took: time.Since(began)}
	if err != nil {
		result.Verdict, result.Why = Broken, err.Error()
	}
	if _, disproved := errors.AsType[Disproof](err); disproved || errors.Is(err, attempt.ErrSetUp) {
		result.Verdict = Failed
	}
	return result
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const most = 8 << 10
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-most, 0):]
	return len(p), nil
}
