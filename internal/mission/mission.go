// Package mission is the mission format: it reads missions, checks them, and
// draws their variables. It touches no cluster. docs/missions.md is the reference,
// and each field's doc tag is what an editor shows.
package mission

import (
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/curriculum"
)

// Format is the version of the format that this release reads.
const Format = 1

// Mission is one mission with its variables drawn.
type Mission struct {
	place
	Format      int                   `yaml:"format" doc:"The format's version: 1." jsonschema:"required"`
	ID          string                `yaml:"id" doc:"Lower-case letters, digits and hyphens. Progress is kept under it." jsonschema:"required"`
	Title       string                `yaml:"title" doc:"Shown in the list." jsonschema:"required"`
	Summary     string                `yaml:"summary" doc:"One line under the title."`
	Track       string                `yaml:"track" doc:"The heading that it is listed under."`
	Order       int                   `yaml:"order" doc:"Its place in the track."`
	Domain      Domain                `yaml:"domain" doc:"The CKA domain." jsonschema:"required"`
	Covers      []Task                `yaml:"covers" doc:"The kinds of CKA task that it exercises."`
	Exam        bool                  `yaml:"exam" doc:"Exams may draw it. Its brief must then say the whole task."`
	WrittenOnly bool                  `yaml:"writtenOnly" doc:"It grades what is written, and not its effect, and the page says so."`
	Minutes     int                   `yaml:"minutes" doc:"The time to expect."`
	Needs       []Need                `yaml:"needs" doc:"What it asks of its cluster beyond a control plane."`
	Vars        map[string][]VarValue `yaml:"vars" doc:"Each variable's values. One is drawn for each attempt, and stands wherever its name does between << and >>."`
	Nodes       []Node                `yaml:"nodes" doc:"The nodes. The default is cp-1, worker-1 and worker-2."`
	Images      []Image               `yaml:"images" doc:"Images for simulated nodes, beyond the usual ones."`
	AddOns      []AddOn               `yaml:"addOns" doc:"What is installed before set-up."`
	Setup       []Action              `yaml:"setup" doc:"What is done, in order, before the learner gets the cluster."`
	LessonFile  string                `yaml:"lesson" doc:"A Markdown file that teaches what the task needs."`
	BriefFile   string                `yaml:"brief" doc:"A Markdown file with the story and the task." jsonschema:"required"`
	DebriefFile string                `yaml:"debrief" doc:"A Markdown file that is shown with the verdict."`
	Checks      []Check               `yaml:"checks" doc:"What earns points."`
	Steps       []Step                `yaml:"steps" doc:"In place of checks: groups of checks that open one after another."`
	Rules       []Check               `yaml:"rules" doc:"What earns nothing, and fails the attempt when broken."`
	Answers     []Answer              `yaml:"answers" doc:"Scripts with the verdicts that they must get. The first is the worked solution."`

	// Lesson, Brief and Debrief are those files' Markdown.
	Lesson, Brief, Debrief string `yaml:"-"`
	// Values are what each variable was drawn as.
	Values Values `yaml:"-"`
	// Reads is what its conditions look at.
	Reads Reads `yaml:"-"`

	file    string
	demands []demand
	told    []string
}

// Reads is all that a mission's conditions look at.
type Reads struct {
	Kinds []Kind
	// Files are in the learner's home folder.
	Files []string
	// Keys are worked out once, when set-up ends.
	Keys []*Key
	// Outages says that the API server may be down as part of the task.
	Outages bool
}

// Domain is a part of the CKA's curriculum.
type Domain string

// Domains are in the curriculum's order.
var Domains = func() (ids []Domain) {
	for _, domain := range curriculum.Domains {
		ids = append(ids, Domain(domain.ID))
	}
	return ids
}()

func (Domain) choices() (names []string) {
	for _, domain := range Domains {
		names = append(names, string(domain))
	}
	return names
}

// Task is the id of a kind of task in the curriculum.
type Task string

func (Task) choices() []string { return curriculum.TaskIDs() }

// Need is something that a mission asks of its cluster beyond a control plane.
type Need string

// What a mission can need. A script, a capacity or a pressure adds its own.
const (
	Containers     Need = "containers"
	NodeShell      Need = "node-shell"
	SimulatedNodes Need = "simulated-nodes"
)

func (Need) choices() []string {
	return []string{string(Containers), string(NodeShell), string(SimulatedNodes)}
}

// Step is one part of a guided mission. Once all its checks are met they stay so, and the next step opens.
type Step struct {
	place
	Title  string   `yaml:"title" doc:"The step's heading." jsonschema:"required"`
	Brief  string   `yaml:"brief" doc:"Markdown, shown when the step opens."`
	Setup  []Action `yaml:"setup" doc:"What is done, in order, when the step opens."`
	Checks []Check  `yaml:"checks" doc:"What ends the step." jsonschema:"required"`
}

// Check is a condition with a title. Under checks it earns points; under rules
// it earns none, and breaking it fails the attempt.
type Check struct {
	Condition
	ID       string   `yaml:"id" doc:"Its name in answers and results."`
	Title    string   `yaml:"title" doc:"What the learner must bring about, or the question." jsonschema:"required"`
	Points   int      `yaml:"points" doc:"Its weight in the score. The default is 1."`
	Hints    []string `yaml:"hints" doc:"Markdown, shown one by one while the check is unmet."`
	Discover []string `yaml:"discover" doc:"Values that it demands and the learner is meant to work out, so that lint lets them be."`
	// Rule is true for an entry under rules.
	Rule bool `yaml:"-"`
}

// Answer is a script with its expected verdict.
type Answer struct {
	place
	Name   string   `yaml:"name" doc:"Its name in the test's report." jsonschema:"required"`
	Run    string   `yaml:"run" doc:"A bash script, run as the learner." jsonschema:"required"`
	Passes bool     `yaml:"passes" doc:"It must score 100."`
	Fails  []string `yaml:"fails" doc:"The ids of just those checks and rules that it must fail."`
	When   When     `yaml:"when" doc:"It applies only where these variables have these values."`
}

// Graded reports whether there is anything to pass. A playground has no checks.
func (m *Mission) Graded() bool { return len(m.Checks) > 0 }

// ChecksAndRules returns all that is graded, checks first. A guided mission's Checks are those of all its steps.
func (m *Mission) ChecksAndRules() []Check { return slices.Concat(m.Checks, m.Rules) }

// Solution is the worked solution's script, or "" if there is none.
func (m *Mission) Solution() string {
	if len(m.Answers) == 0 {
		return ""
	}
	return m.Answers[0].Run
}

// NeedsRealNodes reports whether containers must really run.
func (m *Mission) NeedsRealNodes() bool {
	return slices.Contains(m.Needs, Containers) || slices.Contains(m.Needs, NodeShell)
}

// Mentions reports whether each word of a search is somewhere in what the learner reads before solving it.
func (m *Mission) Mentions(search string) bool {
	words := strings.Fields(strings.ToLower(search))
	if len(words) == 0 {
		return true
	}
	text := strings.ToLower(strings.Join([]string{m.ID, m.Title, m.Summary, m.Track, string(m.Domain), m.Lesson, m.Brief}, "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
