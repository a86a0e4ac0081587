package mission

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubedrome/kubedrome/internal/match"
)

// demand is a value without which a check cannot be met.
type demand struct {
	at           position
	check, value string
	quantity     bool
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

func (b *builder) demand(at position, values ...string) {
	for _, value := range values {
		b.addDemand(demand{at: at, value: value})
	}
}

func (b *builder) demandNumber(at position, n int) {
	if n > 0 {
		b.demand(at, strconv.Itoa(n))
	}
}

func (b *builder) addDemand(d demand) {
	if b.check != nil && !slices.Contains(commonKnowledge, d.value) && !slices.Contains(b.check.Discover, d.value) {
		d.check = b.check.ID
		b.mission.demands = append(b.mission.demands, d)
	}
}

func (b *builder) demandSelection(s *Selection) {
	if s.Labels != nil {
		requirements, _ := s.Labels.Requirements()
		for _, requirement := range requirements {
			b.demand(s.at("selector"), append(requirement.ValuesUnsorted(), requirement.Key())...)
		}
	}
	if s.Expression != nil {
		b.demand(s.at("cel"), s.Expression.Literals...)
	}
	if s.Manifest != nil {
		b.demandTree(s.Manifest.Tree, "")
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
	b.addDemand(demand{at: at, value: tree.Text, quantity: tree.Quantity})
	for _, child := range tree.Children {
		b.demandTree(child, tree.Key)
	}
}

var word = regexp.MustCompile(`[\pL\pN]+(?:[-_.][\pL\pN]+)*`)

// Untold finds the values that a check demands, and that neither the page nor set-up shows the learner.
func (m *Mission) Untold() (faults Faults) {
	told := word.FindAllString(strings.Join(m.told, "\n"), -1)
	whole := " " + strings.Join(told, " ") + " "
	for _, d := range m.demands {
		if strings.Contains(whole, " "+strings.Join(word.FindAllString(d.value, -1), " ")+" ") || !word.MatchString(d.value) {
			continue
		}
		n, err := strconv.Atoi(d.value)
		if slices.ContainsFunc(told, func(w string) bool {
			return d.quantity && match.SameQuantity(w, d.value) ||
				err == nil && (w == d.value+"s" || strings.HasPrefix(w, d.value+"-") || n >= 0 && n < len(numberWords) && strings.EqualFold(w, numberWords[n]))
		}) {
			continue
		}
		faults = append(faults, m.faultAt(d.at, fmt.Sprintf(
			"%s demands %q, which the learner is never told; put it in the brief, or list it under the check's discover", d.check, d.value)))
	}
	return faults
}
