package grader

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

var (
	columnHeads = regexp.MustCompile(`^[A-Z][A-Z0-9_/-]*(\(\w+\)|\(%\)|%)?( [A-Z][A-Z0-9_/-]*(\(\w+\)|\(%\)|%)?)*$`)
	kindPrefix  = regexp.MustCompile(`^[a-z][a-z0-9.]*/`)
)

// lines says how a file departs from the key, and gives none of the key away.
func (e *evidence) lines(ctx context.Context, subject, text string, key *mission.Key) (finding, error) {
	right, found, err := e.answerTo(ctx, key)
	if err != nil || !found.met {
		return found, err
	}
	return right.inLines(subject, text), nil
}

func (a answer) inLines(subject, text string) finding {
	// A value may have several lines.
	var want []string
	var ranks []int
	for i, value := range a.values {
		for _, line := range tidyLines(value) {
			want, ranks = append(want, line), append(ranks, a.ranks[i])
		}
	}
	given, left := tidyLines(text), map[string]int{}
	for _, line := range want {
		left[line]++
	}
	if len(given) > 0 && left[given[0]] == 0 && columnHeads.MatchString(given[0]) && len(given) > len(want) {
		given = given[1:]
	}
	for i, line := range given {
		if _, known := left[line]; !known {
			given[i] = kindPrefix.ReplaceAllString(line, "")
		}
		if left[given[i]] == 0 {
			return unmet("%s has the line %s, which does not belong; it needs %s.", subject, quote(line), prose.Count(len(want), "line"))
		}
		left[given[i]]--
	}
	if len(given) < len(want) {
		return unmet("%s has %d of the %s that it needs.", subject, len(given), prose.Count(len(want), "line"))
	}
	for start, end := 0, 0; start < len(want); start = end {
		for end < len(want) && ranks[end] == ranks[start] {
			end++
		}
		if !slices.Equal(slices.Sorted(slices.Values(given[start:end])), slices.Sorted(slices.Values(want[start:end]))) {
			return unmet("%s has the right lines, in the wrong order.", subject)
		}
	}
	return met("%s has the right lines.", subject)
}

// tidyLines drops blank lines, and the padding of columns.
func tidyLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}
