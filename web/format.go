package web

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// By default goldmark drops raw HTML and script links.
var markdownRenderer = goldmark.New(goldmark.WithExtensions(extension.NewTable(
	extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))))

func markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error { return markdownRenderer.Convert([]byte(source), w) })
}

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

func ruleBroken(report grader.Report) bool {
	return slices.ContainsFunc(report.Results, func(r grader.Result) bool { return r.Rule && r.Status == grader.Unmet })
}

func hintsUsed(hints store.HintsUsed) (total int) {
	for _, n := range hints {
		total += n
	}
	return total
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func duration(d time.Duration) string {
	switch seconds := int(max(d, 0).Seconds()); {
	case seconds < 60:
		return fmt.Sprintf("%d s", seconds)
	case seconds < 3600:
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d h %d min", seconds/3600, seconds%3600/60)
	}
}

// heading turns a name such as "cluster-setup" into "Cluster setup".
func heading(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}
