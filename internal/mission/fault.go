package mission

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Fault is one thing wrong in one file. Line and Column are 0 where they are not known.
type Fault struct {
	File         string
	Line, Column int
	Message      string
}

func (f Fault) Error() string {
	where := f.File
	for _, n := range []int{f.Line, f.Column} {
		if n > 0 {
			where += ":" + strconv.Itoa(n)
		}
	}
	return where + ": " + f.Message
}

// Faults is all that is wrong with some missions.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// maxFaults keeps a file that is no mission at all from filling the screen.
const maxFaults = 20

// faultList collects the faults of one file.
type faultList struct {
	file   string
	faults Faults
}

type position struct{ line, column int }

func (l *faultList) add(at position, format string, args ...any) {
	if len(l.faults) < maxFaults {
		l.faults = append(l.faults, Fault{File: l.file, Line: at.line, Column: at.column, Message: fmt.Sprintf(format, args...)})
	}
}

var yamlMessage = regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?(.*)`)

// addYAML moves the line number out of the YAML library's message.
func (l *faultList) addYAML(err error, text string, fallback position) {
	match := yamlMessage.FindStringSubmatch(err.Error())
	if match == nil {
		l.add(fallback, "%v", err)
		return
	}
	at := fallback
	if line, err := strconv.Atoi(match[1]); err == nil {
		at = position{line: line}
	}
	// The library's words for a tab name neither it nor, at times, its line.
	for i, line := range strings.Split(text, "\n") {
		if indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]; strings.Contains(indent, "\t") && i+1 >= at.line && i <= at.line {
			l.add(position{line: i + 1}, "a tab indents this line; YAML takes only spaces")
			return
		}
	}
	l.add(at, "not valid YAML: %s", match[2])
}

// suggest offers the nearest choice, or lists them all if none is near.
func suggest[Word ~string](got Word, choices []Word) string {
	nearest, best := Word(""), 3
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
		if len(got) > len(choice)+best {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(string(got)), strings.ToLower(string(choice))); distance < best {
			nearest, best = choice, distance
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(names) == 0:
		return "there are none"
	default:
		return "use one of " + strings.Join(names, ", ")
	}
}
