package mission

import (
	"errors"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// documents parses a file, and returns the root of each document that is not empty. It returns none if the syntax is bad.
func (l *faultList) documents(text string) (roots []*yaml.Node) {
	exclaiming := map[int][]rune{}
	for i, line := range strings.Split(text, "\n") {
		if strings.Contains(line, "!") {
			exclaiming[i+1] = []rune(line)
		}
	}
	for reader := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := reader.Decode(&document); errors.Is(err, io.EOF) {
			return roots
		} else if err != nil {
			l.addSyntax(err, text)
			return nil
		}
		if root := document.Content[0]; root.ShortTag() != "!!null" {
			l.review(root, exclaiming)
			roots = append(roots, root)
		}
	}
}

var numberComment = regexp.MustCompile(`^#\d`)

// review gives each node the column that it has in the file as written, and refuses text that YAML has
// silently cut short. exclaiming has the lines with a "!", since the library keeps no trace of a bare one.
func (l *faultList) review(node *yaml.Node, exclaiming map[int][]rune) {
	line := exclaiming[node.Line]
	tagged := node.Column <= len(line) && line[node.Column-1] == '!' || node.Style&yaml.TaggedStyle != 0
	shifts := l.shifts[node.Line]
	if i := sort.Search(len(shifts), func(i int) bool { return shifts[i].from > node.Column }); i > 0 {
		node.Column -= shifts[i-1].by
	}
	if tagged && (node.Style&yaml.TaggedStyle == 0 || !strings.HasPrefix(node.Tag, "!!")) {
		l.add(positionOf(node), "YAML takes a leading ! for a tag, and drops it; put the whole text in quotes")
	} else if node.Kind == yaml.ScalarNode && node.Style == 0 && numberComment.MatchString(node.LineComment) {
		l.add(positionOf(node), "YAML takes %q for a comment; put the whole text in quotes, or a space after the #", node.LineComment)
	}
	for _, child := range node.Content {
		l.review(child, exclaiming)
	}
}

var yamlMessage = regexp.MustCompile(`^(?s)(?:yaml: )?(?:line (\d+): )?(.*)`)

// slips are what people really type, for which the library's words name neither the cause nor, at times, the line.
var slips = []struct {
	pattern *regexp.Regexp
	message string
}{
	{regexp.MustCompile("^ *(\t)"), "a tab indents this line; YAML takes only spaces"},
	{regexp.MustCompile(`^[ -]*(?:[\w.-]+:)?(\x{a0})`), "this is a no-break space; type a plain one"},
	{regexp.MustCompile("^(```)"), "this is a Markdown fence; remove it"},
	{regexp.MustCompile(`^(<<<<<<<|=======|>>>>>>>)`), "this is left from a merge conflict; resolve it"},
}

var remedies = map[string]string{
	"mapping values are not allowed": `check the indentation, and quote a text that has ": " in it`,
	"cannot start any token":         "quote a text that begins with a sign such as ` or @",
	"unknown anchor":                 "define it with & before its first use, or quote a text that begins with *",
	"unknown escape":                 "use single quotes around a text that has a backslash",
	"end of stream":                  "close the quote",
	"did not find expected ','":      "close the bracket that opens here, and quote a text that has a bracket or comma in it",
}

func (l *faultList) addSyntax(err error, text string) {
	match := yamlMessage.FindStringSubmatch(err.Error())
	reported, _ := strconv.Atoi(match[1])
	at := position{max(reported, 1), 1}
	lines := strings.Split(text, "\n")
	// The library names the line before a fault, or the start of its block, as often as the line itself.
	for i := max(at.line-2, 0); i < min(at.line+1, len(lines)); i++ {
		for _, slip := range slips {
			if found := slip.pattern.FindStringSubmatchIndex(lines[i]); found != nil {
				l.add(position{i + 1, found[2] + 1}, "%s", slip.message)
				return
			}
		}
	}
	if at.line <= len(lines) {
		at.column += len(lines[at.line-1]) - len(strings.TrimLeft(lines[at.line-1], " "))
	}
	remedy := "check the indentation and quotes from this line on"
	for words, better := range remedies {
		if strings.Contains(match[2], words) {
			remedy = better
		}
	}
	l.add(at, "not valid YAML: %s; %s", match[2], remedy)
}
