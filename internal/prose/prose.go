// Package prose has the turns of phrase that reports, pages and commands share.
package prose

import (
	"fmt"
	"strings"
)

// Count is as "1 pod" and "2 pods".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// And joins words as a sentence does.
func And(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Some is And for a list that may be long: "a, b, c and 7 more".
func Some(words []string) string {
	const most = 3
	if len(words) <= most+1 {
		return And(words)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
}

// Refusal is why something cannot be done, in words for whoever asked.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }
