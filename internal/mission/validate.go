package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const maxNodes, maxPoints = 20, 1000

// complete fills in defaults, reads the files that the mission names, and finds the remaining faults.
func (b *builder) complete() {
	m := b.mission
	m.Track = cmp.Or(m.Track, "other")
	b.wantName(&m.place, "id", m.ID)
	b.wantName(&m.place, "track", m.Track)
	b.wantText(&m.place, "title", m.Title)
	if b.wantText(&m.place, "domain", m.Domain) {
		wantOneOf(b, m.at("domain"), "domain", m.Domain, domains)
	}
	if m.Minutes < 0 {
		b.add(m.at("minutes"), "minutes cannot be negative")
	}
	for _, need := range m.Needs {
		wantOneOf(b, m.at("needs"), "need", need, needs)
	}
	if b.wantText(&m.place, "brief", m.BriefFile) {
		b.read(m.at("brief"), m.BriefFile, func(_ *faultList, text string) { m.Brief = text })
	}
	if m.DebriefFile != "" {
		b.read(m.at("debrief"), m.DebriefFile, func(_ *faultList, text string) { m.Debrief = text })
	}
	b.completeNodes()
	b.completeSetup()
	b.completeAnswers(b.completeChecks())
}

func (b *builder) completeNodes() {
	m := b.mission
	if len(m.Nodes) == 0 {
		m.Nodes = DefaultNodes()
	}
	if len(m.Nodes) > maxNodes {
		b.add(m.at("nodes"), "a mission may have %d nodes at most", maxNodes)
	}
	seen := map[string]bool{}
	for i := range m.Nodes {
		node := &m.Nodes[i]
		node.Role = cmp.Or(node.Role, Worker)
		b.wantName(&node.place, "name", node.Name)
		b.wantUnique(node.at("name"), "node", node.Name, seen)
		wantOneOf(b, node.at("role"), "role", node.Role, []Role{ControlPlane, Worker})
		for _, key := range slices.Sorted(maps.Keys(node.Labels)) {
			if err := validLabel(key, node.Labels[key]); err != nil {
				b.add(node.at("labels"), "label %q: %v", key, err)
			}
		}
	}
	if !slices.ContainsFunc(m.Nodes, func(n Node) bool { return n.Role == ControlPlane }) {
		b.add(m.at("nodes"), "one node needs \"role: %s\"", ControlPlane)
	}
}

func (b *builder) completeSetup() {
	for i := range b.mission.Setup {
		switch step := &b.mission.Setup[i]; {
		case len(step.keys) != 1 || step.Apply == "" && step.Run == nil && step.Expect == nil:
			b.add(cmp.Or(step.start, b.mission.at("setup")), "a set-up step has one of apply, run and expect")
		case step.Run != nil:
			b.completeScript(step.Run)
		case step.Expect != nil:
			b.completeCondition(step.Expect, true)
		default:
			b.read(step.at("apply"), step.Apply, func(faults *faultList, text string) { step.Objects = parseManifests(faults, text) })
		}
	}
}

// completeChecks returns the ids of all checks and rules.
func (b *builder) completeChecks() []string {
	m := b.mission
	ids := map[string]bool{}
	common := func(check *Check) {
		b.wantName(&check.place, "id", check.ID)
		b.wantUnique(check.at("id"), "id", check.ID, ids)
		b.wantText(&check.place, "title", check.Title)
		b.completeCondition(&check.Condition, false)
	}
	for i := range m.Checks {
		check := &m.Checks[i]
		if !check.has("points") {
			check.Points = 1
		} else if check.Points < 1 || check.Points > maxPoints {
			b.add(check.at("points"), "points must be from 1 to %d; what earns nothing belongs under rules", maxPoints)
		}
		common(check)
	}
	for i := range m.Rules {
		rule := &m.Rules[i]
		rule.Rule, rule.ID = true, cmp.Or(rule.ID, fmt.Sprintf("rule-%d", i+1))
		for _, key := range []string{"points", "hints"} {
			if rule.has(key) {
				b.add(rule.at(key), "a rule has no %s; make it a check", key)
			}
		}
		common(rule)
	}
	if len(m.Rules) > 0 && !m.Graded() {
		b.add(m.at("rules"), "a mission with rules needs a check too")
	}
	return slices.Sorted(maps.Keys(ids))
}

func (b *builder) completeAnswers(ids []string) {
	names := map[string]bool{}
	for i, answer := range b.mission.Answers {
		b.wantName(&answer.place, "name", answer.Name)
		b.wantUnique(answer.at("name"), "answer", answer.Name, names)
		b.wantText(&answer.place, "run", answer.Run)
		if answer.Passes == (len(answer.Fails) > 0) {
			b.add(answer.start, "an answer has either \"passes: true\" or a list under fails")
		} else if i == 0 && !answer.Passes {
			b.add(answer.start, "the first answer is shown as the worked solution, so it must pass")
		}
		for _, id := range answer.Fails {
			wantOneOf(b, answer.at("fails"), "check or rule", id, ids)
		}
	}
}

func (b *builder) wantText(p *place, key, value string) bool {
	missing := strings.TrimSpace(value) == ""
	if missing {
		b.add(p.at(key), "%s is missing", key)
	}
	return !missing
}

func (b *builder) wantName(p *place, key, value string) {
	if b.wantText(p, key, value) && len(validation.IsDNS1123Label(value)) > 0 {
		b.add(p.at(key), "%s %q must be lower-case letters, digits and inner hyphens, 63 at most", key, value)
	}
}

func (b *builder) wantUnique(at position, what, value string, seen map[string]bool) {
	if seen[value] && value != "" {
		b.add(at, "%s %q is used twice", what, value)
	}
	seen[value] = true
}

func wantOneOf[Word ~string](b *builder, at position, what string, value Word, choices []Word) {
	if len(b.faults) < maxFaults && !slices.Contains(choices, value) {
		b.add(at, "unknown %s %q; %s", what, value, suggest(value, choices))
	}
}
