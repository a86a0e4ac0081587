package web

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// resultOf has an empty Status before the first grade.
func resultOf(report grader.Report, id string) grader.Result {
	if i := slices.IndexFunc(report.Results, func(r grader.Result) bool { return r.ID == id }); i >= 0 {
		return report.Results[i]
	}
	return grader.Result{}
}

// checksSoFar returns the checks being worked on, and those of the steps that are done.
func checksSoFar(view attempt.View) (open, done []mission.Check) {
	steps := view.Mission.Steps
	if len(steps) == 0 {
		return view.Mission.Checks, nil
	}
	for _, step := range steps[:view.Report.Step] {
		done = append(done, step.Checks...)
	}
	return steps[view.Report.Step].Checks, done
}

// statusWords go with each mark, so that colour is never the only signal.
func statusWords(result grader.Result) (mark, words string) {
	switch {
	case result.Status == grader.Met && result.Rule:
		return "✓", "Kept"
	case result.Status == grader.Met:
		return "✓", "Met"
	case result.Status == grader.Unmet && result.Rule:
		return "✕", "Broken"
	case result.Status == grader.Unmet:
		return "", "Not met"
	case result.Status == grader.Unknown:
		return "?", "Could not check"
	default:
		return "", "Not checked yet"
	}
}

func checksMet(report grader.Report) (met int) {
	for _, result := range report.Results {
		if !result.Rule && result.Status == grader.Met {
			met++
		}
	}
	return met
}

// metSoFar gives no count while nothing is known, where 0 would read as lost work.
func metSoFar(report grader.Report) string {
	if !slices.ContainsFunc(report.Results, func(r grader.Result) bool { return r.Status != grader.Unknown }) {
		return "?"
	}
	return strconv.Itoa(checksMet(report))
}

func ruleBroken(report grader.Report) bool {
	return slices.ContainsFunc(report.Results, func(r grader.Result) bool { return r.Rule && r.Status == grader.Unmet })
}

func hintsUsed(hints store.HintsUsed) (total int) {
	for _, n := range hints {
		total += n
	}
	return total
}

func duration(d time.Duration) string {
	switch seconds := int(max(d, 0).Seconds()); {
	case seconds < 60:
		return fmt.Sprintf("%d s", seconds)
	case seconds < 3600 && seconds%60 == 0:
		return fmt.Sprintf("%d min", seconds/60)
	case seconds < 3600:
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d h %d min", seconds/3600, seconds%3600/60)
	}
}

// clock is as "4:07".
func clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// relative is as "3 days ago" or "in 2 hours", which needs no time zone.
func relative(t time.Time) string {
	span, words := time.Since(t).Abs(), ""
	switch {
	case span < time.Minute:
		return "just now"
	case span < time.Hour:
		words = prose.Count(int(span.Minutes()), "minute")
	case span < 18*time.Hour:
		words = prose.Count(int(span.Round(time.Hour).Hours()), "hour")
	default:
		words = prose.Count(int(span.Round(24*time.Hour).Hours()/24), "day")
	}
	if t.After(time.Now()) {
		return "in " + words
	}
	return words + " ago"
}

// sentence makes one of a clause. A name that begins it keeps its case.
func sentence(clause string) string {
	if first, rest, _ := strings.Cut(clause, " "); slices.Contains([]string{"it", "its", "the", "with"}, first) {
		clause = heading(first) + " " + rest
	}
	return clause + "."
}

// hyphenated is a name such as worker-2, as it stands in escaped text.
var hyphenated = regexp.MustCompile(`[\w./]+-[\w./=:-]+`)

// unbroken is text in which no line ends inside a name that would fit on the next.
func unbroken(text string) templ.Component {
	const fits = 32
	return templ.Raw(hyphenated.ReplaceAllStringFunc(templ.EscapeString(text), func(name string) string {
		if len(name) > fits {
			return name
		}
		return `<span class="name">` + name + "</span>"
	}))
}

// heading turns a name such as "cluster-setup" into "Cluster setup".
func heading(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

// groupWords follow "14 of 20".
func groupWords(g classroom.Group) string {
	report := grader.Report{Results: g.Checks}
	verb := "have"
	if len(g.Cells) == 1 {
		verb = "has"
	}
	switch {
	case ruleBroken(report):
		return verb + " broken a rule"
	case !report.Known():
		return "could not be checked"
	case report.Passed():
		return verb + " only to submit"
	case len(g.Cells[0].Mission.Steps) > 0:
		return fmt.Sprintf("%s reached step %d of %d", verb, g.Cells[0].Step+1, len(g.Cells[0].Mission.Steps))
	case checksMet(report) == 0:
		return verb + " met no check yet"
	default:
		return fmt.Sprintf("%s met %d, with %d to go", verb, checksMet(report), len(g.Checks)-checksMet(report))
	}
}
