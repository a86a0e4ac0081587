package mission

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

const maxVarValues = 32

var (
	// A use is <<name>>, which means nothing to YAML, bash or kubectl's templates.
	varUse  = regexp.MustCompile(`<<([A-Za-z][A-Za-z0-9_]*(?:\.[A-Za-z][A-Za-z0-9_]*)?)>>`)
	nearUse = regexp.MustCompile(`<< *([\w.]+) *>>?`)
	varName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
	// A value is pasted into YAML, Markdown and scripts, so it may hold nothing that they act on.
	varValue = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9._/=:-]{0,251}[A-Za-z0-9])?$`)
)

// VarValue is one value of a variable: a word, or several named words that are drawn together.
type VarValue struct {
	at position
	// words has a lone word under "", and each named one under ".name".
	words map[string]string
}

func (v *VarValue) decodeFrom(d *decoder, node *yaml.Node, name string, depth int) {
	v.at, v.words = positionOf(node), map[string]string{}
	if node.Kind != yaml.MappingNode {
		var word string
		d.decode(node, reflect.ValueOf(&word).Elem(), name, depth)
		v.words[""] = word
		return
	}
	var named map[string]string
	d.decode(node, reflect.ValueOf(&named).Elem(), name, depth)
	for field, word := range named {
		v.words["."+field] = word
	}
}

// Values holds what each variable was drawn as.
type Values map[string]string

// String is as "a=1 b=2".
func (v Values) String() string {
	var pairs []string
	for _, name := range sortedKeys(v) {
		pairs = append(pairs, name+"="+v[name])
	}
	return strings.Join(pairs, " ")
}

// drawIndex hashes, so that a stored seed gives the same mission in every release.
func drawIndex(seed int64, name string, count int) int {
	if seed == 0 {
		return 0
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d/%s", seed, name))
	return int(binary.BigEndian.Uint32(sum[:]) % uint32(count))
}

func drawValues(faults *faultList, at position, vars map[string][]VarValue, pick func(name string, count int) int) Values {
	drawn := Values{}
	for _, name := range sortedKeys(vars) {
		choices := vars[name]
		if len(choices) == 0 || len(choices) > maxVarValues {
			faults.add(at, "variable %q needs 1 to %d values", name, maxVarValues)
			continue
		}
		for _, choice := range choices {
			if len(choice.words) == 0 || !slices.Equal(sortedKeys(choice.words), sortedKeys(choices[0].words)) {
				faults.add(choices[0].at, "the values of %q must all be words, or all have the same fields; quote a null", name)
			}
			for _, field := range sortedKeys(choice.words) {
				if !varName.MatchString(name) || field != "" && !varName.MatchString(field[1:]) {
					faults.add(choices[0].at, "variable %q needs a name of letters, digits and _", name+field)
				} else if word := choice.words[field]; !varValue.MatchString(word) || word == "null" {
					faults.add(choice.at, "value %q of variable %q may have only letters and digits, with . _ / = : - between them", word, name+field)
				}
			}
		}
		for field, word := range choices[pick(name, len(choices))].words {
			drawn[name+field] = word
		}
	}
	return drawn
}

// expand keeps every line on its line, and tells the file how its columns moved.
func (v Values) expand(file *faultList, text string) string {
	var out strings.Builder
	number := 0
	for line := range strings.Lines(text) {
		number++
		for _, near := range nearUse.FindAllStringSubmatch(line, -1) {
			if _, known := v[near[1]]; known && near[0] != "<<"+near[1]+">>" && !file.full() {
				file.add(position{number, strings.Index(line, near[0]) + 1}, "%s is no variable; write <<%s>>", near[0], near[1])
			}
		}
		done, column, moved := 0, 1, 0
		for _, use := range varUse.FindAllStringIndex(line, -1) {
			column += utf8.RuneCountInString(line[done:use[0]])
			name := line[use[0]+2 : use[1]-2]
			value, ok := v[name]
			if !ok && !file.full() {
				file.add(position{number, column}, "no variable %q under vars; %s", name, suggest(name, sortedKeys(v)))
				file.doubt(position{line: number})
				value = "x"
			}
			out.WriteString(line[done:use[0]] + value)
			done, column, moved = use[1], column+use[1]-use[0], moved+len(value)-(use[1]-use[0])
			file.shifts[number] = append(file.shifts[number], shift{from: column + moved, by: moved})
			if out.Len() > 2*maxFileSize {
				file.add(position{number, column}, "the file is over 2 MiB with its variables filled in; split it")
				return ""
			}
		}
		out.WriteString(line[done:])
	}
	return out.String()
}

// When limits an action or an answer to some draws.
type When map[string]Words

// Words is one word, or a list of them.
type Words []string

func (w *Words) decodeFrom(d *decoder, node *yaml.Node, name string, depth int) {
	if node.Kind == yaml.ScalarNode {
		*w = Words{node.Value}
	} else {
		d.decode(node, reflect.ValueOf((*[]string)(w)).Elem(), name, depth)
	}
}

func (b *builder) applies(at position, when When) bool {
	applies := true
	for _, name := range sortedKeys(when) {
		drawn, known := b.mission.Values[name]
		if !known {
			b.add(at, "no variable %q under vars; %s", name, suggest(name, sortedKeys(b.mission.Values)))
			continue
		}
		variable, _, _ := strings.Cut(name, ".")
		var possible []string
		for _, choice := range b.mission.Vars[variable] {
			possible = append(possible, choice.words[name[len(variable):]])
		}
		for _, word := range when[name] {
			wantOneOf(b, at, "value", word, possible)
		}
		applies = applies && slices.Contains(when[name], drawn)
	}
	return applies
}

// Picks is the same for two seeds just if they draw the same values.
func (m *Mission) Picks(seed int64) string {
	var picks []byte
	for _, name := range sortedKeys(m.Vars) {
		picks = append(picks, byte(drawIndex(seed, name, len(m.Vars[name]))))
	}
	return string(picks)
}

// Seeds returns up to n seeds that draw different missions: 0, and then each time one that draws the most values not yet seen.
func (m *Mission) Seeds(n int) []int64 {
	const searched = 500
	names := slices.Sorted(maps.Keys(m.Vars))
	seenValues, seenDraws := map[string]bool{}, map[string]bool{}
	var seeds []int64
	for len(seeds) < n {
		var best []string
		seed, most := int64(0), -1
		for candidate := range int64(searched) {
			draw, fresh := []string{}, 0
			for _, name := range names {
				value := fmt.Sprint(name, "=", drawIndex(candidate, name, len(m.Vars[name])))
				if draw = append(draw, value); !seenValues[value] {
					fresh++
				}
			}
			if fresh > most && !seenDraws[fmt.Sprint(draw)] {
				best, seed, most = draw, candidate, fresh
			}
		}
		if most < 0 {
			break
		}
		for _, value := range best {
			seenValues[value] = true
		}
		seeds, seenDraws[fmt.Sprint(best)] = append(seeds, seed), true
	}
	return seeds
}
