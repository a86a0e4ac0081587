package mission

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubedrome/kubedrome/internal/match"
)

// demand is a value without which a check cannot be met.
type demand struct {
	at           position
	check, value string
}

// commonKnowledge is in every cluster, or says no more than a verb in the brief does.
var commonKnowledge = []string{"", "true", "false", "default", "kube-system", AllNamespaces}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// tell records what the learner can read, on the page or in the cluster.
func (b *builder) tell(texts ...string) {
	if !b.skipping {
		b.mission.told = append(b.mission.told, texts...)
	}
}

// tellOutsideExams records what the page shows only when the mission is practised.
func (b *builder) tellOutsideExams(texts ...string) {
	if !b.mission.Exam {
		b.tell(texts...)
	}
}

func (b *builder) demand(at position, values ...string) {
	for _, value := range values {
		if b.check != nil && !slices.Contains(commonKnowledge, value) && !slices.Contains(b.check.Discover, value) {
			b.mission.demands = append(b.mission.demands, demand{at, b.check.ID, value})
		}
	}
}

func (b *builder) demandNumber(at position, n int) {
	if n > 0 {
		b.demand(at, strconv.Itoa(n))
	}
}

func (b *builder) demandSelection(s *Selection) {
	if s.Labels != nil {
		requirements, _ := s.Labels.Requirements()
		for _, requirement := range requirements {
			b.demand(s.at("selector"), append(requirement.ValuesUnsorted(), requirement.Key())...)
		}
	}
	b.demandTest(&s.place, s.Test)
}

func (b *builder) demandTest(p *place, t Test) {
	if t.Expression != nil {
		b.demand(p.at("cel"), t.Expression.Literals...)
	}
	if t.Manifest != nil {
		b.demandTree(t.Manifest.Tree, "")
	}
}

// namedByUsers are the mappings whose keys are as much the learner's to type as their values.
var namedByUsers = []string{"labels", "annotations", "matchLabels", "nodeSelector", "data"}

func (b *builder) demandTree(tree *match.Tree, parent string) {
	at := position{tree.Line, tree.Column}
	// The cluster writes the status, and null asks for nothing.
	if tree.Key == "status" || tree.Shape == match.Null {
		return
	}
	if slices.Contains(namedByUsers, parent) {
		b.demand(at, tree.Key)
	}
	b.demand(at, tree.Text)
	for _, child := range tree.Children {
		b.demandTree(child, tree.Key)
	}
}

var word = regexp.MustCompile(`[\pL\pN]+(?:[-_.][\pL\pN]+)*`)

// Untold finds the values that a check demands, and that neither the page nor set-up shows the learner.
func (m *Mission) Untold() Faults {
	// Numbers are told in many ways: "three", "30s", "5-minute", "0.5" for 500m.
	told, numbers := map[string]bool{}, map[string]bool{}
	for _, w := range word.FindAllString(strings.Join(m.told, "\n"), -1) {
		told[w] = true
		if n := slices.Index(numberWords, strings.ToLower(w)); n >= 0 {
			w = strconv.Itoa(n)
		}
		w, _, _ = strings.Cut(strings.TrimSuffix(w, "s"), "-")
		numbers[byValue(w)] = true
	}
	list, known := newFaultList(m.file), sortedKeys(told)
	for _, d := range m.demands {
		words := word.FindAllString(d.value, -1)
		i := slices.IndexFunc(words, func(w string) bool { return !told[w] && (byValue(w) == "" || !numbers[byValue(w)]) })
		if i < 0 || list.full() {
			continue
		}
		remedy := "put it in the brief, or list it under the check's discover"
		if m.Exam {
			remedy += " (an exam shows no lesson and no titles)"
		}
		if near := nearest(words[i], known); len(near) > 5 && byValue(near) == "" {
			remedy = fmt.Sprintf("did you mean %q? If not, %s", near, remedy)
		}
		list.add(d.at, "%s demands %q, which the learner is never told; %s", d.check, d.value, remedy)
	}
	return list.faults
}

// byValue spells equal quantities alike, and is empty for anything else.
func byValue(text string) string {
	quantity, err := resource.ParseQuantity(text)
	if err != nil || !unicode.IsDigit(rune(text[0])) {
		return ""
	}
	return fmt.Sprint(quantity.AsApproximateFloat64())
}
