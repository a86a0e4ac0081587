package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Fault is one thing wrong in one file. Line and Column are 0 for the file as a whole.
type Fault struct {
	File         string
	Line, Column int
	Message      string
}

func (f Fault) Error() string {
	var where strings.Builder
	where.WriteString(f.File)
	for _, n := range []int{f.Line, f.Column} {
		if n > 0 {
			where.WriteString(":" + strconv.Itoa(n))
		}
	}
	return where.String() + ": " + f.Message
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

// Sorted returns the faults in the order of their files, each once.
func (faults Faults) Sorted() Faults {
	return slices.Compact(slices.SortedFunc(slices.Values(faults), func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	}))
}

// maxFaults keeps a file that is no mission at all from filling the screen.
const maxFaults = 100

// faultList collects the faults of one file.
type faultList struct {
	file   string
	faults Faults
	// doubted has the keys, and with column 0 the lines, whose first fault would bring on others.
	doubted map[position]bool
	// shifts has, for each line, how variables moved its columns.
	shifts map[int][]shift
}

type position struct{ line, column int }

type shift struct{ from, by int }

func newFaultList(file string) *faultList {
	return &faultList{file: file, doubted: map[position]bool{}, shifts: map[int][]shift{}}
}

func (l *faultList) full() bool { return len(l.faults) > maxFaults }

func (l *faultList) doubt(at position) { l.doubted[at] = true }

func (l *faultList) add(at position, format string, args ...any) {
	fault := Fault{File: l.file, Line: at.line, Column: at.column, Message: fmt.Sprintf(format, args...)}
	switch {
	case l.full() || l.doubted[at] || l.doubted[position{line: at.line}] && !strings.HasPrefix(format, "no variable"):
	case len(l.faults) == maxFaults:
		l.faults = append(l.faults, Fault{File: l.file, Message: fmt.Sprintf("over %d faults; mend these to see the rest", maxFaults)})
	default:
		l.faults = append(l.faults, fault)
	}
}

// nearest returns the choice that got is a slip for, or "".
func nearest[Word ~string](got Word, choices []Word) (near Word) {
	best := min(3, len(got))
	for _, choice := range slices.Sorted(slices.Values(choices)) {
		if len(got) > len(choice)+best {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(string(got)), strings.ToLower(string(choice))); distance < best {
			near, best = choice, distance
		}
	}
	return near
}

// suggest offers the nearest choice, or lists them all if none is near.
func suggest[Word ~string](got Word, choices []Word) string {
	if near := nearest(got, choices); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	} else if len(choices) == 0 {
		return "there are none"
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return "use one of " + strings.Join(names, ", ")
}

func sortedKeys[Map ~map[string]Value, Value any](m Map) []string { return slices.Sorted(maps.Keys(m)) }
