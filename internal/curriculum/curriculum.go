// Package curriculum is what the CKA asks for: its domains and their weights, as the CNCF's curriculum v1.35 has them,
// its competencies, and our own list of the kinds of task that exercise each.
package curriculum

import "slices"

// Domain is one of the five parts of the exam.
type Domain struct {
	ID, Title string
	// Weight is its share of the exam, in percent.
	Weight       int
	Competencies []Competency
}

// Competency is one thing that a candidate must be able to do.
type Competency struct {
	Title string
	Tasks []Task
}

// Task is a kind of task. A mission names those that it covers by their ids.
type Task struct {
	ID, Title string
	Takes     Setting
}

// Setting is the least that it takes to practise a task.
type Setting int

// The settings, from the lightest.
const (
	// ControlPlane decides the result.
	ControlPlane Setting = iota
	// Written is a task whose object a control plane can grade, and whose effect shows only on real nodes.
	Written
	RealNodes
	VirtualMachine
)

// TaskIDs returns those of all the tasks, in order.
func TaskIDs() (ids []string) {
	for _, domain := range Domains {
		for _, competency := range domain.Competencies {
			for _, task := range competency.Tasks {
				ids = append(ids, task.ID)
			}
		}
	}
	return ids
}

// CoveredBy reports whether any of the ids is one of its tasks.
func (c Competency) CoveredBy(ids []string) bool {
	return slices.ContainsFunc(c.Tasks, func(task Task) bool { return slices.Contains(ids, task.ID) })
}
