package exam

import (
	"math/big"
	"slices"

	"github.com/kubedrome/kubedrome/internal/store"
)

// Score is what some tasks have earned.
type Score struct {
	// Possible is their weight, less that of any task that could not be set up. Of it, Unchecked has yet to be decided.
	Possible, Unchecked int
	// earned is exact, so that three thirds of a mark never fall short of a pass.
	earned *big.Rat
}

// ScoreOf adds the tasks up.
func ScoreOf(tasks ...store.Task) Score {
	s := Score{earned: new(big.Rat)}
	for _, task := range tasks {
		s.Possible += task.Weight * count(task.Outcome != store.Void)
		s.Unchecked += task.Weight * count(task.Outcome == store.Pending || task.Outcome == store.Unchecked)
		if task.Outcome == store.Checked {
			s.earned.Add(s.earned, big.NewRat(int64(task.Weight*task.Earned), int64(max(task.Points, 1))))
		}
	}
	return s
}

// DomainScore adds up those of one domain.
func DomainScore(domain string, tasks []store.Task) Score {
	return ScoreOf(slices.DeleteFunc(slices.Clone(tasks), func(t store.Task) bool { return t.Domain != domain })...)
}

// Marks is how much of Possible was earned.
func (s Score) Marks() float64 {
	marks, _ := s.earned.Float64() // It is only shown.
	return marks
}

func (s Score) lost() float64 { return float64(s.Possible-s.Unchecked) - s.Marks() }

// Percent is rounded down.
func (s Score) Percent() int { return s.percentWith(0) }

func (s Score) percentWith(more int) int {
	share := new(big.Rat).Add(s.earned, big.NewRat(int64(more), 1))
	share.Mul(share, big.NewRat(100, int64(max(s.Possible, 1))))
	return int(new(big.Int).Quo(share.Num(), share.Denom()).Int64())
}

// Verdict is how an exam came out.
type Verdict string

// An exam is Undecided while the tasks that could not be checked would make the difference.
const (
	Passed    Verdict = "Passed"
	Failed    Verdict = "Not passed"
	Undecided Verdict = "Not decided"
)

// Verdict holds the score against the pass mark.
func (s Score) Verdict() Verdict {
	switch {
	case s.Percent() >= PassMark:
		return Passed
	case s.Possible == 0 || s.percentWith(s.Unchecked) >= PassMark:
		return Undecided
	default:
		return Failed
	}
}
