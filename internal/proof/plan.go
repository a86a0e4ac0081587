// Package proof tests a mission on real clusters: that doing nothing earns nothing, that each
// answer gets its verdict, and that the checks need every command of the worked solution.
package proof

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/bash"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Options say how thorough a test is.
type Options struct {
	// Seeds is how many draws to test. With 0, there are enough to draw every value, and 3 if there are as many draws.
	Seeds int
	// Quick plays each answer on one of the seeds in turn, and leaves out no command.
	Quick bool
	// Smoke is Quick with only the worked solution and the first wrong answer.
	Smoke bool
	// Answers, if there are any, are all that is played.
	Answers []string
	// Watch is how long an untouched cluster is watched, beyond any countdown to an eviction.
	Watch time.Duration
}

// Case is one thing to prove, on a cluster of its own.
type Case struct {
	// Entry has the mission as Seed draws it.
	Entry mission.Entry
	Seed  int64
	Name  string

	prove func(ctx context.Context, trial *attempt.Trial, log io.Writer) error
}

func (c Case) String() string {
	if len(c.Entry.Values) == 0 {
		return c.Name
	}
	return fmt.Sprintf("%s, seed %d", c.Name, c.Seed)
}

// Plan returns a mission's cases. The error is a mission.Fault, or several.
func Plan(entry mission.Entry, o Options) (cases []Case, err error) {
	if o.Seeds == 0 {
		o.Seeds = 3
		for _, values := range entry.Vars {
			o.Seeds = max(o.Seeds, len(values))
		}
	}
	var untouched, omissions []Case
	var names []string
	var firstWrong string
	played := map[string][]Case{}
	for _, seed := range entry.Seeds(o.Seeds) {
		m, err := entry.Source.Draw(seed)
		if err != nil {
			return nil, err
		} else if m.Graded() && len(m.Answers) == 0 {
			return nil, m.Fault(fmt.Sprintf("nothing shows that it can be solved at seed %d (%s); add an answer with \"passes: true\"", seed, m.Values))
		}
		draw := Case{Entry: mission.Entry{Mission: m, Source: entry.Source}, Seed: seed}
		untouched = append(untouched, draw.untouched(o.Watch))
		for i, answer := range m.Answers {
			if played[answer.Name] == nil {
				names = append(names, answer.Name)
			}
			if firstWrong == "" && !answer.Passes {
				firstWrong = answer.Name
			}
			if i == 0 && !slices.ContainsFunc(played[answer.Name], func(c Case) bool { return c.Entry.Answers[0].Name == answer.Name }) {
				all, err := bash.Omissions(answer.Run)
				if err != nil {
					return nil, m.FaultIn(answer, err.Error())
				}
				for _, omission := range all {
					omissions = append(omissions, draw.without(omission))
				}
			}
			played[answer.Name] = append(played[answer.Name], draw.answered(answer))
		}
	}

	if o.Smoke && len(names) > 0 {
		o.Quick, o.Answers = true, []string{names[0], firstWrong}
	}
	for i, name := range names {
		switch all := played[name]; {
		case len(o.Answers) > 0 && !slices.Contains(o.Answers, name):
		case o.Quick:
			cases = append(cases, all[i%len(all)])
		default:
			cases = append(cases, all...)
		}
	}
	switch {
	case len(o.Answers) > 0:
		return cases, nil
	case o.Quick || o.Smoke:
		return append(untouched[:1], cases...), nil
	default:
		return slices.Concat(untouched, cases, omissions), nil
	}
}
