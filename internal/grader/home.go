package grader

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// Home is the learner's home folder.
type Home interface {
	ReadFiles(ctx context.Context, paths []string) (homefile.Files, error)
}

var errNoHome = errors.New("the home folder cannot be read")

// written returns a file's text, and whether this attempt wrote it. A home folder outlasts attempts.
func (e *evidence) written(path string) (text string, fresh bool) {
	file := e.files[path]
	return mission.Text([]byte(file.Text)), file.Modified != 0 && file.Modified != e.baseline.Files[path]
}

func (e *evidence) file(ctx context.Context, want *mission.File) (finding, error) {
	name := "~/" + want.Path
	text, fresh := e.written(want.Path)
	switch file := e.files[want.Path]; {
	case e.files == nil:
		return finding{}, errNoHome
	case file.Problem != "":
		return unmet("%s %s.", name, file.Problem), nil
	case file.Modified == 0:
		return unmet("There is no file %s.", name), nil
	case !fresh && !e.check.Rule:
		if e.baseline.Staged[want.Path] {
			return unmet("%s is as set-up left it.", name), nil
		}
		return unmet("%s is from before this cluster was made; write it again.", name), nil
	}
	var faults []finding
	if lacking := filter(want.Contains, func(part string) bool { return !strings.Contains(text, part) }); len(lacking) > 0 {
		faults = append(faults, unmet("%s has %s; it needs “%s”.", name, quote(text), strings.Join(lacking, "” and “")))
	}
	if want.Regexp != nil && !want.Regexp.MatchString(text) {
		// The pattern would give away what the learner is to find out.
		faults = append(faults, unmet("%s has %s, which is not what was asked for.", name, quote(text)))
	}
	var err error
	add := func(found finding, failure error) { faults, err = append(faults, found), errors.Join(err, failure) }
	if want.Lists != nil {
		add(e.compare(ctx, name, text, want.Lists))
	}
	if want.Lines != nil {
		add(e.lines(ctx, name, text, want.Lines))
	}
	if len(want.Documents) > 0 {
		add(documents(ctx, name, text, want.Documents))
	}
	if want.SignsIn != nil {
		add(e.signsIn(ctx, want.Path, text, want.SignsIn))
	}
	return met("%s is as wanted.", name).unless(faults), err
}

func (e *evidence) question(ctx context.Context, key *mission.Key) (finding, error) {
	if e.files == nil {
		return finding{}, errNoHome
	}
	text, fresh := e.written(mission.AnswerFile(e.check.ID))
	if !fresh || strings.TrimSpace(text) == "" {
		return unmet("No answer yet. Give all that apply, or “none”."), nil
	}
	return e.compare(ctx, "Your answer", text, key)
}

// compare says how far a list of names is from the key, and gives none of the key away.
func (e *evidence) compare(ctx context.Context, subject, text string, key *mission.Key) (finding, error) {
	answer, found, err := e.answerTo(ctx, key)
	if err != nil || !found.met {
		return found, err
	}
	right := slices.Compact(slices.Sorted(slices.Values(answer.values)))
	lacking, extra := against(right, text)
	if extra > 0 && lacking >= len(right) {
		return unmet("%s, %s, is not right.", subject, quote(text)), nil
	}
	var faults []string
	if lacking > 0 {
		faults = append(faults, fmt.Sprintf("leaves %d out", lacking))
	}
	if extra > 0 {
		faults = append(faults, fmt.Sprintf("has %d too many", extra))
	}
	if len(faults) > 0 {
		return unmet("%s, %s, %s.", subject, quote(text), prose.And(faults)), nil
	}
	return met("%s, %s, is right.", subject, quote(text)), nil
}

// against reads names as people give them: in any order and case, as a sentence, a column or JSON, or as "-o name" prints them.
func against(right []string, text string) (lacking, extra int) {
	words := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\"'`“”‘’[]", r) })
	}
	isGiven, others := map[string]bool{}, map[string]bool{}
	for _, name := range words(strings.Join(right, " ")) {
		isGiven[name] = false
	}
	for _, word := range words(text) {
		word = strings.TrimRight(word, ".")
		if _, known := isGiven[word]; !known {
			word = word[strings.Index(word, "/")+1:]
		}
		if number := strings.TrimSuffix(word, "s"); strings.Trim(number, "0123456789") == "" && !slices.Contains(right, word) {
			word = number
		}
		if _, known := isGiven[word]; known {
			isGiven[word] = true
		} else if !slices.Contains([]string{"", "-", "and", "name", "seconds"}, word) && (word != "none" || len(right) > 0 && len(words(text)) > 1) {
			others[word] = true
		}
	}
	for _, given := range isGiven {
		if !given {
			lacking++
		}
	}
	return lacking, len(others)
}

func quote(text string) string {
	const most = 80
	line := strings.Join(strings.Fields(text), " ")
	if short := fmt.Sprintf("%.*s", most, line); short != line {
		line = short + "…"
	}
	return "“" + line + "”"
}
