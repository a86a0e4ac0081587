package scene

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Hues is how many colours the page has for workloads.
const Hues = 8

// Badge tells one workload from the others, by colour and by letter.
type Badge struct {
	// Hue is from 1, or 0 for the system's grey.
	Hue int
	Tag string
}

// badges are kept while a workload has pods, so that no other's coming or going recolours it.
type badges map[Subject]Badge

// mostBadges is how many may be kept for workloads that have no pods just now.
const mostBadges = 50

func (b badges) keep(present []Subject) {
	if len(b) > len(present)+mostBadges {
		maps.DeleteFunc(b, func(s Subject, _ Badge) bool { return !slices.Contains(present, s) })
	}
	uses, taken := make([]int, Hues+1), map[string]bool{}
	for _, badge := range b {
		uses[badge.Hue]++
		taken[badge.Tag] = true
	}
	for _, s := range present {
		if _, ok := b[s]; ok {
			continue
		}
		badge := Badge{Tag: freeTag(s.Name, taken)}
		if !s.System() {
			badge.Hue = 1 + slices.Index(uses[1:], slices.Min(uses[1:]))
		}
		uses[badge.Hue]++
		b[s], taken[badge.Tag] = badge, true
	}
}

// freeTag prefers initials, as "Wa" for web-api, and then the name's other letters.
func freeTag(name string, taken map[string]bool) string {
	initial, _ := utf8.DecodeRuneInString(name)
	first := strings.ToUpper(string(initial))
	for _, second := range name[strings.LastIndexAny(name, "-.")+1:] + name {
		if tag := first + string(second); second != '-' && second != '.' && second != initial && !taken[tag] {
			return tag
		}
	}
	for n := 1; ; n++ {
		if tag := fmt.Sprint(first, n); !taken[tag] {
			return tag
		}
	}
}
