package mission

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const maxPoints = 1000

// complete fills in defaults, reads the files that the mission names, and finds the remaining faults.
func (b *builder) complete() {
	m := b.mission
	m.Track = cmp.Or(m.Track, "other")
	b.wantName(&m.place, "id", m.ID)
	b.wantName(&m.place, "track", m.Track)
	b.wantText(&m.place, "title", m.Title)
	b.wantText(&m.place, "domain", string(m.Domain))
	b.wantText(&m.place, "brief", m.BriefFile)
	if m.Minutes < 0 {
		b.add(m.at("minutes"), "minutes cannot be negative")
	}
	for _, page := range []struct {
		key, file string
		text      *string
	}{{"lesson", m.LessonFile, &m.Lesson}, {"brief", m.BriefFile, &m.Brief}, {"debrief", m.DebriefFile, &m.Debrief}} {
		if page.file != "" {
			b.read(m.at(page.key), page.file, func(_ *faultList, text string) { *page.text = text })
		}
	}
	b.tell(m.Brief)
	b.tellOutsideExams(m.Lesson)
	b.completeNodes()
	b.completeImages()
	b.completeAddOns()
	m.Setup = b.completeActions(m.at("setup"), m.Setup)

	ids := map[string]bool{}
	b.completeChecks(m.Checks, ids)
	b.completeSteps(ids)
	b.completeRules(ids)
	b.completeAnswers(sortedKeys(ids))
	b.completeExam()
	if m.NeedsRealNodes() && slices.Contains(m.Needs, SimulatedNodes) {
		b.add(m.at("needs"), "scripts need real nodes, and a capacity or a pressure needs simulated ones; do without one of them")
	}
}

// completeExam refuses what needs the page, of which an exam shows only the brief.
func (b *builder) completeExam() {
	m := b.mission
	if !m.Exam {
		return
	}
	if !m.Graded() {
		b.add(m.at("exam"), "a mission for exams needs a check")
	} else if len(m.Steps) > 0 {
		b.add(m.at("steps"), "an exam does not open steps; use checks, or remove \"exam: true\"")
	}
	for _, check := range m.Checks {
		if check.Question != nil {
			b.add(check.at("question"), "an exam does not show questions; ask for a file in the brief, or remove \"exam: true\"")
		}
	}
}

func (b *builder) completeSteps(ids map[string]bool) {
	m := b.mission
	if len(m.Steps) > 0 && len(m.Checks) > 0 {
		b.add(m.at("checks"), "a mission has checks or steps; move these into a step")
	}
	for i := range m.Steps {
		step := &m.Steps[i]
		b.wantText(&step.place, "title", step.Title)
		b.tell(step.Title, step.Brief)
		if len(step.Checks) == 0 {
			b.add(step.at("checks"), "a step needs a check to end it")
		}
		if i == 0 && len(step.Setup) > 0 {
			b.add(step.at("setup"), "the first step opens with the mission; move this to the mission's setup")
		}
		step.Setup = b.completeActions(step.at("setup"), step.Setup)
		b.completeChecks(step.Checks, ids)
		m.Checks = append(m.Checks, step.Checks...)
	}
}

func (b *builder) completeChecks(checks []Check, ids map[string]bool) {
	for i := range checks {
		check := &checks[i]
		if !check.has("points") {
			check.Points = 1
		} else if check.Points < 1 || check.Points > maxPoints {
			b.add(check.at("points"), "points must be from 1 to %d; what earns nothing belongs under rules", maxPoints)
		}
		b.completeCheck(check, ids)
	}
}

func (b *builder) completeRules(ids map[string]bool) {
	m := b.mission
	for i := range m.Rules {
		rule := &m.Rules[i]
		rule.Rule, rule.ID = true, cmp.Or(rule.ID, fmt.Sprintf("rule-%d", i+1))
		for _, key := range []string{"points", "hints", "question"} {
			if rule.has(key) {
				b.add(rule.at(key), "a rule has no %s; make it a check", key)
			}
		}
		b.completeCheck(rule, ids)
	}
	if len(m.Rules) > 0 && !m.Graded() {
		b.add(m.at("rules"), "a mission with rules needs a check too")
	}
}

func (b *builder) completeCheck(check *Check, ids map[string]bool) {
	b.wantName(&check.place, "id", check.ID)
	b.wantUnique(check.at("id"), "id", check.ID, ids)
	b.wantText(&check.place, "title", check.Title)
	b.tellOutsideExams(check.Title)
	b.check = check
	b.completeCondition(&check.Condition)
	b.check = nil
}

func (b *builder) completeAnswers(ids []string) {
	m := b.mission
	names := map[string]bool{}
	m.Answers = slices.DeleteFunc(m.Answers, func(answer Answer) bool {
		b.wantName(&answer.place, "name", answer.Name)
		b.wantUnique(answer.at("name"), "answer", answer.Name, names)
		b.wantText(&answer.place, "run", answer.Run)
		if answer.Passes == (len(answer.Fails) > 0) {
			b.add(answer.start, "an answer has either \"passes: true\" or a list under fails")
		}
		for _, id := range answer.Fails {
			wantOneOf(b, answer.at("fails"), "check or rule", id, ids)
		}
		return !b.applies(answer.at("when"), answer.When)
	})
	if len(m.Answers) > 0 && len(m.Answers[0].Fails) > 0 {
		b.add(m.Answers[0].start, "the first answer is shown as the worked solution, so it must pass")
	}
}

func (b *builder) need(need Need) {
	if !slices.Contains(b.mission.Needs, need) {
		b.mission.Needs = append(b.mission.Needs, need)
	}
}

func (b *builder) wantText(p *place, key, value string) bool {
	missing := strings.TrimSpace(value) == ""
	if missing {
		b.add(p.at(key), "%s is missing; add it", key)
	}
	return !missing
}

func (b *builder) wantName(p *place, key, value string) {
	if b.wantText(p, key, value) && len(validation.IsDNS1123Label(value)) > 0 {
		b.add(p.at(key), "%s %q must be lower-case letters, digits and inner hyphens, 63 at most", key, value)
	}
}

// wantCount gives a number that was left out its default.
func (b *builder) wantCount(p *place, key string, value *int, fallback, least, most int) {
	if !p.has(key) && value != nil {
		*value = fallback
	} else if value != nil && (*value < least || *value > most) {
		b.add(p.at(key), "%s must be from %d to %d", key, least, most)
	}
}

// wantRegexp returns nil for no pattern, or a bad one.
func (b *builder) wantRegexp(p *place, key, pattern string) *regexp.Regexp {
	if pattern == "" {
		return nil
	}
	compiled, err := regexp.Compile("(?m)" + pattern)
	if err != nil {
		b.add(p.at(key), "%s: %v; the syntax is RE2's", key, err)
	}
	return compiled
}

func (b *builder) wantUnique(at position, what, value string, seen map[string]bool) {
	if seen[value] && value != "" {
		b.add(at, "%s %q is used twice; change one", what, value)
	}
	seen[value] = true
}

func (b *builder) wantNodes(p *place, key string, names ...string) {
	var known []string
	for _, node := range b.mission.Nodes {
		known = append(known, node.Name)
	}
	for _, name := range names {
		wantOneOf(b, p.at(key), "node", name, known)
	}
}

func wantOneOf[Word ~string](b *builder, at position, what string, value Word, choices []Word) {
	if !b.full() && !slices.Contains(choices, value) {
		b.add(at, "unknown %s %q; %s", what, value, suggest(value, choices))
	}
}
