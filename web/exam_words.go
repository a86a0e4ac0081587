package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// list joins titles that may have commas and "and" of their own.
func list(titles []string) string { return strings.Join(titles, "; ") }

func marks(score exam.Score) string {
	return fmt.Sprintf("%s of %d", humanize.FtoaWithDigits(score.Marks(), 2), score.Possible)
}

func examStep(view exam.View) step {
	s := step{"Setting up the first task. The clock starts when it is ready.", stepUnderWay}
	switch {
	case view.Fault != "":
		s = step{"The exam could not start, and the clock has not.", stepFailed}
	case view.Place > 0:
		s.title = fmt.Sprintf("Waiting for clusters to come free. You are number %d in line, and the clock has not started.", view.Place)
	case len(view.Steps) > 0:
		s.title = "Real nodes: " + view.Steps[len(view.Steps)-1] + ". The clock starts when they are ready."
	}
	return s
}

func taskLabel(task store.Task) string {
	label := fmt.Sprint("Task ", task.Number)
	if task.Flagged {
		label += ", flagged"
	}
	if !task.Entered {
		label += ", not begun"
	}
	return label
}

// looseEnds is what the learner may want to go back to.
func looseEnds(tasks []store.Task) (words string) {
	var flagged, untouched []string
	for _, task := range tasks {
		if task.Flagged {
			flagged = append(flagged, strconv.Itoa(task.Number))
		}
		if !task.Entered {
			untouched = append(untouched, strconv.Itoa(task.Number))
		}
	}
	if len(flagged) > 0 {
		words += "Flagged: " + prose.And(flagged) + ". "
	}
	if len(untouched) > 0 {
		words += "Not begun: " + prose.And(untouched) + "."
	}
	return words
}

func tasksWith(tasks []store.Task, outcomes ...store.Outcome) int {
	return len(slices.DeleteFunc(slices.Clone(tasks), func(t store.Task) bool { return !slices.Contains(outcomes, t.Outcome) }))
}

func formWord(id string) string {
	if id == exam.Full.ID || id == exam.Short.ID {
		return id
	}
	return "drill"
}

func trendWords(exams []store.Exam) string {
	var scores []string
	for _, e := range exams {
		scores = append(scores, fmt.Sprintf("%s %d%%", e.Title, exam.ScoreOf(e.Tasks...).Percent()))
	}
	return list(scores)
}

func paperWords(paper store.Paper) string {
	words := []string{formWord(paper.Form) + " exam", prose.Count(paper.Minutes, "minute")}
	if paper.Private {
		words = append(words, "from uploads")
	}
	if paper.RealNodes {
		words = append(words, "with real nodes")
	}
	return heading(strings.Join(words, " · "))
}
