// Package mission is the mission format: it reads missions, checks them, and
// draws their variables. It touches no cluster. docs/missions.md is the reference.
package mission

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Format is the version of the format that this release reads.
const Format = 1

// Mission is one mission with its variables drawn.
type Mission struct {
	place
	Format  int                 `yaml:"format"`
	ID      string              `yaml:"id"`
	Title   string              `yaml:"title"`
	Summary string              `yaml:"summary"`
	Track   string              `yaml:"track"`
	Order   int                 `yaml:"order"`
	Domain  string              `yaml:"domain"`
	Minutes int                 `yaml:"minutes"`
	Needs   []Need              `yaml:"needs"`
	Vars    map[string][]string `yaml:"vars"`
	Nodes   []Node              `yaml:"nodes"`
	Setup   []Step              `yaml:"setup"`
	Checks  []Check             `yaml:"checks"`
	Rules   []Check             `yaml:"rules"`
	Answers []Answer            `yaml:"answers"`

	BriefFile   string `yaml:"brief"`
	DebriefFile string `yaml:"debrief"`
	// Brief and Debrief are those files' Markdown.
	Brief, Debrief string
}

// Need is something that a mission asks of its cluster beyond a control plane.
type Need string

// What a mission can need. A script adds its own.
const (
	Containers Need = "containers"
	NodeShell  Need = "node-shell"
)

var (
	needs   = []Need{Containers, NodeShell}
	domains = []string{"architecture", "workloads", "networking", "storage", "troubleshooting"}
)

// Node is a node as the mission begins.
type Node struct {
	place
	Name   string            `yaml:"name"`
	Role   Role              `yaml:"role"`
	Labels map[string]string `yaml:"labels"`
	Taints []Taint           `yaml:"taints"`
}

// Role is a node's part in the cluster.
type Role string

// The roles of a node.
const (
	ControlPlane Role = "control-plane"
	Worker       Role = "worker"
)

// DefaultNodes are those of a mission that names none.
func DefaultNodes() []Node {
	return []Node{{Name: "cp-1", Role: ControlPlane}, {Name: "worker-1", Role: Worker}, {Name: "worker-2", Role: Worker}}
}

// Step is one step of set-up: a file to apply, a script to run, or a condition to wait for.
type Step struct {
	place
	Apply  string     `yaml:"apply"`
	Run    *Script    `yaml:"run"`
	Expect *Condition `yaml:"expect"`
	// Objects are the contents of Apply.
	Objects []*unstructured.Unstructured
}

// Check is a condition with a title. Under checks it earns points; under rules
// it earns none, and breaking it fails the attempt.
type Check struct {
	Condition
	ID     string   `yaml:"id"`
	Title  string   `yaml:"title"`
	Points int      `yaml:"points"`
	Hints  []string `yaml:"hints"`
	// Rule is true for an entry under rules.
	Rule bool
}

// Answer is a script with its expected verdict.
type Answer struct {
	place
	Name   string   `yaml:"name"`
	Run    string   `yaml:"run"`
	Passes bool     `yaml:"passes"`
	Fails  []string `yaml:"fails"`
}

// Graded reports whether there is anything to pass. A playground has no checks.
func (m *Mission) Graded() bool { return len(m.Checks) > 0 }

// ChecksAndRules returns all that is graded, checks first.
func (m *Mission) ChecksAndRules() []Check { return slices.Concat(m.Checks, m.Rules) }

// Solution is the worked solution's script, or "" if there is none.
func (m *Mission) Solution() string {
	if len(m.Answers) == 0 {
		return ""
	}
	return m.Answers[0].Run
}
