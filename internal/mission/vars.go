package mission

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const maxVarValues = 32

var (
	// A use is <<name>>, which means nothing to YAML, bash or kubectl's templates.
	varUse  = regexp.MustCompile(`<<([A-Za-z][A-Za-z0-9_]*)>>`)
	varName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
	// A value is pasted into YAML, Markdown and scripts, so it may hold nothing that they act on.
	varValue = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9._/=:-]{0,251}[A-Za-z0-9])?$`)
)

// values holds the value drawn for each variable.
type values map[string]string

// drawIndex hashes, so that a stored seed gives the same mission in every release.
func drawIndex(seed int64, name string, count int) int {
	if seed == 0 {
		return 0
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d/%s", seed, name))
	return int(binary.BigEndian.Uint32(sum[:]) % uint32(count))
}

func drawValues(faults *faultList, at position, vars map[string][]string, pick func(name string, count int) int) values {
	drawn := values{}
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		choices := vars[name]
		bad := slices.IndexFunc(choices, func(value string) bool { return !varValue.MatchString(value) })
		switch {
		case !varName.MatchString(name):
			faults.add(at, "variable %q needs a name of letters, digits and _", name)
		case len(choices) == 0 || len(choices) > maxVarValues:
			faults.add(at, "variable %q needs 1 to %d values", name, maxVarValues)
		case bad >= 0:
			faults.add(at, "value %q of variable %q may have only letters and digits, with . _ / = : - between them", choices[bad], name)
		default:
			drawn[name] = choices[pick(name, len(choices))]
		}
	}
	return drawn
}

// expand keeps every line on its line, so that faults point into the file as written.
func (v values) expand(faults *faultList, text string) string {
	var out strings.Builder
	number := 0
	for line := range strings.Lines(text) {
		number++
		out.WriteString(varUse.ReplaceAllStringFunc(line, func(use string) string {
			name := strings.Trim(use, "<>")
			value, ok := v[name]
			if !ok && len(faults.faults) < maxFaults {
				faults.add(position{number, strings.Index(line, use) + 1}, "no variable %q under vars; %s", name, suggest(name, slices.Sorted(maps.Keys(v))))
			}
			return value
		}))
	}
	return out.String()
}
