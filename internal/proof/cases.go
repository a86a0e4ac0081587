package proof

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/bash"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// scriptLimit ends a script that waits for what will not come, as one with a command left out may.
func scriptLimit(trial *attempt.Trial) time.Duration {
	// kubeadm's upgrade alone takes three minutes.
	if trial.RealNodes() {
		return 10 * time.Minute
	}
	return 3 * time.Minute
}

// Disproof is a failure of the mission's own, as against a failure to test it.
type Disproof string

func (d Disproof) Error() string { return string(d) }

func disproof(format string, args ...any) error { return Disproof(fmt.Sprintf(format, args...)) }

func (c Case) untouched(watch time.Duration) Case {
	c.Name = "symptom shows, untouched scores 0"
	if !slices.ContainsFunc(c.Entry.Setup, func(a mission.Action) bool { return a.Expect != nil }) {
		c.Name = "untouched scores 0 (set-up expects no symptom)"
	}
	c.prove = func(ctx context.Context, trial *attempt.Trial, log io.Writer) error {
		var last grader.Report
		defer func() { tell(log, last) }()
		return trial.Watch(ctx, watch, func(report grader.Report) error {
			last = report
			for _, r := range report.Results {
				if r.Rule && r.Status == grader.Unmet {
					return disproof("the rule %s is broken before the learner does anything", r.ID)
				} else if !r.Rule && r.Status == grader.Met {
					return disproof("%s is met with nothing done; make it a rule, or join it to a check that is unmet with all", r.ID)
				}
			}
			return unknown(report)
		})
	}
	return c
}

func (c Case) answered(answer mission.Answer) Case {
	c.Name = answer.Name + " passes"
	if !answer.Passes {
		c.Name = answer.Name + " fails " + strings.Join(answer.Fails, ", ")
	}
	c.prove = func(ctx context.Context, trial *attempt.Trial, log io.Writer) error {
		outcome, err := play(ctx, trial, answer.Run, log)
		if err != nil {
			return err
		} else if outcome.TimedOut {
			return disproof("the script did not end within %v", scriptLimit(trial))
		}
		var failed []string
		for _, r := range outcome.Report.Results {
			if r.Status != grader.Met && !r.Locked {
				failed = append(failed, r.ID)
			}
		}
		if slices.Equal(slices.Sorted(slices.Values(failed)), slices.Sorted(slices.Values(answer.Fails))) {
			return nil
		} else if len(failed) == 0 {
			return disproof("it passed")
		}
		return disproof("it failed %s", strings.Join(failed, ", "))
	}
	return c
}

func (c Case) without(omission bash.Omission) Case {
	c.Name = fmt.Sprintf("the solution needs `%.70s`", omission.Command)
	c.prove = func(ctx context.Context, trial *attempt.Trial, log io.Writer) error {
		outcome, err := play(ctx, trial, omission.Script, log)
		if err == nil && outcome.Report.Passed() {
			return disproof("no check missed it; add one that does, drop the command, or mark it with a comment that begins \"optional\"")
		}
		return err
	}
	return c
}

func play(ctx context.Context, trial *attempt.Trial, script string, log io.Writer) (attempt.Outcome, error) {
	outcome, err := trial.Play(ctx, script, scriptLimit(trial), log)
	if err != nil {
		return outcome, err
	}
	tell(log, outcome.Report)
	return outcome, unknown(outcome.Report)
}

func unknown(report grader.Report) error {
	for _, r := range report.Results {
		if r.Faulty {
			return disproof("%s: %s", r.ID, r.Observed)
		} else if r.Status == grader.Unknown {
			return errors.New(r.ID + ": " + r.Observed)
		}
	}
	return report.Unreachable
}

func tell(log io.Writer, report grader.Report) {
	for _, r := range report.Results {
		if !r.Locked && (!r.Rule || r.Status != grader.Met) {
			fmt.Fprintf(log, "%-7s %s: %s\n", r.Status, r.ID, r.Observed)
		}
	}
}
